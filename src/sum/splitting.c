#include "sum/splitting.h"

#include "base/memory.h"

enum {
    LEAF_LIMBS = 24,   /* about where Karatsuba's product starts to pay */
    SPLIT_LIMBS = 160, /* registers shorter than this are best stepped directly */
};

/* Column j is what some steps make of the j-th unit vector. */
typedef struct {
    registers column[RECURRENCE_MAX_VARIABLES];
    mp_limb_t *limbs;
    size_t bytes;
} matrix;

static void matrix_init_identity(matrix *m, int size, mp_size_t keep) {
    m->bytes = (size_t)(size * registers_size(keep)) * sizeof(mp_limb_t);
    m->limbs = memory_new(m->bytes);
    for (int j = 0; j < size; j++) {
        unsigned long unit[RECURRENCE_MAX_VARIABLES] = {0};
        unit[j] = 1;
        registers_init(&m->column[j], m->limbs + j * registers_size(keep), keep, unit, size);
    }
}

static void matrix_clear(matrix *m) { memory_free(m->limbs, m->bytes); }

/* r = m x, where x lies outside r's rooms. */
static void matrix_apply(registers *r, const matrix *m, const wide *x, int size,
                         wide_context *context) {
    for (int i = 0; i < size; i++) {
        wide sum = wide_mul(r->room[i], x[0], m->column[0].value[i], context);
        for (int j = 1; j < size; j++) {
            wide term = wide_mul(r->spare[0], x[j], m->column[j].value[i], context);
            sum = wide_add(r->room[i], sum, term, context);
        }
        r->value[i] = sum;
    }
}

/* Makes the matrix of the next `count` steps. */
static void matrix_init_steps(matrix *m, stepper *s, long count, wide_context *context) {
    int size = s->r->variables;
    mp_size_t exact_limbs = count * stepper_exact_growth(s) + 1;
    wide_context own = {exact_limbs < context->keep ? exact_limbs : context->keep, false};
    matrix_init_identity(m, size, own.keep);
    if (count == 1 || count * stepper_growth(s) <= LEAF_LIMBS) {
        stepper_run(s, m->column, size, count, &own);
    } else {
        matrix first;
        matrix second;
        matrix_init_steps(&first, s, count / 2, &own);
        matrix_init_steps(&second, s, count - count / 2, &own);
        for (int j = 0; j < size; j++) {
            matrix_apply(&m->column[j], &second, first.column[j].value, size, &own);
        }
        matrix_clear(&first);
        matrix_clear(&second);
    }
    context->inexact |= own.inexact;
}

static void run_block(stepper *s, registers *set, long count, wide_context *context) {
    int size = s->r->variables;
    size_t bytes = (size_t)(size * context->keep) * sizeof(mp_limb_t);
    mp_limb_t *limbs = memory_new(bytes);
    wide before[RECURRENCE_MAX_VARIABLES] = {0};
    for (int i = 0; i < size; i++) {
        wide value = wide_cut(set->value[i], context);
        before[i] = (wide){limbs + i * context->keep, value.size, value.exp};
        for (mp_size_t k = 0; k < value.size; k++) {
            before[i].limbs[k] = value.limbs[k];
        }
    }
    matrix block;
    matrix_init_steps(&block, s, count, context);
    matrix_apply(set, &block, before, size, context);
    matrix_clear(&block);
    memory_free(limbs, bytes);
}

void splitting_run(stepper *s, registers *set, long count, wide_context *context) {
    /* Blocks about half as long as the registers beat a full tree. */
    long block = context->keep < SPLIT_LIMBS ? 0 : context->keep / (2 * stepper_growth(s));
    while (block >= 16 && count >= 16) {
        long taken = count < block + block / 2 ? count : block;
        run_block(s, set, taken, context);
        count -= taken;
    }
    stepper_run(s, set, 1, count, context);
}
