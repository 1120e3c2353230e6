/* Why the approximations miss. */
#include "cli/buffer.h"
#include "cli/compare/report.h"
#include "cli/reals.h"

static tp_real *shown(pool *p, const figure *f) { return keep(p, tp_parse(f->text, NULL)); }

/* Positive if `first` misses by more. Two orders are often exactly equal, which no precision could
   prove, so this goes by the figures shown; the values tell two misses of -1.000 apart. */
static int compare_misses(const method_result *first, const method_result *second, tp_form form) {
    pool p = {0};
    int sign = order_of(keep(&p, tp_abs(shown(&p, &first->miss))),
                        keep(&p, tp_abs(shown(&p, &second->miss))));
    if (strcmp(first->miss.text, second->miss.text) == 0 && first->value.text &&
        second->value.text) {
        sign = order_of(shown(&p, &first->value), shown(&p, &second->value));
        bool rises = form == TP_FORM_P || form == TP_FORM_LN || form == TP_FORM_LOG10;
        sign = (first->miss.text[0] == '-') == rises ? -sign : sign;
    }
    pool_free(&p);
    return sign;
}

static void find_best_order(explanation *why, const report *r, tp_form form) {
    for (const method_result *row = r->results; row < r->results + r->count; row++) {
        if (method_order(row->name) > 0 && row->miss.text) {
            int sign = why->best ? compare_misses(row, why->best, form) : -1;
            if (sign < 0 ||
                (sign == 0 && method_order(row->name) < method_order(why->best->name))) {
                why->best = row;
            }
        }
    }
    bool any = false;
    bool all_worse = true;
    for (const method_result *row = r->results; why->best && row < r->results + r->count; row++) {
        if (method_order(row->name) > method_order(why->best->name) && row->miss.text) {
            any = true;
            all_worse &= compare_misses(row, why->best, form) > 0;
        }
    }
    why->later = !any ? NULL : all_worse ? "worse" : "no better";
}

static void set_figure(study *s, figure *f, tp_real *x, long digits) {
    study_figure(s, f, x, digits);
    tp_free(x);
}

/* The textbook estimate is for the tail that lies away from the mean. */
static void find_correction(explanation *why, study *s, tp_comparison *comparison) {
    static const tp_side opposite[] = {
        [TP_LE] = TP_GT, [TP_LT] = TP_GE, [TP_GE] = TP_LT, [TP_GT] = TP_LE};
    const question *q = &s->question;
    tp_side side = s->request->side;
    why->other_tail = why->z.text && strcmp(why->z.text, "0") != 0 &&
                      (why->z.text[0] == '-') != (side == TP_LE || side == TP_LT);
    if (why->other_tail) {
        tp_comparison_move(comparison, opposite[side], q->point, NULL);
    }
    pool p = {0};
    const char *method = tp_dist_is_discrete(q->dist) ? "normal-cc" : "normal";
    tp_real *normal = keep(&p, tp_comparison_value(comparison, method, &why->correction.why));
    tp_real *exact = keep(&p, tp_comparison_exact(comparison));
    set_figure(s, &why->correction, tp_relative_error(exact, normal), s->brief_digits);
    pool_free(&p);
}

static void find_integral(explanation *why, study *s) {
    tp_real *exact, *laplace;
    tp_log_normalizer(&exact, &laplace, s->question.dist, &why->log_integral.why);
    why->log_laplace.why = why->integral_miss.why = why->log_integral.why;
    pool p = {0};
    tp_real *ratio = keep(&p, tp_exp(keep(&p, tp_sub(laplace, exact))));
    set_figure(s, &why->integral_miss, tp_sub(ratio, keep(&p, tp_from_si(1))), s->brief_digits);
    set_figure(s, &why->log_integral, exact, s->request->digits);
    set_figure(s, &why->log_laplace, laplace, s->request->digits);
    pool_free(&p);
}

void explain(report *r, study *s, tp_comparison *comparison) {
    explanation *why = &r->why;
    tp_dist *dist = s->question.dist;
    long digits = s->brief_digits;
    set_figure(s, &why->z, tp_comparison_z(comparison, &why->z.why), digits);
    set_figure(s, &why->skewness, tp_dist_property(dist, TP_SKEWNESS, &why->skewness.why), digits);
    set_figure(s, &why->kurtosis, tp_dist_property(dist, TP_EXCESS_KURTOSIS, &why->kurtosis.why),
               digits);
    set_figure(s, &why->estimate, tp_comparison_skew_correction(comparison, &why->estimate.why),
               digits);
    find_correction(why, s, comparison);
    find_best_order(why, r, s->request->form);
    find_integral(why, s);
}

void explanation_free(explanation *why) {
    figure_free(&why->z);
    figure_free(&why->skewness);
    figure_free(&why->kurtosis);
    figure_free(&why->estimate);
    figure_free(&why->correction);
    figure_free(&why->log_integral);
    figure_free(&why->log_laplace);
    figure_free(&why->integral_miss);
}
