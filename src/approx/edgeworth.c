/* The Edgeworth series: the normal tail, plus a polynomial times the normal density. */
#include "approx/method.h"

typedef struct {
    edgeworth_series *series;
    size_t order;
    mpq_t offset; /* from the mean */
} correction;

/* The exponent -z^2/2 stays exact, so the point may be any distance out. */
static tp_status enclose_correction(enclosure *r, void *state, effort how, tp_error *error) {
    (void)error;
    correction *c = state;
    mpq_srcptr variance = series_cumulant(c->series, 2);
    mpfr_prec_t prec = how.prec + 4;
    enclosure_set_si(r, 0);
    series_sum(&r->factor, c->series, c->order, c->offset, prec);
    if (ball_is_zero(&r->factor)) {
        return TP_OK;
    }
    ball width;
    ball_init(&width);
    ball_const_pi(&width, prec);
    ball_mul_q(&width, &width, variance, prec);
    ball_mul_2exp(&width, &width, 1);
    ball_sqrt(&width, &width, prec);
    ball_div(&r->factor, &r->factor, &width, prec);
    ball_clear(&width);
    mpq_mul(r->decay, c->offset, c->offset);
    mpq_div(r->decay, r->decay, variance);
    mpq_div_2exp(r->decay, r->decay, 1);
    return TP_OK;
}

static void release_correction(void *state) {
    correction *c = state;
    series_free(c->series);
    mpq_clear(c->offset);
}

static const real_class correction_class = {.enclose = enclose_correction,
                                            .release = release_correction};

static tp_real *new_correction(const tp_comparison *c, size_t order, mpq_srcptr offset) {
    /* The error is about n^(-(order+1)/2), and must be told from 0. */
    long bits = comparison_bits(c) + (long)order * dist_input_bits(c->dist);
    tp_real *term = real_new(&correction_class, sizeof(correction), bits);
    correction *state = real_state(term);
    state->series = series_share(c->series);
    state->order = order;
    mpq_init(state->offset);
    mpq_set(state->offset, offset);
    return term;
}

/* The first term is a multiple of skewness (z^2 - 1). */
static bool first_term_vanishes(const edgeworth_series *series, mpq_srcptr offset) {
    mpq_t square;
    mpq_init(square);
    mpq_mul(square, offset, offset);
    bool vanishes =
        mpq_sgn(series_cumulant(series, 3)) == 0 || mpq_equal(square, series_cumulant(series, 2));
    mpq_clear(square);
    return vanishes;
}

tp_real *method_edgeworth(tp_comparison *c, method_request how, tp_error *error) {
    if (series_reach(c->series, how.order, error) != TP_OK) {
        return NULL;
    }
    mpq_t offset;
    mpq_init(offset);
    mpq_sub(offset, c->edge, series_cumulant(c->series, 1));
    bool is_normal = how.order == 1 && first_term_vanishes(c->series, offset);
    tp_real *value = comparison_matched_tail(c, is_normal && how.in_sigmas, error);
    if (!is_normal) {
        tp_real *normal = value, *term = new_correction(c, how.order, offset);
        value = as_requested((c->upper ? tp_add : tp_sub)(normal, term), how, error);
        tp_free(normal);
        tp_free(term);
    }
    mpq_clear(offset);
    return value;
}
