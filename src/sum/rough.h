/* Doubles with an exponent of their own, for the forward passes that find a sum's length and its
   bound. Each operation has a relative error below 2^-51, under any rounding mode, and none
   overflows or underflows. */
#ifndef TP_SUM_ROUGH_H
#define TP_SUM_ROUGH_H

#include "ball/bound.h"

#include <math.h>

/* man 2^exp. The exponent moves only in strides, so numbers of ordinary size all have exp = 0. */
typedef struct {
    double man;
    long exp;
} rough;

enum { ROUGH_STRIDE = 256 };

rough rough_rescale(double man, long exp);
rough rough_add_apart(rough x, rough y);
rough rough_pow2(long exp);
rough rough_ratio(mpz_srcptr num, mpz_srcptr den);
rough rough_sqrt(rough x);
double rough_get_d(rough x); /* kept within 2^+-800 */
long rough_log2(rough x);    /* the e with 2^(e-1) <= |x| < 2^e; very low for 0 */
bound rough_get_bound(rough x);

static inline rough rough_make(double man, long exp) {
    double size = fabs(man);
    return size < 0x1p250 && size > 0x1p-250 ? (rough){man, exp} : rough_rescale(man, exp);
}

/* For a count, which needs no scaling. */
static inline rough rough_si(long n) { return (rough){(double)n, 0}; }

static inline rough rough_neg(rough x) { return (rough){-x.man, x.exp}; }

static inline rough rough_abs(rough x) { return (rough){fabs(x.man), x.exp}; }

static inline rough rough_mul(rough x, rough y) { return rough_make(x.man * y.man, x.exp + y.exp); }

static inline rough rough_div(rough x, rough y) { return rough_make(x.man / y.man, x.exp - y.exp); }

static inline rough rough_add(rough x, rough y) {
    return x.exp == y.exp ? rough_make(x.man + y.man, x.exp) : rough_add_apart(x, y);
}

static inline rough rough_sub(rough x, rough y) { return rough_add(x, rough_neg(y)); }

static inline bool rough_less(rough x, rough y) {
    return x.exp == y.exp ? x.man < y.man : rough_add_apart(x, rough_neg(y)).man < 0;
}

#endif
