#include "bayes/rational.h"

void rational_mul_2exp(mpq_t r, mpq_srcptr x, long exp) {
    if (exp >= 0) {
        mpq_mul_2exp(r, x, (mp_bitcnt_t)exp);
    } else {
        mpq_div_2exp(r, x, (mp_bitcnt_t)-exp);
    }
}

/* Every factor of the numerator is prime to the denominator, so nothing needs reducing. */
void rational_rising(mpq_t r, mpq_srcptr x, unsigned long n) {
    mpq_t factor;
    mpq_init(factor);
    mpq_set(factor, x);
    mpz_set_ui(mpq_numref(r), 1);
    for (unsigned long i = 0; i < n; i++) {
        mpz_mul(mpq_numref(r), mpq_numref(r), mpq_numref(factor));
        rational_add_si(factor, factor, 1);
    }
    mpz_pow_ui(mpq_denref(r), mpq_denref(factor), n);
    mpq_clear(factor);
}

bool rational_is_count(unsigned long *count, mpq_srcptr x, unsigned long most) {
    if (!rational_is_integer(x) || mpq_sgn(x) < 0 || mpz_cmp_ui(mpq_numref(x), most) > 0) {
        return false;
    }
    *count = mpz_get_ui(mpq_numref(x));
    return true;
}

/* mpz_get_d_2exp truncates, so the numerator is at most one unit too small. */
bound rational_bound(mpq_srcptr x) {
    long top, bottom;
    double num = fabs(mpz_get_d_2exp(&top, mpq_numref(x)));
    double den = mpz_get_d_2exp(&bottom, mpq_denref(x));
    return bound_mul_2exp(bound_from_d(num / den * (1 + 0x1p-49)), top - bottom);
}

void rational_log(ball *r, mpq_srcptr x, mpfr_prec_t prec) {
    ball_set_q(r, x, prec);
    ball_log(r, r, prec);
}

void rational_hull(ball *r, mpq_srcptr low, mpq_srcptr high, mpfr_prec_t prec) {
    ball other;
    ball_init(&other);
    ball_set_q(r, low, prec);
    ball_set_q(&other, high, prec);
    ball_hull(r, r, &other, prec);
    ball_clear(&other);
}

void log_of_enclosure(ball *r, const enclosure *x, mpfr_prec_t prec) {
    enclosure logarithm;
    enclosure_init(&logarithm);
    enclosure_log(&logarithm, x, prec);
    enclosure_get_ball(r, &logarithm, prec);
    enclosure_clear(&logarithm);
}

void rational_set_short(mpq_t r, bound size) {
    mpq_set_d(r, floor(16 * size.man));
    rational_mul_2exp(r, r, size.exp - 4);
}
