#include "bayes/panel.h"

#include "bayes/rational.h"

enum { GUARD_BITS = 12 };

void panel_init(panel *p, const integrand *f) {
    p->f = f;
    mpq_inits(p->anchor, p->shifted, p->step, NULL);
    product_init(&p->fx);
    product_init(&p->fy);
    product_init(&p->fxy);
}

void panel_clear(panel *p) {
    mpq_clears(p->anchor, p->shifted, p->step, NULL);
    product_clear(&p->fx);
    product_clear(&p->fy);
    product_clear(&p->fxy);
}

/* The shape that belongs to x if it is an end of the support, and NULL otherwise. */
static mpq_srcptr shape_at(const variable *v, mpq_srcptr x) {
    if (mpq_sgn(x) == 0) {
        return v->a;
    }
    return v->is_beta && mpq_cmp_ui(x, 1, 1) == 0 ? v->b : NULL;
}

/* The proof needs lambda to exceed the number of terms and 8 fall |step|. The third condition makes
   the ratios of tail_ratio_series converge quickly. */
static size_t most_steep_terms(const integrand *f) { return 8 * (size_t)(f->prec + GUARD_BITS); }

static bool is_steep(const panel *p) {
    const variable *y = p->f->y;
    if (shape_at(y, p->shifted) || mpq_cmp_ui(y->a, 2 * most_steep_terms(p->f), 1) < 0) {
        return false;
    }
    mpq_t lambda, other;
    mpq_inits(lambda, other, NULL);
    variable_lambda(lambda, y, p->shifted);
    mpq_abs(other, p->step);
    mpq_mul(other, other, y->fall);
    mpq_mul_2exp(other, other, 3);
    bool steep =
        mpq_cmp_ui(lambda, 2 * most_steep_terms(p->f), 1) >= 0 && mpq_cmp(lambda, other) >= 0;
    if (steep) {
        variable_jacobian(other, y, p->shifted);
        mpq_mul(other, other, y->fall);
        mpq_mul(lambda, lambda, lambda);
        mpq_div(lambda, lambda, other);
        steep = mpq_cmp_ui(lambda, 4 * most_steep_terms(p->f), 1) >= 0;
    }
    mpq_clears(lambda, other, NULL);
    return steep;
}

void panel_place(panel *p, mpq_srcptr anchor, mpq_srcptr step, bool at_end) {
    mpq_set(p->anchor, anchor);
    mpq_sub(p->shifted, anchor, p->f->margin);
    mpq_set(p->step, step);
    p->at_end = at_end;
    p->steep = is_steep(p);
    product_reset(&p->fx);
    product_reset(&p->fy);
    product_reset(&p->fxy);
    product_include(&p->fx, p->f->x, true, p->anchor, step);
    product_include(&p->fy, p->f->y, !p->steep, p->shifted, step);
    product_include(&p->fxy, p->f->x, true, p->anchor, step);
    product_include(&p->fxy, p->f->y, !p->steep, p->shifted, step);
}

static bound log_majorant(const panel *p, double radius) {
    if (p->steep) {
        return product_log_bound(&p->fxy, radius);
    }
    return bound_add(product_log_bound(&p->fx, radius), product_log_bound(&p->fy, radius));
}

bound panel_variation(const panel *p) {
    return bound_is_finite(log_majorant(p, 2.9)) ? log_majorant(p, 1) : bound_infinity();
}

/* A k such that the majorant is at most 2^k on the disc, or a huge k if there is none in reach. */
static long majorant_bits(const panel *p, double radius) {
    bound bits = bound_mul(log_majorant(p, radius), bound_from_d(1.4427));
    if (!bound_less(bits, bound_pow2(40))) {
        return LONG_MAX / 4;
    }
    return bits.exp < 0 ? 1 : (long)ldexp(bits.man, (int)bits.exp) + 1;
}

/* How the series are cut. The coefficients from `terms` on sum to at most `rest` times the bound
   that the series has apart from the majorant. */
typedef struct {
    size_t terms;
    bound rest;
    mpfr_prec_t prec;
} cut;

/* Chooses between Cauchy's estimates on the discs of radius 2 and 4. */
static cut choose_cut(const panel *p, long bits) {
    long small = majorant_bits(p, 2), large = majorant_bits(p, 4);
    long terms = larger(smaller(bits + small, (bits + large + 1) / 2), 1);
    if (p->steep) {
        terms = smaller(terms, (long)most_steep_terms(p->f));
    }
    return (cut){(size_t)terms, bound_pow2(1 + smaller(small - terms, large - 2 * terms)),
                 larger(bits + majorant_bits(p, 1), 0) + GUARD_BITS};
}

/* Adds `factor` times the integral of s^(order - 1) times a series whose bound is `size` times the
   majorant. On a two-sided panel the order is 1 or 2, and the odd powers drop out. */
static void add_integral(ball *sum, const panel *p, const ball *factor, const ball *series,
                         mpq_srcptr order, bound size, cut c) {
    size_t stride = p->at_end ? 1 : 2, first = p->at_end ? 0 : mpz_get_ui(mpq_numref(order)) - 1;
    ball total, divisor, term;
    ball_inits(&total, &divisor, &term, NULL);
    ball_set_q(&divisor, order, c.prec);
    ball_add_si(&divisor, &divisor, (long)first, c.prec);
    for (size_t k = first; k < c.terms; k += stride) {
        ball_div(&term, &series[k], &divisor, c.prec);
        ball_add(&total, &total, &term, c.prec);
        ball_add_si(&divisor, &divisor, (long)stride, c.prec);
    }
    ball_add_error(&total, bound_div(bound_mul(size, c.rest), ball_bound_down(&divisor)));
    ball_mul_2exp(&total, &total, (long)stride - 1);
    ball_addmul(sum, factor, &total, c.prec);
    ball_clears(&total, &divisor, &term, NULL);
}

/* The density of v at x + step s, times |step|, is exp(r) s^(order - 1) times a power_product. */
static void log_leading_term(ball *r, mpq_t order, const variable *v, mpq_srcptr x, mpq_srcptr step,
                             mpfr_prec_t prec) {
    mpq_srcptr shape = shape_at(v, x);
    mpq_t width;
    mpq_init(width);
    mpq_abs(width, step);
    if (shape) {
        variable_log_monomial(r, v, width, shape, prec);
        mpq_set(order, shape);
    } else {
        ball log_width;
        ball_init(&log_width);
        variable_jacobian(order, v, x);
        mpq_div(width, width, order);
        rational_log(&log_width, width, prec);
        variable_log_prefactor(r, v, x, prec);
        ball_add(r, r, &log_width, prec);
        ball_clear(&log_width);
        mpq_set_ui(order, 1, 1);
    }
    mpq_clear(width);
}

static long bits_wanted(bound size, bound tolerance, mpfr_prec_t most) {
    bound ratio = bound_div(size, tolerance);
    return bound_is_finite(ratio) ? smaller(larger(ratio.exp, -(1L << 40)), most) : most;
}

/* f_X F_Y = (f_X P_Y) G, where the slopes of f_X and P_Y cancel and G varies slowly. */
static void integrate_steep(ball *r, const panel *p, const ball *log_fx, mpq_srcptr order,
                            bound tolerance, mpfr_prec_t prec) {
    const integrand *f = p->f;
    mpq_t inverse;
    ball factor, sum;
    mpq_init(inverse);
    ball_inits(&factor, &sum, NULL);
    variable_log_prefactor(&factor, f->y, p->shifted, prec + f->log_bits);
    ball_add(&factor, &factor, log_fx, prec + f->log_bits);
    integrand_scale(&factor, f, &factor, prec);
    variable_lambda(inverse, f->y, p->shifted);
    mpq_inv(inverse, inverse);
    bound size = bound_mul_2exp(rational_bound(inverse), 1);
    cut c = choose_cut(p, bits_wanted(bound_mul(ball_bound(&factor), size), tolerance, prec));
    c.prec = larger(c.prec, rational_size(order) < 0 ? prec : 0);

    ball *joint = ball_vector_new(c.terms), *ratio = ball_vector_new(c.terms);
    product_series(joint, c.terms, &p->fxy, c.prec);
    tail_ratio_series(ratio, c.terms, f->y, p->shifted, p->step, c.prec);
    for (size_t k = c.terms; k-- > 0;) {
        ball_set_si(&sum, 0);
        for (size_t j = 0; j <= k && (p->at_end || k % 2 == 0); j++) {
            ball_addmul(&sum, &joint[j], &ratio[k - j], c.prec);
        }
        ball_swap(&joint[k], &sum);
    }
    add_integral(r, p, &factor, joint, order, size, c);
    ball_vector_free(joint, c.terms);
    ball_vector_free(ratio, c.terms);
    ball_clears(&factor, &sum, NULL);
    mpq_clear(inverse);
}

/* exp(log_fx) F_Y at the anchor, on the integrand's scale. */
static void level_factor(ball *r, const panel *p, const ball *log_fx, mpfr_prec_t prec) {
    const integrand *f = p->f;
    ball_set_si(r, 0);
    if (mpq_sgn(p->shifted) == 0) {
        return;
    }
    if (!shape_at(f->y, p->shifted)) {
        variable_log_tail(r, f->y, p->shifted, false, prec + f->log_bits);
    }
    ball_add(r, r, log_fx, prec + f->log_bits);
    integrand_scale(r, f, r, prec);
}

/* F_Y is its level at the anchor, plus the rise from there. */
static void integrate_gentle(ball *r, const panel *p, const ball *log_fx, mpq_srcptr order,
                             bound tolerance, mpfr_prec_t prec) {
    const integrand *f = p->f;
    mpq_t rise_order, both;
    ball level, rise;
    mpq_inits(rise_order, both, NULL);
    ball_inits(&level, &rise, NULL);
    level_factor(&level, p, log_fx, prec);
    log_leading_term(&rise, rise_order, f->y, p->shifted, p->step, prec + f->log_bits);
    ball_add(&rise, &rise, log_fx, prec + f->log_bits);
    integrand_scale(&rise, f, &rise, prec);
    ball_mul_si(&rise, &rise, mpq_sgn(p->step), prec);
    mpq_inv(both, rise_order);
    bound size = rational_bound(both);
    bound largest = bound_add(ball_bound(&level), bound_mul(ball_bound(&rise), size));
    cut c = choose_cut(p, bits_wanted(largest, tolerance, prec));
    c.prec = larger(c.prec, rational_size(order) < 0 ? prec : 0);

    ball *series = ball_vector_new(c.terms), *joint = ball_vector_new(c.terms);
    if (!ball_is_zero(&level)) {
        product_series(series, c.terms, &p->fx, c.prec);
        add_integral(r, p, &level, series, order, bound_pow2(0), c);
    }
    product_series(joint, c.terms, &p->fxy, c.prec);
    product_with_integral(series, c.terms, &p->fx, joint, rise_order, c.prec);
    mpq_add(both, order, rise_order);
    add_integral(r, p, &rise, series, both, size, c);
    ball_vector_free(series, c.terms);
    ball_vector_free(joint, c.terms);
    ball_clears(&level, &rise, NULL);
    mpq_clears(rise_order, both, NULL);
}

void panel_integrate(ball *r, const panel *p, bound tolerance) {
    const integrand *f = p->f;
    /* Level and rise may cancel, most of all at a top end where Y has nearly all its mass. */
    mpfr_prec_t prec = f->prec + GUARD_BITS;
    if (!p->steep) {
        prec += smaller(majorant_bits(p, 1), f->prec);
    }
    if (shape_at(f->y, p->shifted) == f->y->b) {
        prec += larger(0, -rational_size(f->y->b));
    }
    mpq_t order;
    ball log_fx;
    mpq_init(order);
    ball_init(&log_fx);
    log_leading_term(&log_fx, order, f->x, p->anchor, p->step, prec + f->log_bits);
    ball_set_si(r, 0);
    (p->steep ? integrate_steep : integrate_gentle)(r, p, &log_fx, order, tolerance, prec);
    ball_clear(&log_fx);
    mpq_clear(order);
}
