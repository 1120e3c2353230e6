/* Exact numbers as spans (docs/error-bounds.md, "quick-conversions"). */
#ifndef TP_QUICK_CONVERT_H
#define TP_QUICK_CONVERT_H

#include "quick/span.h"

/* n / d, for d > 0, as the result times 2^*exp. The cost does not grow with their length. */
FUSED span span_from_ratio(long *exp, mpz_srcptr n, mpz_srcptr d);

#endif
