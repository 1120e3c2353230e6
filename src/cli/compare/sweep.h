/* The errors over a range of points or of sample sizes, as CSV and as a plot. */
#ifndef TP_CLI_COMPARE_SWEEP_H
#define TP_CLI_COMPARE_SWEEP_H

#include "cli/compare/study.h"
#include "cli/plot/plot.h"

/* Each writes CSV if there is a --sweep, and draws if there is a --plot. */
bool sweep_points(study *s, tp_error *error);
bool sweep_sizes(study *s, tp_error *error);

/* What the two share. */
typedef struct {
    study *study;
    bool writes_csv;
    size_t done, total;
    double *x, *y; /* for the plot, if there is one; y holds one run of `total` for each method */
} sweep;

/* `heading` names the CSV columns that come before x. */
void sweep_start(sweep *w, study *s, size_t total, const char *heading);

/* Adds the comparison at x, after the cells `lead`, and plots it at `coordinate`. False if the
   output is lost. */
bool sweep_add(sweep *w, tp_comparison *comparison, const char *lead, tp_real *x,
               double coordinate);

/* Frees the sweep, first drawing it into `frame` unless `error` holds a failure. */
bool sweep_finish(sweep *w, plot frame, tp_error *error);

#endif
