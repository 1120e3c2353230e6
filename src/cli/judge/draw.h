/* Drawing test cases. Each depends only on the seed and its own number, and is made with integers
   and correctly rounded operations, so it is the same on every machine. */
#ifndef TP_CLI_JUDGE_DRAW_H
#define TP_CLI_JUDGE_DRAW_H

#include "family.h"
#include "numerals.h"

#include <stdint.h>

typedef struct {
    const family *family;
    const float_format *format;
    uint64_t seed;
    const char *names[FAMILY_PARAMETERS];
    size_t count;      /* of parameters */
    const char *fixed; /* the words of the one member to draw points for, or NULL */
} case_source;

typedef struct {
    tp_dist *dist;
    tp_real *point;
} test_case;

/* Call case_free even after a failure. */
bool draw_case(test_case *c, const case_source *from, uint64_t number, tp_error *error);
void case_free(test_case *c);

#endif
