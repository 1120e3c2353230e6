/* Tails such as 10^-2.5, which are irrational and yet have a rational logarithm. An enclosure
   cannot show that, so they are made as powers, which the logarithm then undoes. */
#include "dist/parts.h"

/* Sets power to the logarithm of the tail x^a or (1-x)^b, if it is rational; returns the base. */
static unsigned find_logarithm(mpq_t power, const tail_problem *problem) {
    number distance;
    number_init(&distance);
    (problem->upper ? rational_complement : mpq_set)(distance.q, problem->x);
    unsigned base = number_log(mpq_numref(power), &distance, 2)    ? 2
                    : number_log(mpq_numref(power), &distance, 10) ? 10
                                                                   : 0;
    mpq_mul(power, power, problem->upper ? problem->b : problem->a);
    number_clear(&distance);
    return base;
}

tp_real *tail_as_power(const tail_problem *problem, bool doubled) {
    if (!problem->b || !rational_is_one(problem->upper ? problem->a : problem->b) ||
        rational_is_integer(problem->upper ? problem->b : problem->a)) {
        return NULL;
    }
    mpq_t power;
    mpq_init(power);
    unsigned base = find_logarithm(power, problem);
    rational_add_si(power, power, doubled);
    tp_real *tail = NULL;
    if (doubled ? base == 2 && mpq_sgn(power) <= 0 : base != 0) {
        tp_real *logarithm = tp_from_mpq(power);
        tail = real_exp_base(logarithm, base);
        tp_free(logarithm);
    }
    mpq_clear(power);
    return tail;
}
