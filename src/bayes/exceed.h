/* The ways to find P(X - Y > margin), for two independent Betas or two independent Gammas. */
#ifndef TP_BAYES_EXCEED_H
#define TP_BAYES_EXCEED_H

#include "bayes/variable.h"

void exceed_mean(mpq_t r, const variable *x, const variable *y); /* of X - Y */

/* By quadrature, to about `prec` bits however small it is. For Betas, |margin| < 1. */
void exceed_integrate(enclosure *r, const variable *x, const variable *y, mpq_srcptr margin,
                      mpfr_prec_t prec);

/* For Betas and |margin| < 1, as a finite sum; false unless enough shapes are small integers. */
bool exceed_exactly(mpq_t r, const variable *x, const variable *y, mpq_srcptr margin);

/* P(0 < X - Y <= exp(log_width)), to an absolute error of about 2^-prec if log_width is at most
   sliver_limit. Quadrature would need a panel for each halving of the width. */
void sliver_probability(ball *r, const variable *x, const variable *y, const ball *log_width,
                        mpfr_prec_t prec);
long sliver_limit(const variable *x, const variable *y, mpfr_prec_t prec);

/* The least power of the width in that probability, if it is less than 1. */
void sliver_order(mpq_t r, const variable *x, const variable *y);

#endif
