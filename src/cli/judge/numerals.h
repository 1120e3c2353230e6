/* Binary formats, and numbers as the judging commands write and measure them. */
#ifndef TP_CLI_JUDGE_NUMERALS_H
#define TP_CLI_JUDGE_NUMERALS_H

#include "cli/buffer.h"
#include "cli/request.h"

typedef struct {
    const char *name;
    tp_binary_format id;
    long bits;
    long emax;   /* normal numbers run from 2^(1 - emax) to just under 2^(emax + 1) */
    long digits; /* enough to read any of its numbers back */
} float_format;

enum { WIDEST_BITS = 113 };

extern const option format_option;

/* The request's --format. `rounding` becomes a copy of the request that rounds its inputs to it. */
const float_format *read_format(request *rounding, const request *r, tp_error *error);

/* A number of some binary format, as C's %a writes a normal one. */
void add_hexadecimal(buffer *b, tp_real *x);

/* log10 of the size of a number that tp_format wrote, even one beyond a double's range. */
double numeral_log10(const char *text);

#endif
