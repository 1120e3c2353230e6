/* Gamma(z) as a quotient times an exponential, by the cheapest method. */
#include "ball/fixed.h"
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
    return !is_below(z, prec / 4 + 4 + prec * prec / 10000) &&
           !suits_factorials(count_halves(z), prec);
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

static void by_stirling(gamma_form r, const ball *z, mpfr_prec_t prec) {
    long start = stirling_start(prec);
    long shift = is_below(z, start) ? start - mpfr_get_si(z->mid, MPFR_RNDD) : 0;
    mpfr_prec_t wide = prec + larger(ball_magnitude(z), bit_length(start) + 1) + 2;
    ball part;
    ball_init(&part);
    ball_add_si(r.base, z, shift, wide);
    rising_multiply(r.den, z, (unsigned long)shift, prec);
    ball_pow_ui(&part, r.base, (unsigned long)shift, prec);
    ball_mul(r.num, r.num, &part, prec);

    ball_const_pi(&part, prec);
    ball_mul_2exp(&part, &part, 1);
    ball_div(&part, &part, r.base, prec);
    ball_sqrt(&part, &part, prec);
    ball_mul(r.num, r.num, &part, prec);

    stirling_series(&part, r.base, prec);
    ball_sub(r.exponent, &part, r.base, wide);
    ball_clear(&part);
}

bool gamma_wants_exact(mpfr_prec_t prec) { return fixed_limbs(prec) >= FIXED_TABLE_LIMBS; }

static bool suits_series(mpq_srcptr z, mpfr_prec_t prec) {
    size_t most = 2 + (size_t)prec / 16384;
    return z && gamma_wants_exact(prec) && mpz_size(mpq_numref(z)) <= most &&
           mpz_size(mpq_denref(z)) <= most && !stirling_is_ready(prec);
}

void gamma_factors(gamma_form r, const ball *z, mpq_srcptr exact, mpfr_prec_t prec) {
    unsigned long halves = count_halves(z);
    bool large = gamma_is_large(z, prec);
    ball_set_si(r.base, 1);
    if (suits_factorials(halves, prec)) {
        by_factorials(r.num, halves, prec);
        ball_set_si(r.exponent, 0);
    } else if (!large && suits_series(exact, prec)) {
        gamma_by_series(r, exact, prec);
    } else if (large || !gamma_by_taylor(r, z, prec)) {
        by_stirling(r, z, prec);
    }
}
