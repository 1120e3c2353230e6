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

void arb_reference_tail(arb_t r, mpq_srcptr a, mpq_srcptr b, mpq_srcptr x, bool upper, slong bits) {
    arb_ptr v = _arb_vec_init(3);
    slong prec = bits + 32;
    do {
        ck_assert_msg(prec < 64 * (bits + 2000), "Arb gives no reference value");
        arb_from_mpq(v, a, prec);
        arb_from_mpq(v + 2, x, prec);
        if (b) {
            arb_from_mpq(v + 1, b, prec);
            if (upper) {
                arb_swap(v, v + 1);
                arb_sub_ui(v + 2, v + 2, 1, prec);
                arb_neg(v + 2, v + 2);
            }
            arb_hypgeom_beta_lower(r, v, v + 1, v + 2, 1, prec);
        } else {
            (upper ? arb_hypgeom_gamma_upper : arb_hypgeom_gamma_lower)(r, v, v + 2, 1, prec);
        }
        prec *= 2;
    } while (!arb_is_finite(r) || arb_rel_accuracy_bits(r) < bits);
    _arb_vec_clear(v, 3);
}
