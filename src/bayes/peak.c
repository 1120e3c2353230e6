/* Where the quadrature starts, and on what scale. Nothing here supports a bound. */
#include "bayes/bracket.h"
#include "bayes/integrand.h"
#include "bayes/rational.h"

enum { ROUGH_BITS = 24 };

static void point_between_ends(mpq_t t, const integrand *f, mpq_srcptr w, mpfr_prec_t prec) {
    variable_point(t, f->x, w, prec);
    if (f->x->is_beta) {
        mpq_t width;
        mpq_init(width);
        mpq_sub(width, f->high, f->low);
        mpq_mul(t, t, width);
        mpq_clear(width);
    }
    mpq_add(t, t, f->low);
}

/* Adds (shape + 1)/distance to the slope, and that over the distance to the curvature. */
static void add_pull(ball *slope, ball *curvature, mpq_srcptr shape, mpq_srcptr distance,
                     mpfr_prec_t prec) {
    ball pull, length;
    ball_inits(&pull, &length, NULL);
    ball_set_q(&pull, shape, prec);
    ball_add_si(&pull, &pull, 1, prec);
    ball_set_q(&length, distance, prec);
    ball_div(&pull, &pull, &length, prec);
    ball_add(slope, slope, &pull, prec);
    ball_div(&pull, &pull, &length, prec);
    ball_add(curvature, curvature, &pull, prec);
    ball_clears(&pull, &length, NULL);
}

/* With 1 added to each shape, the product of the prefactors is log-concave and peaks away from the
   ends. Sets `balance` to an increasing function of t that is 0 at the peak. */
static void weigh_pulls(ball *balance, ball *curvature, const integrand *f, mpq_srcptr t,
                        mpfr_prec_t prec) {
    mpq_t x;
    ball up;
    mpq_init(x);
    ball_init(&up);
    ball_set_si(balance, 0);
    ball_set_si(curvature, 0);
    for (int second = 0; second < 2; second++) {
        const variable *v = second ? f->y : f->x;
        mpq_set(x, t);
        if (second) {
            mpq_sub(x, x, f->margin);
        }
        add_pull(&up, curvature, v->a, x, prec);
        rational_complement(x, x);
        if (v->is_beta) {
            add_pull(balance, curvature, v->b, x, prec);
        } else {
            ball_add_q(balance, balance, v->fall, prec);
        }
    }
    ball_div(balance, balance, &up, prec);
    ball_log(balance, balance, prec);
    ball_clear(&up);
    mpq_clear(x);
}

static long shape_bits(const variable *v) {
    return larger(0, rational_size(v->is_beta ? v->fall : v->a));
}

/* Large pulls that nearly cancel leave the balance as flat as one over a shape. */
static void balance_at(ball *value, mpq_srcptr w, void *context, mpfr_prec_t prec) {
    const integrand *f = context;
    mpq_t t;
    ball curvature;
    mpq_init(t);
    ball_init(&curvature);
    prec += larger(shape_bits(f->x), shape_bits(f->y));
    point_between_ends(t, f, w, prec);
    weigh_pulls(value, &curvature, f, t, prec);
    ball_clear(&curvature);
    mpq_clear(t);
}

/* Sets t to the peak, and returns its width. */
static bound find_peak(mpq_t t, integrand *f) {
    mpfr_prec_t prec = 4 + larger(shape_bits(f->x), shape_bits(f->y)) / 2;
    mpq_t low, high, guess;
    ball balance, curvature;
    mpq_inits(low, high, guess, NULL);
    ball_inits(&balance, &curvature, NULL);
    mpq_set_si(high, 1L << 20, 1);
    mpq_neg(low, high);
    bracket_root(low, high, &(rising_function){balance_at, f, guess, 0}, prec);
    point_between_ends(t, f, low, prec);
    weigh_pulls(&balance, &curvature, f, t, ROUGH_BITS);
    ball_sqrt(&curvature, &curvature, ROUGH_BITS);
    bound width = bound_div(bound_pow2(0), ball_bound(&curvature));
    ball_clears(&balance, &curvature, NULL);
    mpq_clears(low, high, guess, NULL);
    return width;
}

/* The integral is at least P(X > t) F_Y(t - margin), and near the peak at least about its width
   times the integrand. The larger of the two becomes the scale. */
static void choose_scale(integrand *f, mpq_srcptr t, bound width) {
    mpq_t y, ratio;
    ball tail, peak, other;
    mpq_inits(y, ratio, NULL);
    ball_inits(&tail, &peak, &other, NULL);
    mpq_sub(y, t, f->margin);
    variable_chernoff(&tail, f->x, t, ROUGH_BITS);
    variable_chernoff(&other, f->y, y, ROUGH_BITS);
    f->log_bits = larger(bound_add(ball_bound(&tail), ball_bound(&other)).exp, 8) + 2;

    mpfr_prec_t prec = ROUGH_BITS + f->log_bits;
    variable_log_tail(&tail, f->x, t, true, prec);
    variable_log_tail(&f->log_scale, f->y, y, false, prec);
    variable_log_prefactor(&peak, f->x, t, prec);
    variable_jacobian(y, f->x, t);
    rational_set_short(ratio, width);
    mpq_div(ratio, ratio, y);
    rational_log(&other, ratio, prec);
    ball_add(&peak, &peak, &other, prec);
    ball_add(&other, &f->log_scale, mpfr_cmp(tail.mid, peak.mid) > 0 ? &tail : &peak, prec);
    ball_set_mpfr(&f->log_scale, other.mid);
    ball_clears(&tail, &peak, &other, NULL);
    mpq_clears(y, ratio, NULL);
}

bound integrand_find_peak(mpq_t t, integrand *f) {
    bound width = find_peak(t, f);
    choose_scale(f, t, width);
    return width;
}
