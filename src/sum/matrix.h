/* Several steps of a recurrence as one matrix. */
#ifndef TP_SUM_MATRIX_H
#define TP_SUM_MATRIX_H

#include "sum/stepper.h"

/* Column j is what the steps make of the j-th unit vector. */
typedef struct {
    int size;
    registers column[RECURRENCE_MAX_VARIABLES];
    mp_limb_t *limbs;
    size_t bytes;
} matrix;

void matrix_init_identity(matrix *m, int size, mp_size_t keep);
void matrix_clear(matrix *m);

/* r = m x, where x lies outside r's rooms and its first spare one. */
void matrix_apply(registers *r, const matrix *m, const wide *x, wide_context *context);

/* set = m set. */
void matrix_transform(registers *set, const matrix *m, wide_context *context);

#endif
