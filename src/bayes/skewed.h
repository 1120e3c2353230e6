#ifndef TP_BAYES_SKEWED_H
#define TP_BAYES_SKEWED_H

#include "dist/dist.h"

/* The low or the high end of the shortest interval that holds 0 < level < 1, for a Gamma or an
   asymmetric Beta whose shapes are above 1. */
tp_real *skewed_end(const tp_dist *dist, mpq_srcptr level, bool low);

#endif
