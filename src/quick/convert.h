/* Exact numbers as spans (docs/error-bounds.md, "quick-conversions"). */
#ifndef TP_QUICK_CONVERT_H
#define TP_QUICK_CONVERT_H

#include "quick/span.h"

/* Both are tidy, and unknown if far outside a double's range. */
FUSED span span_from_q(mpq_srcptr x);
FUSED span span_from_complement(mpq_srcptr x); /* 1 - x, for 0 < x < 1 */

#endif
