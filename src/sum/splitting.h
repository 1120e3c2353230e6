/* Binary splitting: many short steps at once, as one matrix with long entries. */
#ifndef TP_SUM_SPLITTING_H
#define TP_SUM_SPLITTING_H

#include "sum/stepper.h"

/* As stepper_run on one set of registers, and quicker where they are much longer than the
   factors. */
void splitting_run(stepper *s, registers *set, long count, wide_context *context);

#endif
