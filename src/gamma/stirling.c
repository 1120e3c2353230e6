/* Stirling's series for mu(z) (docs/error-bounds.md, "stirling"). */
#include "gamma/bernoulli.h"
#include "gamma/parts.h"

/* About log2 of term k. */
static double term_size(long k, double log_z) {
    return bernoulli_size(k) - (double)(2 * k - 1) * log_z;
}

/* Sums the terms as their coefficients are made, keeping none of them. */
static void sum_once(ball *r, const ball *z, long last, double log_z, mpfr_prec_t prec) {
    bernoulli_walk walk;
    bernoulli_start(&walk, last);
    ball square, coefficient;
    ball_inits(&square, &coefficient, NULL);
    ball_mul(&square, z, z, prec);
    bernoulli_next(&coefficient, &walk, 32);
    ball_set_si(r, 0);
    ball_add_error(r, ball_bound(&coefficient));
    for (long k = last - 1; k > 0; k--) {
        mpfr_prec_t own = larger(0, prec + (long)term_size(k, log_z)) + 32;
        bernoulli_next(&coefficient, &walk, own);
        ball_div(r, r, &square, own);
        ball_sub(r, &coefficient, r, own);
    }
    ball_div(r, r, z, prec);
    ball_clears(&square, &coefficient, NULL);
    bernoulli_finish(&walk);
}

void stirling_series(ball *r, const ball *z, mpfr_prec_t prec) {
    bound size = ball_bound(z);
    double log_z = (double)size.exp + log2(size.man);
    long last = 1;
    while (term_size(last, log_z) > (double)-prec)
        last++;
    sum_once(r, z, last, log_z, prec);
}
