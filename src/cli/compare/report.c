#include "cli/compare/report.h"

#include "cli/buffer.h"
#include "cli/reals.h"

#include <stdlib.h>

/* The largest d >= 0 with |miss| <= 10^-d. Rounded up to one digit, the miss shows it. A large one
   is not rounded: it may be very near 1, which takes long to tell and changes nothing. */
static char *count_digits_right(tp_real *miss) {
    pool p = {0};
    tp_real *size = keep(&p, tp_abs(miss));
    tp_real *tenth = decimal(&p, 1, -1);
    char *text =
        tp_format(order_of(size, tenth) > 0 ? decimal(&p, 1, 0) : size, 1, MPFR_RNDU, NULL);
    pool_free(&p);
    if (!text) {
        return NULL;
    }
    const char *digit = text + strspn(text, "0.");
    const char *exponent = strchr(text, 'e');
    mpz_t count;
    mpz_init_set_si(count, digit == text ? 0 : digit - text - 1);
    if (exponent && exponent[1] == '-') {
        mpz_set_str(count, exponent + 2, 10);
    }
    if (*digit != '1' && mpz_sgn(count) > 0) {
        mpz_sub_ui(count, count, 1);
    }
    char *result = allocate(mpz_sizeinbase(count, 10) + sizeof "all", 1);
    gmp_sprintf(result, *digit ? "%Zd" : "all", count);
    mpz_clear(count);
    tp_free_string(text);
    return result;
}

static const char *range_mark(tp_real *value) {
    pool p = {0};
    const char *mark = order_of(value, keep(&p, tp_from_si(0))) < 0   ? "below 0"
                       : order_of(value, keep(&p, tp_from_si(1))) > 0 ? "above 1"
                                                                      : NULL;
    pool_free(&p);
    return mark;
}

/* The error goes first: it needs the most precision, which then serves the value too. */
static void fill_result(method_result *result, study *s, tp_comparison *comparison, bool empty) {
    estimate e = estimate_make(comparison, result->name, &result->value.why);
    result->miss.why = result->value.why;
    if (e.value && empty) {
        result->miss.why = (tp_error){TP_UNDEFINED, "no relative error: the exact tail is 0"};
    } else if (study_figure(s, &result->miss, e.miss, s->brief_digits)) {
        result->digits_right = count_digits_right(e.miss);
    }
    study_tail_figure(s, &result->value, &e);
    result->mark = e.value ? range_mark(e.value) : NULL;
    estimate_free(&e);
}

bool report_make(report *r, study *s, tp_error *error) {
    const question *q = &s->question;
    tp_comparison *comparison = tp_comparison_new(q->dist, s->request->side, q->point, error);
    if (!comparison) {
        return false;
    }
    methods_prepare(&s->methods, comparison);
    estimate exact = estimate_make(comparison, NULL, NULL);
    study_tail_figure(s, &r->exact, &exact);
    tp_real *zero = tp_from_si(0);
    bool empty = order_of(exact.value, zero) == 0;
    tp_free(zero);
    estimate_free(&exact);
    r->count = s->methods.count;
    r->results = allocate(r->count, sizeof *r->results);
    for (size_t i = 0; i < r->count; i++) {
        r->results[i].name = s->methods.names[i];
        fill_result(&r->results[i], s, comparison, empty);
    }
    explain(r, s, comparison);
    tp_comparison_free(comparison);
    return true;
}

void report_free(report *r) {
    figure_free(&r->exact);
    explanation_free(&r->why);
    for (size_t i = 0; i < r->count; i++) {
        figure_free(&r->results[i].value);
        figure_free(&r->results[i].miss);
        free(r->results[i].digits_right);
    }
    free(r->results);
}
