/* Bounds on sizes: a double's mantissa with an exponent of its own. Results are rounded up, or down
   where the name says so, under any floating-point rounding mode. */
#ifndef TP_BALL_BOUND_H
#define TP_BALL_BOUND_H

#include <mpfr.h>
#include <stdbool.h>

/* man * 2^exp, where man is 0, infinite, or in [1/2, 1). */
typedef struct {
    double man;
    long exp;
} bound;

bound bound_zero(void);
bound bound_infinity(void);
bound bound_pow2(long exp);
bound bound_from_d(double x); /* of |x| */
bound bound_from_mpfr(mpfr_srcptr x);
bound bound_from_mpfr_down(mpfr_srcptr x);
bound bound_add(bound x, bound y);
bound bound_sub_down(bound x, bound y); /* 0 if x <= y */
bound bound_mul(bound x, bound y);
bound bound_mul_down(bound x, bound y);
bound bound_div(bound x, bound y);
bound bound_mul_2exp(bound x, long exp);
bound bound_pow_ui(bound x, unsigned long n);
bool bound_is_zero(bound x);
bool bound_is_finite(bound x);
bool bound_less(bound x, bound y);
void bound_get_mpfr(mpfr_ptr r, bound x);

#endif
