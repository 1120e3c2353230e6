#include "cli/compare/study.h"

#include "cli/buffer.h"

/* The library's own mend names options that this command does not have. */
void note_limit(tp_error *limit, tp_error *why) {
    if (why->status == TP_LIMIT) {
        why->message[strcspn(why->message, ";")] = '\0';
        if (limit->status == TP_OK) {
            fail_limit(limit,
                       "a figure is left out: %s; try a point nearer to the centre, a lower "
                       "order or other digits",
                       why->message);
        }
    }
}

bool study_figure(study *s, figure *f, tp_real *x, long digits) {
    if (figure_set(f, x ? tp_share(x) : NULL, digits, MPFR_RNDN)) {
        return true;
    }
    note_limit(&s->limit, &f->why);
    return false;
}

/* Most errors cancel some digits, and one evaluation with digits to spare, which x keeps, costs
   less than two tries. */
bool study_tail_figure(study *s, figure *f, tp_real *x) {
    enum { SPARE_DIGITS = 12 };
    if (s->brief_digits + SPARE_DIGITS > s->request->digits) {
        tp_free_string(tp_format(x, s->brief_digits + SPARE_DIGITS, MPFR_RNDN, NULL));
    }
    return study_figure(s, f, x, s->request->digits);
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
