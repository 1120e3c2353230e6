/* P(X - Y > margin) as the integral of f_X(t) F_Y(t - margin). Panels march both ways from where
   the two densities meet, until what is left is known well enough. Their widths follow the local
   scale, so their number does not depend on the counts. */
#include "bayes/exceed.h"
#include "bayes/panel.h"
#include "bayes/rational.h"

enum { GUARD_BITS = 8, MAX_PANELS = 20000 };

static bool place_last_panel(panel *p, const integrand *f, mpq_srcptr edge, int direction,
                             bound budget) {
    if (direction > 0 && !f->x->is_beta) {
        return false;
    }
    mpq_srcptr end = direction > 0 ? f->high : f->low;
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
static bound place_inner_panel(panel *p, const integrand *f, mpq_srcptr edge, int direction,
                               bound radius, bound budget) {
    mpq_t step, centre;
    mpq_inits(step, centre, NULL);
    radius = within_reach(radius, edge, f->low, direction < 0);
    if (f->x->is_beta) {
        radius = within_reach(radius, edge, f->high, direction > 0);
    }
    for (;;) {
        rational_set_short(step, radius);
        (direction > 0 ? mpq_add : mpq_sub)(centre, edge, step);
        panel_place(p, centre, step, false);
        bound excess = bound_div(panel_variation(p), budget);
        if (bound_less(excess, bound_pow2(0))) {
            break;
        }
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

static void march(ball *total, const integrand *f, mpq_srcptr start, bound width, int direction) {
    panel p;
    mpq_t edge;
    ball piece;
    panel_init(&p, f);
    mpq_init(edge);
    ball_init(&piece);
    mpq_set(edge, start);
    bound radius = bound_mul(width, bound_from_d(sqrt((double)f->prec) / 4));
    for (int count = 0; ball_is_finite(total); count++) {
        bound so_far = bound_add(bound_pow2(0), ball_bound_down(total));
        bound tolerance = bound_mul_2exp(so_far, -f->prec);
        if (integrand_add_rest(total, f, edge, direction, tolerance)) {
            break;
        }
        bound budget = next_budget(f, &piece, tolerance);
        if (!place_last_panel(&p, f, edge, direction, budget)) {
            radius = place_inner_panel(&p, f, edge, direction, bound_mul_2exp(radius, 1), budget);
        }
        panel_integrate(&piece, &p, tolerance);
        ball_add(total, total, &piece, f->prec + GUARD_BITS);
        if (p.at_end) {
            if (direction > 0 && mpq_sgn(f->margin) < 0) {
                integrand_add_upper_tail(total, f, f->high);
            }
            break;
        }
        (direction > 0 ? mpq_add : mpq_sub)(edge, p.anchor, p.step);
        if (count == MAX_PANELS) {
            ball_set_unknown(total);
        }
    }
    ball_clear(&piece);
    mpq_clear(edge);
    panel_clear(&p);
}

void exceed_integrate(enclosure *r, const variable *x, const variable *y, mpq_srcptr margin,
                      mpfr_prec_t prec) {
    integrand f = {.x = x, .y = y, .margin = margin, .prec = prec + GUARD_BITS};
    mpq_t peak;
    ball total;
    mpq_inits(f.low, f.high, peak, NULL);
    ball_inits(&f.log_scale, &total, NULL);
    mpq_set(mpq_sgn(margin) > 0 ? f.low : f.high, margin);
    rational_add_si(f.high, f.high, 1);
    bound width = integrand_find_peak(peak, &f);
    march(&total, &f, peak, width, 1);
    march(&total, &f, peak, width, -1);
    enclosure_set_exp(r, &total, &f.log_scale);
    ball_clears(&f.log_scale, &total, NULL);
    mpq_clears(f.low, f.high, peak, NULL);
}
