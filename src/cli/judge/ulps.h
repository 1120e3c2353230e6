/* How far one result is from the truth, in units in the last place. */
#ifndef TP_CLI_JUDGE_ULPS_H
#define TP_CLI_JUDGE_ULPS_H

#include "numerals.h"

typedef enum { NO_FAULT, FALSE_ZERO, NOT_A_NUMBER, INFINITE, MISSING, FAULTS } fault;

/* An error is rounded to hundredths below 1, and to three digits from there up to 1e40. Each value
   that can come of that is a step, in order; then come all larger errors, and infinite ones. */
enum {
    HALF_ULP_STEP = 50,
    STEPS_BELOW_ONE = 100,
    STEPS_A_DECADE = 900,
    DECADES = 40,
    LARGER_STEP = STEPS_BELOW_ONE + DECADES * STEPS_A_DECADE,
    INFINITE_STEP,
    STEPS
};

typedef struct {
    char text[24];
} step_text;

step_text step_as_text(int step);
double step_value(int step); /* of a finite one */

typedef struct {
    tp_real *ulps; /* the caller's to free */
    int step;
    fault fault;
    bool correctly_rounded;
} deviation;

/* The fault of a cell that holds no number, or NO_FAULT. */
fault fault_of_cell(const char *cell);

/* `got` is a number of the format, or NULL with the fault that is why. */
bool measure_deviation(deviation *d, tp_real *got, fault absence, tp_real *truth,
                       const float_format *format, tp_error *error);

#endif
