/* Short formulas on tp_reals, whose intermediate results are freed together. */
#ifndef TP_CLI_REALS_H
#define TP_CLI_REALS_H

#include <tailprob.h>

/* Start with {0}. Every tp_real that a function here returns belongs to the pool. */
typedef struct {
    tp_real **items;
    size_t count, capacity;
} pool;

tp_real *keep(pool *p, tp_real *x);
void pool_free(pool *p);

/* x + factor y. */
tp_real *plus_times(pool *p, tp_real *x, tp_real *factor, tp_real *y);

/* multiple * 10^power. */
tp_real *decimal(pool *p, long multiple, long power);

/* A multiple of the exact `unit` that is next to x, in the given direction. */
tp_real *multiple_near(pool *p, tp_real *x, tp_real *unit, mpfr_rnd_t direction);

/* floor(log10 |x|), or nearly, for an x that is finite and not 0. */
long decade_of(tp_real *x);

/* The sign of x - y, and 0 if it cannot be told. */
int order_of(tp_real *x, tp_real *y);

#endif
