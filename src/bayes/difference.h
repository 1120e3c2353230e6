/* The difference X - Y of two independent Betas or Gammas. */
#ifndef TP_BAYES_DIFFERENCE_H
#define TP_BAYES_DIFFERENCE_H

#include "dist/dist.h"

/* P(X - Y > margin). */
tp_real *difference_exceeds(tp_dist *x, tp_dist *y, mpq_srcptr margin);

/* The margin that X - Y exceeds with a probability 0 < p <= 1/2. */
tp_real *difference_margin(tp_dist *x, tp_dist *y, tp_real *p);

#endif
