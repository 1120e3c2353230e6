#include "ulps.h"

#include "cli/table/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

/* The truth is first found this much finer than an ulp, which nearly always settles the rest. */
enum { GUARD_BITS = 11, STEP_DIGITS = 3 };

static int step_decade(int step) {
    return step < STEPS_BELOW_ONE ? 0 : (step - STEPS_BELOW_ONE) / STEPS_A_DECADE;
}

static int step_hundredths(int step) { return step - step_decade(step) * STEPS_A_DECADE; }

double step_value(int step) { return step_hundredths(step) * pow(10, step_decade(step) - 2); }

step_text step_as_text(int step) {
    step_text s = {"inf"};
    int decade = step_decade(step);
    if (step == LARGER_STEP) {
        snprintf(s.text, sizeof s.text, ">1e+%d", DECADES);
    } else if (step < LARGER_STEP && decade < STEP_DIGITS) {
        snprintf(s.text, sizeof s.text, "%.*f", 2 - decade, step_value(step));
    } else if (step < LARGER_STEP) {
        snprintf(s.text, sizeof s.text, "%.2e", step_value(step));
    }
    return s;
}

/* From what tp_format makes of a number of at least 1: 1.23, 12.3, 123. or 1.23e+03. */
static int step_of_text(const char *text) {
    const char *exponent = strchr(text, 'e');
    long decade = exponent ? strtol(exponent + 1, NULL, 10) : (long)strcspn(text, ".") - 1;
    int hundredths = 0;
    for (const char *c = text; *c && c != exponent; c++) {
        hundredths = *c == '.' ? hundredths : 10 * hundredths + (*c - '0');
    }
    return decade < DECADES ? hundredths + (int)decade * STEPS_A_DECADE : LARGER_STEP;
}

static int step_of_large(tp_real *x, tp_error *error) {
    char *text = tp_format(x, STEP_DIGITS, MPFR_RNDN, error);
    int step = text ? step_of_text(text) : LARGER_STEP;
    tp_free_string(text);
    return step;
}

/* Three digits of 1 + x are the hundredths of x, while x is below 9. */
static int step_of(tp_real *ulps, tp_error *error) {
    tp_real *one = tp_from_si(1), *more = tp_add(ulps, one);
    int step = step_of_large(more, error);
    tp_free(more);
    tp_free(one);
    return step < STEPS_BELOW_ONE + STEPS_A_DECADE ? step - STEPS_BELOW_ONE
                                                   : step_of_large(ulps, error);
}

/* C libraries print nan, -nan, NaN, nan(ind) and more. */
fault fault_of_cell(const char *cell) {
    if (strncasecmp(cell + (*cell == '-' || *cell == '+'), "nan", 3) == 0) {
        return NOT_A_NUMBER;
    }
    return is_missing(cell) ? MISSING : NO_FAULT;
}

/* The ulp is that of the truth's own binade, which rounding towards 0 keeps. Zero and subnormals
   have that of the least normal numbers, and an overflow that of the greatest. */
static tp_real *in_ulps(tp_real *got, tp_real *truth, mpfr_srcptr cut, const float_format *format) {
    long binade = mpfr_zero_p(cut) ? -format->emax : mpfr_get_exp(cut) - 1;
    binade = binade > format->emax ? format->emax : binade;
    binade = binade < 1 - format->emax ? 1 - format->emax : binade;
    MPFR_DECL_INIT(power, 2);
    mpfr_set_ui_2exp(power, 1, format->bits - 1 - binade, MPFR_RNDN);
    tp_real *scale = tp_from_mpfr(power), *difference = tp_sub(truth, got);
    tp_real *scaled = tp_mul(difference, scale), *ulps = tp_abs(scaled);
    tp_free(scaled);
    tp_free(difference);
    tp_free(scale);
    return ulps;
}

static bool is_nearest(tp_real *got, tp_real *truth, const float_format *format, tp_error *error) {
    tp_real *nearest = tp_round_binary(truth, format->id, MPFR_RNDN, error);
    int sign = 1;
    tp_compare(&sign, got, nearest, error);
    tp_free(nearest);
    return sign == 0;
}

static void set_finite(deviation *d, tp_real *got, tp_real *truth, mpfr_srcptr cut,
                       const float_format *format, tp_error *error) {
    d->ulps = in_ulps(got, truth, cut, format);
    d->step = step_of(d->ulps, error);
    d->correctly_rounded = d->step < HALF_ULP_STEP ||
                           (d->step == HALF_ULP_STEP && is_nearest(got, truth, format, error));
}

/* An infinity is either what the truth rounds to, or infinitely wrong. */
static void set_infinite(deviation *d, bool is_right) {
    d->ulps = tp_from_d(is_right ? 0 : INFINITY);
    d->step = is_right ? 0 : INFINITE_STEP;
    d->correctly_rounded = is_right;
}

bool measure_deviation(deviation *d, tp_real *got, fault absence, tp_real *truth,
                       const float_format *format, tp_error *error) {
    *d = (deviation){.fault = absence};
    if (!got) {
        set_infinite(d, false);
        return true;
    }
    MPFR_DECL_INIT(result, 2);
    mpfr_t cut;
    mpfr_init2(cut, format->bits + GUARD_BITS);
    tp_get_mpfr(result, got, MPFR_RNDZ, error);
    tp_get_mpfr(cut, truth, MPFR_RNDZ, error);
    if (mpfr_number_p(result) && mpfr_number_p(cut)) {
        set_finite(d, got, truth, cut, format, error);
    } else if (error->status == TP_OK) {
        set_infinite(d, is_nearest(got, truth, format, error));
    }
    if (!d->correctly_rounded && !mpfr_regular_p(result)) {
        d->fault = mpfr_zero_p(result) ? FALSE_ZERO : INFINITE;
    }
    mpfr_clear(cut);
    return error->status == TP_OK;
}
