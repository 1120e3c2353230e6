/* The error of Stirling's formula, from Arb's ln Gamma. */
#ifndef TP_TESTS_GAMMA_REMAINDER_H
#define TP_TESTS_GAMMA_REMAINDER_H

#include "../support/reference.h"

static inline void arb_stirling_remainder(arb_t r, const arb_t z, slong prec) {
    arb_t part;
    arb_init(part);
    arb_lgamma(r, z, prec);
    arb_add(r, r, z, prec);
    arb_log(part, z, prec);
    arb_submul(r, part, z, prec);
    arb_const_pi(part, prec);
    arb_mul_2exp_si(part, part, 1);
    arb_div(part, part, z, prec);
    arb_sqrt(part, part, prec);
    arb_log(part, part, prec);
    arb_sub(r, r, part, prec);
    arb_clear(part);
}

#endif
