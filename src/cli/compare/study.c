#include "cli/compare/study.h"

#include "cli/buffer.h"

estimate estimate_make(tp_comparison *comparison, const char *method, tp_error *why) {
    if (!method) {
        return (estimate){comparison, NULL, tp_comparison_exact(comparison), NULL};
    }
    tp_real *value = tp_comparison_value(comparison, method, why);
    return (estimate){comparison, method, value, tp_comparison_error(comparison, value)};
}

void estimate_free(estimate *e) {
    tp_free(e->value);
    tp_free(e->miss);
}

tp_real *in_asked_form(const request *r, const estimate *e, tp_error *why) {
    if (!e->value) {
        return NULL;
    }
    if (r->form == TP_FORM_SIGMA) {
        return tp_comparison_sigma(e->comparison, e->method, why);
    }
    /* Form p is left alone, as a value outside [0, 1] must still be shown. */
    return r->form == TP_FORM_P ? tp_share(e->value) : tp_to_form(e->value, r->form, why);
}

/* The mend would be too long to repeat in every row. */
void note_limit(tp_error *limit, tp_error *why) {
    if (why->status == TP_LIMIT) {
        if (limit->status == TP_OK) {
            fail_limit(limit, "a figure is left out: %s", why->message);
        }
        why->message[strcspn(why->message, ";")] = '\0';
    }
}

bool study_figure(study *s, figure *f, tp_real *x, long digits) {
    if (figure_set(f, x ? tp_share(x) : NULL, digits, s->request->rounding)) {
        return true;
    }
    note_limit(&s->limit, &f->why);
    return false;
}

bool study_tail_figure(study *s, figure *f, const estimate *e) {
    tp_real *shown = in_asked_form(s->request, e, &f->why);
    bool good = study_figure(s, f, shown, s->request->digits);
    tp_free(shown);
    return good;
}

char *study_title(const study *s, const char *point) {
    char *words = tp_dist_words(s->question.dist);
    char *title =
        format_string("P(X %s %s) for X ~ %s", side_symbol(s->request->side), point, words);
    tp_free_string(words);
    return title;
}
