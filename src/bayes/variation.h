#ifndef TP_BAYES_VARIATION_H
#define TP_BAYES_VARIATION_H

#include "dist/dist.h"

/* The total variation distance from a beta, a gamma or a normal to a normal whose mean lies inside
   its support. */
tp_real *total_variation(tp_dist *dist, tp_dist *normal);

#endif
