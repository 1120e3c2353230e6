/* The site of site.h and its proof, in doubles and quick balls. */
#ifndef TP_SOLVE_QUICK_SITE_H
#define TP_SOLVE_QUICK_SITE_H

#include "solve/equation.h"

#include <math.h>

/* y is 1 - x, or 1 for a Gamma. */
typedef struct {
    double x, y, lambda, spread, reach;
    bool is_beta;
} quick_site;

/* b is 0 for a Gamma. The shapes are below 2^70, and may be roundings of the true ones. */
quick_site quick_site_at(double a, double b, double x);

/* Encloses the root from a gap in s, if that is small enough to give `bits` bits. */
bool quick_site_solve(quick_ball *root, const quick_site *s, const quick_ball *gap, int bits);

/* 1 - x */
bool quick_complement(quick_ball *r, const quick_ball *x);

static inline double scaled(double x, long exp) {
    return exp == 0 ? x : ldexp(x, (int)larger(smaller(exp, 4096), -4096));
}

static inline double quick_middle(const quick_ball *x) { return scaled(x->hi + x->lo, x->exp); }
static inline double quick_radius(const quick_ball *x) { return scaled(x->rad, x->exp); }

#endif
