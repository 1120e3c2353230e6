#include "sum/splitting.h"

#include "sum/matrix.h"

enum {
    LEAF_LIMBS = 24,   /* about where Karatsuba's product starts to pay */
    SPLIT_LIMBS = 160, /* registers shorter than this are best stepped directly */
    LEAST_BLOCK = 16,
};

/* Makes the matrix of the next `count` steps. */
static void matrix_init_steps(matrix *m, stepper *s, long count, wide_context *context) {
    mp_size_t exact_limbs = count * stepper_exact_growth(s) + 1;
    wide_context own = {exact_limbs < context->keep ? exact_limbs : context->keep, false};
    matrix_init_identity(m, s->r->variables, own.keep);
    if (count == 1 || count * stepper_growth(s) <= LEAF_LIMBS) {
        stepper_run(s, m->column, m->size, count, &own);
    } else {
        matrix first;
        matrix second;
        matrix_init_steps(&first, s, count / 2, &own);
        matrix_init_steps(&second, s, count - count / 2, &own);
        for (int j = 0; j < m->size; j++) {
            matrix_apply(&m->column[j], &second, first.column[j].value, &own);
        }
        matrix_clear(&first);
        matrix_clear(&second);
    }
    context->inexact |= own.inexact;
}

void splitting_run(stepper *s, registers *set, long count, wide_context *context) {
    /* Blocks about half as long as the registers beat a full tree. */
    long block = context->keep < SPLIT_LIMBS ? 0 : context->keep / (2 * stepper_growth(s));
    while (block >= LEAST_BLOCK && count >= LEAST_BLOCK) {
        long taken = count < block + block / 2 ? count : block;
        matrix steps;
        matrix_init_steps(&steps, s, taken, context);
        matrix_transform(set, &steps, context);
        matrix_clear(&steps);
        count -= taken;
    }
    stepper_run(s, set, 1, count, context);
}
