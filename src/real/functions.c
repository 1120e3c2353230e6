/* Roots, exponentials, logarithms and pi as reals. */
#include "real/formula.h"

static int solve_sqrt(number *r, const number *boundary, const number *y) {
    (void)y;
    number_mul(r, boundary, boundary);
    return number_sign(boundary) >= 0;
}

tp_real *tp_sqrt(tp_real *x) {
    static const operation root = {.name = "a square root",
                                   .domain = NEEDS_NONNEGATIVE,
                                   .unary = enclosure_sqrt,
                                   .quick_unary = quick_sqrt,
                                   .solve = solve_sqrt};
    return formula_new(&root, x, x);
}

static void enclose_exp2(enclosure *r, const enclosure *x, mpfr_prec_t prec) {
    enclosure_exp_base(r, x, 2, prec);
}

static void enclose_exp10(enclosure *r, const enclosure *x, mpfr_prec_t prec) {
    enclosure_exp_base(r, x, 10, prec);
}

static void enclose_log2(enclosure *r, const enclosure *x, mpfr_prec_t prec) {
    enclosure_log_base(r, x, 2, prec);
}

static void enclose_log10(enclosure *r, const enclosure *x, mpfr_prec_t prec) {
    enclosure_log_base(r, x, 10, prec);
}

static bool quick_power_of_2(quick_ball *r, const quick_ball *x) {
    quick_const_ln2(r);
    return quick_mul(r, x, r) && quick_exp(r, r);
}

static bool quick_power_of_10(quick_ball *r, const quick_ball *x) {
    quick_const_ln10(r);
    return quick_mul(r, x, r) && quick_exp(r, r);
}

static bool quick_divide_by(quick_ball *r, void (*constant)(quick_ball *)) {
    quick_ball divisor;
    constant(&divisor);
    return quick_div(r, r, &divisor);
}

static bool quick_log_to_2(quick_ball *r, const quick_ball *x) {
    return quick_log(r, x) && quick_divide_by(r, quick_const_ln2);
}

static bool quick_log_to_10(quick_ball *r, const quick_ball *x) {
    return quick_log(r, x) && quick_divide_by(r, quick_const_ln10);
}

static bool quick_log_complement_to_2(quick_ball *r, const quick_ball *x) {
    return quick_log_complement(r, x) && quick_divide_by(r, quick_const_ln2);
}

static bool quick_log_complement_to_10(quick_ball *r, const quick_ball *x) {
    return quick_log_complement(r, x) && quick_divide_by(r, quick_const_ln10);
}

enum { BASE_E, BASE_2, BASE_10 };

static const operation exponentials[] = {
    [BASE_E] = {.domain = NEEDS_BALL_RANGE, .unary = enclosure_exp, .quick_unary = quick_exp},
    [BASE_2] = {.domain = NEEDS_BALL_RANGE, .unary = enclose_exp2, .quick_unary = quick_power_of_2},
    [BASE_10] = {
        .domain = NEEDS_BALL_RANGE, .unary = enclose_exp10, .quick_unary = quick_power_of_10}};

static const operation logarithms[] = {
    [BASE_E] = {"a logarithm", NEEDS_NONNEGATIVE, enclosure_log, .quick_unary = quick_log,
                .near_one = enclosure_log1p, .quick_below_one = quick_log_complement},
    [BASE_2] = {"a logarithm", NEEDS_NONNEGATIVE, enclose_log2, .quick_unary = quick_log_to_2,
                .quick_below_one = quick_log_complement_to_2},
    [BASE_10] = {"a logarithm", NEEDS_NONNEGATIVE, enclose_log10, .quick_unary = quick_log_to_10,
                 .quick_below_one = quick_log_complement_to_10}};

static tp_real *logarithm(tp_real *x, int base) {
    tp_real *power = formula_operand(x, &exponentials[base]);
    return power ? tp_share(power) : formula_new(&logarithms[base], x, x);
}

tp_real *tp_exp(tp_real *x) { return formula_new(&exponentials[BASE_E], x, x); }

tp_real *tp_log(tp_real *x) { return logarithm(x, BASE_E); }

tp_real *real_exp_base(tp_real *x, unsigned base) {
    return formula_new(&exponentials[base == 2 ? BASE_2 : BASE_10], x, x);
}

tp_real *real_log_base(tp_real *x, unsigned base) {
    return logarithm(x, base == 2 ? BASE_2 : BASE_10);
}

static tp_status enclose_pi(enclosure *r, void *state, effort how, tp_error *error) {
    (void)state, (void)error;
    enclosure_set_si(r, 0);
    ball_const_pi(&r->factor, how.prec);
    return TP_OK;
}

static bool quick_pi(quick_ball *r, void *state, int bits) {
    (void)state, (void)bits;
    *r = (quick_ball){0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53, 0x1p-106, 0};
    return true;
}

tp_real *real_pi(void) {
    static const real_class pi = {.enclose = enclose_pi, .quick = quick_pi};
    return real_new(&pi, 0, 0);
}
