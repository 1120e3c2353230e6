/* The coefficients of a distribution's Edgeworth series, shared by every order and every point. */
#ifndef TP_APPROX_SERIES_H
#define TP_APPROX_SERIES_H

#include "dist/dist.h"

typedef struct edgeworth_series edgeworth_series;

edgeworth_series *series_new(tp_dist *dist);
edgeworth_series *series_share(edgeworth_series *series);
void series_free(edgeworth_series *series);

/* Makes the terms through `order` available, and so the cumulants through order + 2. */
tp_status series_reach(edgeworth_series *series, size_t order, tp_error *error);
mpq_srcptr series_cumulant(const edgeworth_series *series, size_t index);

/* The sum S of the terms through `order`, at the point mean + offset: the series for the upper tail
   is that of the normal, plus S times the normal's density. Needs an open scope. */
void series_sum(ball *sum, edgeworth_series *series, size_t order, mpq_srcptr offset,
                mpfr_prec_t prec);

#endif
