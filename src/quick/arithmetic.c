/* Arithmetic on quick balls: spans, with the exponents kept apart. */
#include "quick/elementary.h"

FUSED static bool add(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    if (x->hi == 0 && x->rad == 0) { /* the exponent of 0 means nothing */
        *r = *y;
        return true;
    }
    if (y->hi == 0 && y->rad == 0) {
        *r = *x;
        return true;
    }
    long x_exp, y_exp;
    span s = span_load(&x_exp, x), t = span_load(&y_exp, y);
    long exp = x_exp > y_exp ? x_exp : y_exp;
    return span_store(r, span_add(span_shift(s, x_exp - exp), span_shift(t, y_exp - exp)), exp);
}

FUSED static bool multiply(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    long x_exp, y_exp;
    span s = span_load(&x_exp, x), t = span_load(&y_exp, y);
    return span_store(r, span_mul(s, t), x_exp + y_exp);
}

FUSED static bool divide(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    long x_exp, y_exp;
    span s = span_load(&x_exp, x), t = span_load(&y_exp, y);
    return span_store(r, span_div(s, t), x_exp - y_exp);
}

FUSED static bool square_root(quick_ball *r, const quick_ball *x) {
    long exp;
    span s = span_load(&exp, x);
    int odd = exp % 2 != 0;
    return span_store(r, span_sqrt(span_scale(s, 1 + odd)), (exp - odd) / 2);
}

FUSED static bool exponential(quick_ball *r, const quick_ball *x) {
    long exp;
    span s = span_load(&exp, x);
    s = span_exp(&exp, span_shift(s, exp));
    return span_store(r, s, exp);
}

FUSED static bool logarithm(quick_ball *r, const quick_ball *x) {
    long exp;
    span s = span_load(&exp, x);
    return span_store(r, span_log(s, exp), 0);
}

FUSED static bool log_complement(quick_ball *r, const quick_ball *x) {
    long exp;
    span s = span_neg(span_load(&exp, x)), t = span_shift(s, exp);
    if (!(fabs(t.mid.hi) <= NEAR_ZERO)) {
        return span_store(r, span_log1p(t), 0);
    }
    span ratio = span_add_d(span_neg(span_mul(log_gap_ratio(t), t)), 1); /* ln(1 + t) / t */
    return span_store(r, span_mul(s, ratio), exp);
}

bool quick_add(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    return quick_usable() && add(r, x, y);
}

bool quick_sub(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    return quick_add(r, x, &(quick_ball){-y->hi, -y->lo, y->rad, y->exp});
}

bool quick_mul(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    return quick_usable() && multiply(r, x, y);
}

bool quick_div(quick_ball *r, const quick_ball *x, const quick_ball *y) {
    return quick_usable() && quick_sign(y) != 0 && divide(r, x, y);
}

bool quick_sqrt(quick_ball *r, const quick_ball *x) {
    return quick_usable() && quick_sign(x) > 0 && square_root(r, x);
}

bool quick_exp(quick_ball *r, const quick_ball *x) { return quick_usable() && exponential(r, x); }

bool quick_log(quick_ball *r, const quick_ball *x) {
    return quick_usable() && quick_sign(x) > 0 && logarithm(r, x);
}

bool quick_log_complement(quick_ball *r, const quick_ball *x) {
    return quick_usable() && log_complement(r, x);
}

bool quick_hides_complement(const quick_ball *x, int bits) {
    return x->exp == 0 && fabs(1 - x->hi) < 0x1p-20 &&
           x->rad > fabs((1 - x->hi) - x->lo) * power_of_two(-clamp_bits(bits) - 8);
}

void quick_const_ln2(quick_ball *r) { *r = (quick_ball){quick_ln2.hi, quick_ln2.lo, 0x1p-106, 0}; }

void quick_const_ln10(quick_ball *r) {
    *r = (quick_ball){quick_ln10.hi, quick_ln10.lo, 0x1p-104, 0};
}

int quick_sign(const quick_ball *x) {
    if (!(fabs(x->hi) * (1 - 0x1p-50) > x->rad)) {
        return 0;
    }
    return x->hi > 0 ? 1 : -1;
}
