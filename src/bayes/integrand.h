/* f_X(t) F_Y(t - margin), whose integral is P(X - Y > margin). */
#ifndef TP_BAYES_INTEGRAND_H
#define TP_BAYES_INTEGRAND_H

#include "bayes/variable.h"

typedef struct {
    const variable *x, *y;
    mpq_srcptr margin;
    mpq_t low, high;      /* where both densities are positive; a Gamma has no high */
    mpfr_prec_t prec;     /* the relative accuracy wanted */
    mpfr_prec_t log_bits; /* the length of the logarithms' integer parts */
    ball log_scale;       /* results are divided by exp(log_scale) */
} integrand;

/* Sets t to about where the densities meet, and log_bits and log_scale to suit the size of the
   integral. Returns the width of the peak there. */
bound integrand_find_peak(mpq_t t, integrand *f);

/* exp(logarithm - log_scale) */
void integrand_scale(ball *r, const integrand *f, const ball *logarithm, mpfr_prec_t prec);

/* Adds P(X > t). */
void integrand_add_upper_tail(ball *total, const integrand *f, mpq_srcptr t);

/* Adds the integral beyond t in the direction 1 or -1, if it is known to within the tolerance. */
bool integrand_add_rest(ball *total, const integrand *f, mpq_srcptr t, int direction,
                        bound tolerance);

#endif
