/* Gamma(z) as a quotient times an exponential, by the cheapest method. */
#include "gamma/parts.h"

unsigned long count_halves(const ball *z) {
    if (!ball_is_exact(z) || mpfr_get_exp(z->mid) > 31 ||
        mpfr_min_prec(z->mid) > mpfr_get_exp(z->mid) + 1)
        return 0;
    return (unsigned long)(2 * ball_get_d(z));
}

static bool suits_factorials(unsigned long halves, mpfr_prec_t prec) {
    return halves > 0 && halves < 2 * (unsigned long)prec;
}

static bool is_below(const ball *z, long limit) { return mpfr_cmp_si(z->mid, limit) < 0; }

bool gamma_is_large(const ball *z, mpfr_prec_t prec) {
    return !is_below(z, stirling_start(prec)) && !suits_factorials(count_halves(z), prec);
}

static void by_factorials(ball *num, unsigned long halves, mpfr_prec_t prec) {
    mpz_t product;
    mpz_init_set_ui(product, 1);
    if (halves % 2 == 0) {
        mpz_fac_ui(product, halves / 2 - 1);
    } else {
        ball root;
        ball_init(&root);
        ball_const_pi(&root, prec);
        ball_sqrt(&root, &root, prec);
        ball_mul_2exp(&root, &root, -(long)(halves / 2));
        ball_mul(num, num, &root, prec);
        ball_clear(&root);
        if (halves > 1)
            mpz_2fac_ui(product, halves - 2);
    }
    ball_mul_z(num, num, product, prec);
    mpz_clear(product);
}

static void by_stirling(ball *num, ball *den, ball *exponent, const ball *z, mpfr_prec_t prec) {
    long start = stirling_start(prec);
    long shift = is_below(z, start) ? start - mpfr_get_si(z->mid, MPFR_RNDD) : 0;
    long size = larger(ball_magnitude(z), bit_length(start) + 1);
    mpfr_prec_t wide = prec + size + bit_length(size);
    ball shifted, part;
    ball_inits(&shifted, &part, NULL);
    ball_add_si(&shifted, z, shift, wide);
    rising_multiply(den, z, (unsigned long)shift, prec);

    ball_const_pi(&part, prec);
    ball_mul_2exp(&part, &part, 1);
    ball_div(&part, &part, &shifted, prec);
    ball_sqrt(&part, &part, prec);
    ball_mul(num, num, &part, prec);

    ball_log(exponent, &shifted, wide);
    ball_add_si(exponent, exponent, -1, wide);
    ball_mul(exponent, exponent, &shifted, wide);
    stirling_series(&part, &shifted, prec);
    ball_add(exponent, exponent, &part, wide);
    ball_clears(&shifted, &part, NULL);
}

void gamma_factors(ball *num, ball *den, ball *exponent, const ball *z, mpfr_prec_t prec) {
    unsigned long halves = count_halves(z);
    if (suits_factorials(halves, prec)) {
        by_factorials(num, halves, prec);
        ball_set_si(exponent, 0);
    } else {
        by_stirling(num, den, exponent, z, prec);
    }
}
