/* The algebraic operations (docs/error-bounds.md, "balls"). */
#include "ball/midpoint.h"

typedef int midpoint_operation(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
typedef void ball_operation(ball *, const ball *, const ball *, mpfr_prec_t);

static inline void apply(ball *r, midpoint_operation *operation, const ball *x, const ball *y,
                         bound rad, mpfr_prec_t prec) {
    ball spare, *result = result_open(r, r == x || r == y, &spare, prec);
    result_close(r, result, operation(result->mid, x->mid, y->mid, MPFR_RNDN), rad);
}

void ball_neg(ball *r, const ball *x) {
    ball_set(r, x);
    mpfr_neg(r->mid, r->mid, MPFR_RNDN);
}

void ball_abs(ball *r, const ball *x) {
    ball_set(r, x);
    mpfr_abs(r->mid, r->mid, MPFR_RNDN);
}

void ball_mul_2exp(ball *r, const ball *x, long exp) {
    ball_set(r, x);
    midpoint_finish(r, mpfr_mul_2si(r->mid, r->mid, exp, MPFR_RNDN), bound_mul_2exp(r->rad, exp));
}

void ball_add(ball *r, const ball *x, const ball *y, mpfr_prec_t prec) {
    apply(r, mpfr_add, x, y, bound_add(x->rad, y->rad), prec);
}

void ball_sub(ball *r, const ball *x, const ball *y, mpfr_prec_t prec) {
    apply(r, mpfr_sub, x, y, bound_add(x->rad, y->rad), prec);
}

void ball_mul(ball *r, const ball *x, const ball *y, mpfr_prec_t prec) {
    bound rad = bound_zero();
    if (!ball_is_exact(x))
        rad = bound_mul(x->rad, ball_bound(y));
    if (!ball_is_exact(y))
        rad = bound_add(rad, bound_mul(y->rad, bound_from_mpfr(x->mid)));
    apply(r, mpfr_mul, x, y, rad, shorter(prec, mpfr_get_prec(x->mid) + mpfr_get_prec(y->mid)));
}

void ball_div(ball *r, const ball *x, const ball *y, mpfr_prec_t prec) {
    bound rad = x->rad;
    if (!ball_is_exact(y)) {
        bound quotient = bound_div(bound_from_mpfr(x->mid), bound_from_mpfr_down(y->mid));
        rad = bound_add(rad, bound_mul(quotient, y->rad));
    }
    apply(r, mpfr_div, x, y, bound_div(rad, ball_bound_down(y)), prec);
}

void ball_addmul(ball *r, const ball *x, const ball *y, mpfr_prec_t prec) {
    ball product;
    ball_init(&product);
    ball_mul(&product, x, y, prec);
    ball_add(r, r, &product, prec);
    ball_clear(&product);
}

static void with_si(ball *r, ball_operation *operation, const ball *x, long y, mpfr_prec_t prec) {
    ball operand; /* one limb: nothing to clear */
    ball_init(&operand);
    ball_set_si(&operand, y);
    operation(r, x, &operand, prec);
}

void ball_add_si(ball *r, const ball *x, long y, mpfr_prec_t prec) {
    with_si(r, ball_add, x, y, prec);
}

void ball_mul_si(ball *r, const ball *x, long y, mpfr_prec_t prec) {
    with_si(r, ball_mul, x, y, prec);
}

void ball_div_si(ball *r, const ball *x, long y, mpfr_prec_t prec) {
    with_si(r, ball_div, x, y, prec);
}

static void with_z(ball *r, ball_operation *operation, const ball *x, mpz_srcptr y,
                   mpfr_prec_t prec) {
    ball operand;
    ball_init(&operand);
    ball_set_z(&operand, y, prec + 8);
    operation(r, x, &operand, prec);
    ball_clear(&operand);
}

void ball_mul_z(ball *r, const ball *x, mpz_srcptr y, mpfr_prec_t prec) {
    with_z(r, ball_mul, x, y, prec);
}

void ball_div_z(ball *r, const ball *x, mpz_srcptr y, mpfr_prec_t prec) {
    with_z(r, ball_div, x, y, prec);
}

void ball_add_q(ball *r, const ball *x, mpq_srcptr y, mpfr_prec_t prec) {
    ball operand;
    ball_init(&operand);
    ball_set_q(&operand, y, prec + 8);
    ball_add(r, x, &operand, prec);
    ball_clear(&operand);
}

void ball_mul_q(ball *r, const ball *x, mpq_srcptr y, mpfr_prec_t prec) {
    mp_bitcnt_t twos = mpz_scan1(mpq_denref(y), 0);
    if (twos + 1 == mpz_sizeinbase(mpq_denref(y), 2)) {
        ball_mul_z(r, x, mpq_numref(y), prec);
        ball_mul_2exp(r, r, -(long)twos);
    } else {
        ball_mul_z(r, x, mpq_numref(y), prec + 8);
        ball_div_z(r, r, mpq_denref(y), prec);
    }
}

void ball_pow_ui(ball *r, const ball *x, unsigned long n, mpfr_prec_t prec) {
    if (n == 0) {
        ball_set_si(r, 1);
        return;
    }
    int top = 63 - __builtin_clzl(n);
    mpfr_prec_t wide = prec + top + 2;
    ball power;
    ball_init(&power);
    ball_set_round(&power, x, wide);
    for (int bit = top - 1; bit >= 0; bit--) {
        ball_mul(&power, &power, &power, wide);
        if (n >> bit & 1)
            ball_mul(&power, &power, x, wide);
    }
    ball_set_round(r, &power, prec);
    ball_clear(&power);
}
