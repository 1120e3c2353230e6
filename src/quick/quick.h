/* The fixed small width: the kernels' methods on pairs of doubles, with a radius. Nothing here
   allocates. A function returns false when it cannot serve (out of range, too many steps, a
   floating-point mode other than nearest), and the caller then takes the general path. */
#ifndef TP_QUICK_QUICK_H
#define TP_QUICK_QUICK_H

#include <mpfr.h>
#include <stdbool.h>

/* The most that is worth asking for. */
enum { QUICK_MAX_BITS = 64, QUICK_MAX_DIGITS = 18 };

/* (hi + lo +- rad) 2^exp. 1 - tiny keeps its sign, as hi = 1, lo = -tiny and a smaller rad.
   hi is the double nearest to hi + lo. */
typedef struct {
    double hi, lo, rad;
    long exp;
} quick_ball;

/* A tail of Beta(a, b) at 0 < x < 1 or of Gamma(a) at x > 0, for positive shapes. The radius aims
   to decide a rounding to `bits` bits nearly always. If `prefactor` is not NULL, it gets
   x^a (1-x)^b / B(a, b) or x^a e^-x / Gamma(a). In quick_tail_q and quick_tail_d, b is NULL or 0
   for a Gamma. */
bool quick_tail_q(quick_ball *tail, quick_ball *prefactor, mpq_srcptr a, mpq_srcptr b, mpq_srcptr x,
                  bool upper, int bits);
bool quick_tail_d(quick_ball *tail, quick_ball *prefactor, double a, double b, double x, bool upper,
                  int bits);

/* Ball arithmetic; results may alias operands. quick_log is accurate near 1 too. */
bool quick_set_q(quick_ball *r, mpq_srcptr x);
bool quick_set_d(quick_ball *r, double x);
bool quick_add(quick_ball *r, const quick_ball *x, const quick_ball *y);
bool quick_sub(quick_ball *r, const quick_ball *x, const quick_ball *y);
bool quick_mul(quick_ball *r, const quick_ball *x, const quick_ball *y);
bool quick_div(quick_ball *r, const quick_ball *x, const quick_ball *y);
bool quick_sqrt(quick_ball *r, const quick_ball *x);
bool quick_exp(quick_ball *r, const quick_ball *x);
bool quick_log(quick_ball *r, const quick_ball *x);
void quick_const_ln2(quick_ball *r);
void quick_const_ln10(quick_ball *r);
int quick_sign(const quick_ball *x); /* 0 if x contains 0 */

/* ln(1 - x), which keeps the relative accuracy of x however small that is. */
bool quick_log_complement(quick_ball *r, const quick_ball *x);

/* Whether x is so near to 1 that its logarithm may not round to `bits` bits. That is then better
   taken from 1 - x, found afresh. */
bool quick_hides_complement(const quick_ball *x, int bits);

/* Roundings; false, with the result untouched, unless the whole ball rounds alike. */

/* To the nearest double, which may be subnormal or zero; false on overflow too. */
bool quick_round_d(double *r, const quick_ball *x);

/* To the precision of r, at most QUICK_MAX_BITS, with the ternary value (never 0) and the inexact
   flag; false outside the current exponent range too. Needs no scope. */
bool quick_round_mpfr(mpfr_ptr r, int *ternary, const quick_ball *x, mpfr_rnd_t rnd);

/* To *mantissa 10^*exponent, where the signed mantissa has exactly `digits` digits. */
bool quick_round_decimal(long long *mantissa, long *exponent, const quick_ball *x, int digits,
                         mpfr_rnd_t rnd);

#endif
