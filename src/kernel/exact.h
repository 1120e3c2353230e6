/* Tails that are exact, or a hair from something exact. No ball would ever separate them from a
   rounding boundary (docs/error-bounds.md, "exact-tails"). */
#ifndef TP_KERNEL_EXACT_H
#define TP_KERNEL_EXACT_H

#include "kernel/side.h"

/* False, with `tail` in any state, if the problem has no such form worth its cost. */
bool exact_tail(enclosure *tail, const tail_problem *problem, const sides *both, effort how);

#endif
