#include "cli/compare/study.h"

#include "cli/buffer.h"

bool study_figure(study *s, figure *f, tp_real *x, long digits) {
    if (figure_set(f, x ? tp_share(x) : NULL, digits, MPFR_RNDN)) {
        return true;
    }
    if (f->why.status == TP_LIMIT && s->limit.status == TP_OK) {
        s->limit = f->why;
    }
    return false;
}

void evaluate_method(tp_real **value, tp_real **miss, tp_comparison *comparison, const char *method,
                     tp_error *why) {
    tp_real *exact = tp_comparison_exact(comparison);
    *value = tp_comparison_value(comparison, method, why);
    *miss = tp_relative_error(*value, exact);
    tp_free(exact);
}

char *study_title(const study *s, const char *point) {
    char *words = tp_dist_words(s->question.dist);
    char *title =
        format_string("P(X %s %s) for X ~ %s", side_symbol(s->request->side), point, words);
    tp_free_string(words);
    return title;
}
