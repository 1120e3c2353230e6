/* The logarithms of the Gamma and Beta functions. */
#include "gamma/gamma.h"
#include "gamma/parts.h"

/* The precision at which z ln z, for z < 2^size, has an absolute error of about 2^-prec. */
static mpfr_prec_t widen(mpfr_prec_t prec, long size) {
    return prec + larger(size, bit_length(prec)) + bit_length(larger(labs(size), 32)) + 4;
}

static void log_gamma_ball(ball *r, const ball *z, mpfr_prec_t prec) {
    mpfr_prec_t wide = widen(prec, ball_magnitude(z));
    ball num, den;
    ball_inits(&num, &den, NULL);
    ball_set_si(&num, 1);
    ball_set_si(&den, 1);
    gamma_factors(&num, &den, r, z, prec + 4);
    ball_div(&num, &num, &den, prec + 4);
    ball_log(&num, &num, prec + 4 + bit_length(ball_magnitude(&num)));
    ball_add(r, r, &num, wide);
    ball_clears(&num, &den, NULL);
}

void log_gamma(ball *r, mpq_srcptr z, mpfr_prec_t prec) {
    ball value;
    ball_init(&value);
    ball_set_q(&value, z, widen(prec, rational_magnitude(z)));
    log_gamma_ball(r, &value, prec);
    ball_clear(&value);
}

void log_beta(ball *r, mpq_srcptr a, mpq_srcptr b, mpfr_prec_t prec) {
    mpfr_prec_t wide =
        larger(widen(prec, rational_magnitude(a)), widen(prec, rational_magnitude(b)));
    ball sum, part;
    ball_inits(&sum, &part, NULL);
    log_gamma(r, a, prec + 2);
    log_gamma(&part, b, prec + 2);
    ball_add(r, r, &part, wide);
    ball_set_q(&sum, a, wide);
    ball_add_q(&sum, &sum, b, wide);
    log_gamma_ball(&part, &sum, prec + 2);
    ball_sub(r, r, &part, wide);
    ball_clears(&sum, &part, NULL);
}

/* r -= z ln z - z + ln(2 pi / z) / 2. */
static void subtract_stirling_formula(ball *r, const ball *z, mpfr_prec_t prec) {
    ball part;
    ball_init(&part);
    ball_log(&part, z, prec);
    ball_add_si(&part, &part, -1, prec);
    ball_mul(&part, &part, z, prec);
    ball_sub(r, r, &part, prec);
    ball_const_pi(&part, prec);
    ball_mul_2exp(&part, &part, 1);
    ball_div(&part, &part, z, prec);
    ball_log(&part, &part, prec);
    ball_mul_2exp(&part, &part, -1);
    ball_sub(r, r, &part, prec);
    ball_clear(&part);
}

void stirling_remainder(ball *r, mpq_srcptr z, mpfr_prec_t prec) {
    mpfr_prec_t wide = widen(prec, smaller(rational_magnitude(z), 64));
    ball value;
    ball_init(&value);
    ball_set_q(&value, z, wide);
    if (gamma_is_large(&value, prec)) {
        stirling_series(r, &value, prec);
    } else {
        log_gamma_ball(r, &value, prec);
        subtract_stirling_formula(r, &value, wide);
    }
    ball_clear(&value);
}
