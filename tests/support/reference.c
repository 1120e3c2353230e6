#include "reference.h"

#include <check.h>
#include <math.h>

void arb_from_mpq(arb_t r, mpq_srcptr x, slong prec) {
    fmpq_t q;
    fmpq_init(q);
    fmpq_set_mpq(q, x);
    arb_set_fmpq(r, q, prec);
    fmpq_clear(q);
}

void arb_from_mpfr(arb_t r, mpfr_srcptr x) {
    arb_zero(r);
    arf_set_mpfr(arb_midref(r), x);
}

void arb_from_ball(arb_t r, const ball *x) {
    if (!isfinite(x->rad.man)) {
        arb_zero_pm_inf(r);
        return;
    }
    arb_from_mpfr(r, x->mid);
    mag_set_d(arb_radref(r), x->rad.man);
    mag_mul_2exp_si(arb_radref(r), arb_radref(r), x->rad.exp);
}

static void acb_from_mpq(acb_t r, mpq_srcptr x, slong prec) {
    acb_zero(r);
    arb_from_mpq(acb_realref(r), x, prec);
}

static void one_minus(acb_t x, slong prec) {
    acb_sub_ui(x, x, 1, prec);
    acb_neg(x, x);
}

/* x^a e^-x M(1, a + 1, x)/Gamma(a + 1), by Kummer's series. */
static void lower_gamma(acb_t r, const acb_t a, const acb_t x, slong prec) {
    acb_ptr v = _acb_vec_init(2);
    acb_one(v);
    acb_add_ui(v + 1, a, 1, prec);
    acb_hypgeom_m_1f1(r, v, v + 1, x, 1, prec);
    acb_log(v, x, prec);
    acb_mul(v, v, a, prec);
    acb_sub(v, v, x, prec);
    acb_exp(v, v, prec);
    acb_mul(r, r, v, prec);
    _acb_vec_clear(v, 2);
}

/* Steers clear of the functions that fall back on a slow integration. */
static void try_tail(acb_t r, mpq_srcptr a, mpq_srcptr b, mpq_srcptr x, bool upper, slong prec) {
    acb_ptr v = _acb_vec_init(3);
    acb_from_mpq(v, a, prec);
    acb_from_mpq(v + 2, x, prec);
    if (b) {
        bool mirrored = mpq_cmp_ui(x, 1, 2) > 0;
        acb_from_mpq(v + 1, b, prec);
        if (mirrored) {
            acb_swap(v, v + 1);
            one_minus(v + 2, prec);
        }
        acb_hypgeom_beta_lower(r, v, v + 1, v + 2, 1, prec);
        if (mirrored != upper) {
            one_minus(r, prec);
        }
    } else if (mpq_get_d(x) < 4 * mpq_get_d(a) + 500) {
        lower_gamma(r, v, v + 2, prec);
        if (upper) {
            one_minus(r, prec);
        }
    } else {
        (upper ? acb_hypgeom_gamma_upper : acb_hypgeom_gamma_lower)(r, v, v + 2, 1, prec);
    }
    _acb_vec_clear(v, 3);
}

void arb_reference_tail(arb_t r, mpq_srcptr a, mpq_srcptr b, mpq_srcptr x, bool upper, slong bits) {
    acb_t tail;
    acb_init(tail);
    slong prec = bits + 32;
    do {
        ck_assert_msg(prec < 64 * (bits + 2000), "Arb gives no reference value");
        try_tail(tail, a, b, x, upper, prec);
        arb_set(r, acb_realref(tail));
        prec *= 2;
    } while (!arb_is_finite(r) || arb_rel_accuracy_bits(r) < bits);
    acb_clear(tail);
}
