#include "figure.h"

bool figure_set(figure *f, tp_real *x, long digits, mpfr_rnd_t rounding) {
    f->text = tp_format(x, digits, rounding, &f->why);
    tp_free(x);
    return f->text != NULL;
}

void figure_free(figure *f) {
    tp_free_string(f->text);
    f->text = NULL;
}
