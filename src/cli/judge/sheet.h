/* Test cases as text: the lines of a CSV file, or the members of a JSON list. */
#ifndef TP_CLI_JUDGE_SHEET_H
#define TP_CLI_JUDGE_SHEET_H

#include "draw.h"

typedef struct {
    case_source source;
    long digits; /* of the further columns */
    bool decimal, json;
} sheet;

void sheet_add_header(buffer *out, const sheet *s);

/* Draws a case and adds it with its answers. On failure, adds nothing. */
bool sheet_add_case(buffer *out, const sheet *s, uint64_t number, tp_error *error);

void sheet_add_footer(buffer *out, const sheet *s);

#endif
