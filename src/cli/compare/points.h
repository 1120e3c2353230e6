/* Evenly spaced exact points, for a sweep or a search. */
#ifndef TP_CLI_COMPARE_POINTS_H
#define TP_CLI_COMPARE_POINTS_H

#include "cli/compare/study.h"
#include "cli/reals.h"

enum { MAX_POINTS = 1000000 };

/* The mean and the standard deviation; without a variance, the mode and 1. */
typedef struct {
    tp_real *centre, *spread;
    bool standard; /* they are the mean and the standard deviation */
} placement;

placement place(pool *p, tp_dist *dist);

/* That many spreads from the centre, and for a discrete distribution at least that many counts. */
tp_real *out_from_centre(pool *p, tp_dist *dist, long spreads);

typedef struct {
    tp_real *first, *step;
    tp_real *unit; /* if not NULL, each point is rounded to a multiple of this */
    size_t count;
} point_grid;

/* The grid of --from, --to and --points. Where they are not given it runs from low to high, kept
   inside the support, by a round step that gives `wanted` points or somewhat more. */
bool grid_choose(point_grid *g, pool *p, const study *s, tp_real *low, tp_real *high, long wanted,
                 tp_error *error);

tp_real *grid_point(pool *p, const point_grid *g, size_t index);

/* Reads a finite number from an option, and leaves *value alone if the option was not given. */
bool option_real(tp_real **value, pool *p, const request *r, const option *o, tp_error *error);

#endif
