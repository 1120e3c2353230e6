/* P(X - Y > margin) as the integral of f_X(t) F_Y(t - margin). Panels march both ways from where
   the two densities meet, until what is left is known well enough. Their widths follow the local
   scale, so their number does not depend on the counts. */
#include "bayes/bracket.h"
#include "bayes/exceed.h"
#include "bayes/panel.h"
#include "bayes/rational.h"

enum { GUARD_BITS = 8, ROUGH_BITS = 24, MAX_PANELS = 20000 };

typedef struct {
    integrand f;
    mpq_t low, high; /* the ends of the integral; a Gamma has no high */
    ball total;
} quadrature;

/* ---- Where to start ---- */

static void point_between_ends(mpq_t t, const quadrature *q, mpq_srcptr w, mpfr_prec_t prec) {
    variable_point(t, q->f.x, w, prec);
    if (q->f.x->is_beta) {
        mpq_t width;
        mpq_init(width);
        mpq_sub(width, q->high, q->low);
        mpq_mul(t, t, width);
        mpq_clear(width);
    }
    mpq_add(t, t, q->low);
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
        if (second)
            mpq_sub(x, x, f->margin);
        add_pull(&up, curvature, v->a, x, prec);
        rational_complement(x, x);
        if (v->is_beta)
            add_pull(balance, curvature, v->b, x, prec);
        else
            ball_add_q(balance, balance, v->fall, prec);
    }
    ball_div(balance, balance, &up, prec);
    ball_log(balance, balance, prec);
    ball_clear(&up);
    mpq_clear(x);
}

static void balance_at(ball *value, mpq_srcptr w, void *context, mpfr_prec_t prec) {
    const quadrature *q = context;
    mpq_t t;
    ball curvature;
    mpq_init(t);
    ball_init(&curvature);
    point_between_ends(t, q, w, prec);
    weigh_pulls(value, &curvature, &q->f, t, prec);
    ball_clear(&curvature);
    mpq_clear(t);
}

static long shape_bits(const variable *v) {
    return larger(0, rational_log2(v->is_beta ? v->fall : v->a));
}

/* Sets t to the peak, and returns its width. Neither supports a bound. */
static bound find_peak(mpq_t t, quadrature *q) {
    mpfr_prec_t prec = 4 + larger(shape_bits(q->f.x), shape_bits(q->f.y)) / 2;
    mpq_t low, high, guess;
    ball balance, curvature;
    mpq_inits(low, high, guess, NULL);
    ball_inits(&balance, &curvature, NULL);
    mpq_set_si(high, 1L << 20, 1);
    mpq_neg(low, high);
    bracket_root(low, high, &(rising_function){balance_at, q, guess, 0}, prec);
    point_between_ends(t, q, low, prec);
    weigh_pulls(&balance, &curvature, &q->f, t, ROUGH_BITS);
    ball_sqrt(&curvature, &curvature, ROUGH_BITS);
    bound width = bound_div(bound_pow2(0), ball_bound(&curvature));
    ball_clears(&balance, &curvature, NULL);
    mpq_clears(low, high, guess, NULL);
    return width;
}

static void set_rational(mpq_t r, bound size) {
    mpq_set_d(r, floor(16 * size.man));
    rational_mul_2exp(r, r, size.exp - 4);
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
    set_rational(ratio, width);
    mpq_div(ratio, ratio, y);
    rational_log(&other, ratio, prec);
    ball_add(&peak, &peak, &other, prec);
    ball_add(&other, &f->log_scale, mpfr_cmp(tail.mid, peak.mid) > 0 ? &tail : &peak, prec);
    ball_set_mpfr(&f->log_scale, other.mid);
    ball_clears(&tail, &peak, &other, NULL);
    mpq_clears(y, ratio, NULL);
}

/* ---- Where to stop (docs/error-bounds.md, "difference-remainder") ---- */

/* Adds Chernoff's exponent and its slope, if x is on the side of the mean that `upper` names. */
static void add_chernoff(ball *exponent, mpq_t slope, const variable *v, mpq_srcptr x, bool upper,
                         mpfr_prec_t prec) {
    mpq_t lambda, jacobian;
    ball term;
    mpq_inits(lambda, jacobian, NULL);
    ball_init(&term);
    variable_lambda(lambda, v, x);
    if (mpq_sgn(lambda) == (upper ? -1 : 1)) {
        variable_jacobian(jacobian, v, x);
        mpq_div(lambda, lambda, jacobian);
        mpq_sub(slope, slope, lambda);
        variable_chernoff(&term, v, x, prec);
        ball_add(exponent, exponent, &term, prec);
    }
    ball_clear(&term);
    mpq_clears(lambda, jacobian, NULL);
}

/* The whole integral beyond t is at most (1 + E) exp(-E), if the exponent E grows that way. */
static bound bound_whole_rest(const integrand *f, mpq_srcptr t, mpq_srcptr y, int direction) {
    mpfr_prec_t prec = ROUGH_BITS + f->log_bits;
    mpq_t slope;
    ball exponent, size;
    mpq_init(slope);
    ball_inits(&exponent, &size, NULL);
    add_chernoff(&exponent, slope, f->x, t, true, prec);
    add_chernoff(&exponent, slope, f->y, y, false, prec);
    ball_neg(&size, &exponent);
    integrand_scale(&size, f, &size, ROUGH_BITS);
    bound rest = bound_mul(ball_bound(&size), bound_add(bound_pow2(0), ball_bound(&exponent)));
    bool grows = mpq_sgn(slope) != -direction;
    ball_clears(&exponent, &size, NULL);
    mpq_clear(slope);
    return grows ? rest : bound_infinity();
}

/* The probability that X and Y + margin are both beyond t. */
static bound bound_both_beyond(const integrand *f, mpq_srcptr t, mpq_srcptr y, int direction) {
    mpfr_prec_t prec = ROUGH_BITS + f->log_bits;
    ball first, second;
    ball_inits(&first, &second, NULL);
    variable_log_tail(&first, f->x, t, direction > 0, prec);
    variable_log_tail(&second, f->y, y, direction > 0, prec);
    ball_add(&first, &first, &second, prec);
    integrand_scale(&first, f, &first, ROUGH_BITS);
    bound both = ball_bound(&first);
    ball_clears(&first, &second, NULL);
    return both;
}

static void add_upper_tail(quadrature *q, mpq_srcptr t) {
    ball tail;
    ball_init(&tail);
    variable_log_tail(&tail, q->f.x, t, true, q->f.prec + q->f.log_bits);
    integrand_scale(&tail, &q->f, &tail, q->f.prec);
    ball_add(&q->total, &q->total, &tail, q->f.prec + GUARD_BITS);
    ball_clear(&tail);
}

/* Adds the integral beyond t, if that is known to within the tolerance. */
static bool add_rest(quadrature *q, mpq_srcptr t, int direction, bound tolerance) {
    mpq_t y;
    mpq_init(y);
    mpq_sub(y, t, q->f.margin);
    bound error = bound_whole_rest(&q->f, t, y, direction);
    if (!bound_less(error, tolerance)) {
        error = bound_both_beyond(&q->f, t, y, direction);
        if (bound_less(error, tolerance) && direction > 0)
            add_upper_tail(q, t);
    }
    mpq_clear(y);
    if (bound_less(error, tolerance))
        ball_add_error(&q->total, error);
    return bound_less(error, tolerance);
}

/* ---- The march ---- */

static bool place_last_panel(panel *p, const quadrature *q, mpq_srcptr edge, int direction,
                             bound budget) {
    if (direction > 0 && !q->f.x->is_beta)
        return false;
    mpq_srcptr end = direction > 0 ? q->high : q->low;
    mpq_t step;
    mpq_init(step);
    mpq_sub(step, edge, end);
    panel_place(p, end, step, true);
    mpq_clear(step);
    return bound_less(panel_variation(p), budget);
}

static bound within_reach(bound radius, mpq_srcptr edge, mpq_srcptr end, bool ahead) {
    mpq_t distance;
    mpq_init(distance);
    mpq_sub(distance, edge, end);
    bound most = bound_mul_2exp(rational_bound(distance), ahead ? -2 : -1);
    mpq_clear(distance);
    return bound_less(most, radius) ? most : radius;
}

/* Places a panel next to the edge, with at most this radius; returns the radius that it took. */
static bound place_inner_panel(panel *p, const quadrature *q, mpq_srcptr edge, int direction,
                               bound radius, bound budget) {
    mpq_t step, centre;
    mpq_inits(step, centre, NULL);
    radius = within_reach(radius, edge, q->low, direction < 0);
    if (q->f.x->is_beta)
        radius = within_reach(radius, edge, q->high, direction > 0);
    for (;;) {
        set_rational(step, radius);
        (direction > 0 ? mpq_add : mpq_sub)(centre, edge, step);
        panel_place(p, centre, step, false);
        bound excess = bound_div(panel_variation(p), budget);
        if (bound_less(excess, bound_pow2(0)))
            break;
        radius = bound_mul_2exp(radius, -larger(excess.exp / 2, 1));
    }
    mpq_clears(step, centre, NULL);
    return radius;
}

/* Where the panels have become negligible, they may vary by that much more. */
static bound next_budget(const integrand *f, const ball *last, bound tolerance) {
    bound slack = bound_div(tolerance, ball_bound(last));
    long spare = bound_is_regular(slack) ? smaller(larger(slack.exp, 0), 4096) : 0;
    return bound_from_d((double)(f->prec + spare) / 4 + 2);
}

static void march(quadrature *q, mpq_srcptr start, bound width, int direction) {
    panel p;
    mpq_t edge;
    ball piece;
    panel_init(&p, &q->f);
    mpq_init(edge);
    ball_init(&piece);
    mpq_set(edge, start);
    bound radius = bound_mul(width, bound_from_d(sqrt((double)q->f.prec) / 4));
    for (int count = 0; ball_is_finite(&q->total); count++) {
        bound so_far = bound_add(bound_pow2(0), ball_bound_down(&q->total));
        bound tolerance = bound_mul_2exp(so_far, -q->f.prec);
        if (add_rest(q, edge, direction, tolerance))
            break;
        bound budget = next_budget(&q->f, &piece, tolerance);
        if (!place_last_panel(&p, q, edge, direction, budget))
            radius = place_inner_panel(&p, q, edge, direction, bound_mul_2exp(radius, 1), budget);
        panel_integrate(&piece, &p, tolerance);
        ball_add(&q->total, &q->total, &piece, q->f.prec + GUARD_BITS);
        if (p.at_end) {
            if (direction > 0 && mpq_sgn(q->f.margin) < 0)
                add_upper_tail(q, q->high);
            break;
        }
        (direction > 0 ? mpq_add : mpq_sub)(edge, p.anchor, p.step);
        if (count == MAX_PANELS)
            ball_set_unknown(&q->total);
    }
    ball_clear(&piece);
    mpq_clear(edge);
    panel_clear(&p);
}

void exceed_integrate(enclosure *r, const variable *x, const variable *y, mpq_srcptr margin,
                      mpfr_prec_t prec) {
    quadrature q = {.f = {.x = x, .y = y, .margin = margin, .prec = prec + GUARD_BITS}};
    mpq_t peak;
    mpq_inits(q.low, q.high, peak, NULL);
    ball_inits(&q.f.log_scale, &q.total, NULL);
    mpq_set(mpq_sgn(margin) > 0 ? q.low : q.high, margin);
    rational_add_si(q.high, q.high, 1);
    bound width = find_peak(peak, &q);
    choose_scale(&q.f, peak, width);
    march(&q, peak, width, 1);
    march(&q, peak, width, -1);
    enclosure_set_exp(r, &q.total, &q.f.log_scale);
    ball_clears(&q.f.log_scale, &q.total, NULL);
    mpq_clears(q.low, q.high, peak, NULL);
}
