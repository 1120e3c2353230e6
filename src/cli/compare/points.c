#include "cli/compare/points.h"

#include "cli/buffer.h"

placement place(pool *p, tp_dist *dist) {
    tp_real *variance = keep(p, tp_dist_property(dist, TP_VARIANCE, NULL));
    tp_real *infinity = keep(p, tp_parse("inf", NULL));
    if (order_of(variance, decimal(p, 0, 0)) > 0 && order_of(variance, infinity) < 0) {
        return (placement){keep(p, tp_dist_property(dist, TP_MEAN, NULL)),
                           keep(p, tp_sqrt(variance)), true};
    }
    return (placement){keep(p, tp_dist_property(dist, TP_MODE, NULL)), decimal(p, 1, 0), false};
}

tp_real *out_from_centre(pool *p, tp_dist *dist, long spreads) {
    placement at = place(p, dist);
    tp_real *one = decimal(p, 1, 0);
    bool narrow = tp_dist_is_discrete(dist) && order_of(at.spread, one) < 0;
    return plus_times(p, at.centre, decimal(p, spreads, 0), narrow ? one : at.spread);
}

bool option_real(tp_real **value, pool *p, const request *r, const option *o, tp_error *error) {
    const char *text = option_value(r, o);
    if (!text) {
        return true;
    }
    *value = keep(p, read_number(r, text, error));
    if (!*value) {
        return fail_within(error, "--%s", o->name);
    }
    tp_real *size = keep(p, tp_abs(*value));
    if (order_of(size, keep(p, tp_parse("inf", NULL))) == 0) {
        return fail(error, "--%s %.40s is infinite; give a finite number", o->name, text);
    }
    if (order_of(size, decimal(p, 1, TP_MAX_POINT_EXP)) > 0 ||
        (order_of(size, decimal(p, 1, -TP_MAX_POINT_EXP)) < 0 &&
         order_of(size, decimal(p, 0, 0)))) {
        return fail_limit(error, "--%s %.40s is past the limit; keep from 1e-%d to 1e%d in size",
                          o->name, text, TP_MAX_POINT_EXP, TP_MAX_POINT_EXP);
    }
    return true;
}

/* The largest of 1, 2 and 5 times a power of ten that is at most `most`. */
static tp_real *round_step(pool *p, tp_real *most) {
    long power = decade_of(most);
    for (long multiple = 5; multiple > 1; multiple /= 2) {
        if (order_of(decimal(p, multiple, power), most) <= 0) {
            return decimal(p, multiple, power);
        }
    }
    return decimal(p, 1, power);
}

static tp_real *support_end(pool *p, tp_dist *dist, int direction) {
    return keep(p, tp_dist_property(dist, direction < 0 ? TP_SUPPORT_LOW : TP_SUPPORT_HIGH, NULL));
}

/* A short number just past x, or the end of the support if that comes first. */
static tp_real *default_end(pool *p, tp_dist *dist, tp_real *x, tp_real *unit, int direction) {
    tp_real *end = support_end(p, dist, direction);
    x = multiple_near(p, x, unit, direction < 0 ? MPFR_RNDD : MPFR_RNDU);
    return order_of(x, end) == direction ? end : x;
}

static bool is_decimal(const tp_real *x) {
    char *text = tp_format_exact(x, NULL);
    bool ends = text && !strchr(text, '/');
    tp_free_string(text);
    return ends;
}

static void space_points(point_grid *g, pool *p, tp_real *high, long count, long wanted,
                         bool discrete) {
    tp_real *one = decimal(p, 1, 0);
    tp_real *width = keep(p, tp_sub(high, g->first));
    g->step = count > 0 ? keep(p, tp_div(width, decimal(p, count - 1, 0)))
                        : round_step(p, keep(p, tp_div(width, decimal(p, wanted, 0))));
    if (discrete) {
        g->unit = one;
        g->step = order_of(g->step, one) < 0 ? one : g->step;
    } else if (!is_decimal(g->step)) {
        g->unit = decimal(p, 1, decade_of(g->step) - 3);
    }
    tp_real *steps = multiple_near(p, keep(p, tp_div(width, g->step)), one, MPFR_RNDD);
    g->count = (size_t)tp_get_d(steps, NULL) + 1;
}

bool grid_choose(point_grid *g, pool *p, const study *s, tp_real *low, tp_real *high, long wanted,
                 tp_error *error) {
    const request *r = s->request;
    tp_dist *dist = s->question.dist;
    if (order_of(support_end(p, dist, -1), support_end(p, dist, 1)) == 0) {
        return fail(error,
                    "this %s has only one value, so there is no range of points; leave out "
                    "--sweep, --plot and --within",
                    tp_dist_name(dist));
    }
    long power = decade_of(keep(p, tp_sub(high, low))) - 1;
    tp_real *unit = decimal(p, 1, power < 0 && tp_dist_is_discrete(dist) ? 0 : power);
    low = default_end(p, dist, low, unit, -1);
    high = default_end(p, dist, high, unit, 1);
    long count = 0;
    if (!option_real(&low, p, r, &from_option, error) ||
        !option_real(&high, p, r, &to_option, error) ||
        !option_integer(&count, r, &points_option, 2, MAX_POINTS, error)) {
        return false;
    }
    if (tp_dist_is_discrete(dist)) {
        low = multiple_near(p, low, decimal(p, 1, 0), MPFR_RNDU);
        high = multiple_near(p, high, decimal(p, 1, 0), MPFR_RNDD);
    }
    if (order_of(low, high) >= 0) {
        return fail(error, "the range of points is empty, or one point; give --from A and --to B, "
                           "with A below B");
    }
    *g = (point_grid){.first = low};
    space_points(g, p, high, count, wanted, tp_dist_is_discrete(dist));
    return true;
}

tp_real *grid_point(pool *p, const point_grid *g, size_t index) {
    tp_real *x = plus_times(p, g->first, keep(p, tp_from_si((long)index)), g->step);
    return g->unit ? multiple_near(p, x, g->unit, MPFR_RNDN) : x;
}
