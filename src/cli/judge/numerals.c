#include "numerals.h"

#include <math.h>
#include <stdlib.h>

const option format_option = {
    .name = "format", .value = "NAME", .help = "binary32, binary64 (default) or binary128"};

static const float_format formats[] = {{"binary32", TP_BINARY32, 24, 127, 9},
                                       {"binary64", TP_BINARY64, 53, 1023, 17},
                                       {"binary128", TP_BINARY128, WIDEST_BITS, 16383, 36}};

const float_format *read_format(request *rounding, const request *r, tp_error *error) {
    const char *const names[] = {formats[0].name, formats[1].name, formats[2].name, NULL};
    int index = TP_BINARY64;
    if (!option_choice(&index, r, &format_option, names, error)) {
        return NULL;
    }
    if (r->rounds_inputs && index != TP_BINARY64) {
        fail(error, "--binary64 and --format %s exclude each other; keep one", names[index]);
        return NULL;
    }
    *rounding = *r;
    rounding->rounds_inputs = true;
    rounding->input_format = formats[index].id;
    return &formats[index];
}

/* WIDEST_BITS is a leading 1 and a whole number of hexadecimal digits. */
void add_hexadecimal(buffer *b, tp_real *x) {
    MPFR_DECL_INIT(value, WIDEST_BITS);
    tp_get_mpfr(value, x, MPFR_RNDN, NULL);
    buffer_add_string(b, mpfr_sgn(value) < 0 ? "-" : "");
    if (!mpfr_regular_p(value)) {
        buffer_add_string(b, mpfr_zero_p(value) ? "0x0p+0" : "inf");
        return;
    }
    char digits[WIDEST_BITS / 4 + 4];
    mpz_t mantissa;
    mpz_init(mantissa);
    long exponent = mpfr_get_z_2exp(mantissa, value) + WIDEST_BITS - 1;
    mpz_abs(mantissa, mantissa);
    mpz_get_str(digits, 16, mantissa);
    int places = (WIDEST_BITS - 1) / 4 - (int)(mpz_scan1(mantissa, 0) / 4);
    mpz_clear(mantissa);
    buffer_printf(b, "0x1%s%.*sp%+ld", places > 0 ? "." : "", places, digits + 1, exponent);
}

double numeral_log10(const char *text) {
    char mantissa[32] = "";
    size_t length = strcspn(text, "e");
    memcpy(mantissa, text, length < sizeof mantissa ? length : sizeof mantissa - 1);
    return log10(fabs(strtod(mantissa, NULL))) +
           (text[length] ? strtod(text + length + 1, NULL) : 0);
}
