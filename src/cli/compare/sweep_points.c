/* A sweep over the point. */
#include "cli/buffer.h"
#include "cli/compare/points.h"
#include "cli/compare/sweep.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_POINTS = 150, LEAST_REACH = 5, DOUBLE_DECADES = 200 };

/* From the centre into the tail: some deviations out, and at least a little past the point. */
static bool choose_range(point_grid *g, pool *p, const study *s, placement at, tp_error *error) {
    bool upper = s->request->side == TP_GE || s->request->side == TP_GT;
    tp_real *far = out_from_centre(p, s->question.dist, upper ? LEAST_REACH : -LEAST_REACH);
    tp_real *low = upper ? at.centre : far;
    tp_real *high = upper ? far : at.centre;
    tp_real *point = s->question.point;
    if (order_of(keep(p, tp_abs(point)), decimal(p, 5, TP_MAX_POINT_EXP - 1)) < 0) {
        tp_real *past = plus_times(p, point, decimal(p, 1, -1), keep(p, tp_sub(point, at.centre)));
        low = order_of(past, low) < 0 ? past : low;
        high = order_of(past, high) > 0 ? past : high;
    }
    return grid_choose(g, p, s, low, high, USUAL_POINTS, error);
}

/* The plot is drawn against z, or against x where there is no z. */
static tp_real *abscissa(pool *p, placement at, tp_real *x) {
    return at.standard ? keep(p, tp_div(keep(p, tp_sub(x, at.centre)), at.spread)) : x;
}

static double coordinate(placement at, tp_real *x, long exponent) {
    pool p = {0};
    double c = tp_get_d(keep(&p, tp_div(abscissa(&p, at, x), decimal(&p, 1, exponent))), NULL);
    pool_free(&p);
    return c;
}

static long axis_exponent(pool *p, placement at, const point_grid *g) {
    double first = plot_log10(abscissa(p, at, grid_point(p, g, 0)));
    double size = fmax(first, plot_log10(abscissa(p, at, grid_point(p, g, g->count - 1))));
    return isfinite(size) && fabs(size) > DOUBLE_DECADES ? (long)size : 0;
}

static bool finish(sweep *w, pool *p, const point_grid *g, placement at, long exponent,
                   tp_error *error) {
    const study *s = w->study;
    char *first = tp_format_exact(grid_point(p, g, 0), NULL);
    char *last = tp_format_exact(grid_point(p, g, g->count - 1), NULL);
    char *title = study_title(s, "x");
    char *subtitle = format_string("approximation/exact - 1, for x from %s to %s", first, last);
    char *label = format_string("x = %s", s->request->point);
    plot_mark mark = {label, coordinate(at, s->question.point, exponent)};
    plot frame = {.title = title, .subtitle = subtitle, .marks = &mark, .mark_count = 1};
    frame.x = (plot_axis){.label = at.standard ? "z, standard deviations from the mean" : "x",
                          .low = coordinate(at, grid_point(p, g, 0), exponent),
                          .high = coordinate(at, grid_point(p, g, g->count - 1), exponent),
                          .exponent = exponent};
    bool good = sweep_finish(w, frame, error);
    tp_free_string(first);
    tp_free_string(last);
    free(title);
    free(subtitle);
    free(label);
    return good;
}

static bool run(study *s, pool *p, tp_comparison *comparison, tp_error *error) {
    placement at = place(p, s->question.dist);
    point_grid g;
    if (!choose_range(&g, p, s, at, error)) {
        return false;
    }
    long exponent = axis_exponent(p, at, &g);
    sweep w;
    sweep_start(&w, s, g.count, "");
    methods_prepare(&s->methods, comparison);
    bool going = true;
    for (size_t i = 0; going && i < g.count; i++) {
        pool own = {0};
        tp_real *x = grid_point(&own, &g, i);
        going = tp_comparison_move(comparison, s->request->side, x, error) == TP_OK &&
                sweep_add(&w, comparison, "", x, w.x ? coordinate(at, x, exponent) : 0);
        pool_free(&own);
    }
    return finish(&w, p, &g, at, exponent, error);
}

bool sweep_points(study *s, tp_error *error) {
    pool p = {0};
    tp_comparison *comparison =
        tp_comparison_new(s->question.dist, s->request->side, s->question.point, error);
    bool good = comparison && run(s, &p, comparison, error);
    tp_comparison_free(comparison);
    pool_free(&p);
    return good;
}
