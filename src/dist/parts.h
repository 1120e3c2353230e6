/* What the descriptors are built from. */
#ifndef TP_DIST_PARTS_H
#define TP_DIST_PARTS_H

#include "dist/dist.h"

/* A distribution whose parameters are yet to be set; dist_complete is the last step. */
tp_dist *dist_blank(const dist_class *kind);
void dist_complete(tp_dist *dist);

/* The kind with that name, or NULL and an error that lists the names. */
const dist_class *dist_find(const char *name, tp_error *error);

long dist_input_bits(const tp_dist *dist);

/* Where x lies in the support of a continuous distribution: -1 at or below its bottom, 1 at or
   above its top, 0 inside. */
int dist_link_locate(const dist_link *link, mpq_srcptr x);

/* The support of a folded link. */
void support_whole_line(number *low, number *high, const tp_dist *dist);

/* Where k lies: -1 below the support, 0 in it and below its top, 1 at or above its top. */
int dist_count_locate(const tp_dist *dist, mpz_srcptr k);

/* dist_tail at an exact point, plain or infinite, which the result shares. */
tp_real *dist_tail_at(tp_dist *dist, tp_side side, tp_real *point);

/* The tail, or if `doubled` its two-sided value, where that is 2 or 10 to a power that need not be
   an integer; else NULL. */
tp_real *tail_as_power(const tail_problem *problem, bool doubled);

/* The problem's prefactor over `divisor`, and if `over_complement` over 1 - x too. */
tp_real *density_from_prefactor(const tail_problem *problem, mpq_srcptr divisor,
                                bool over_complement);

/* On entry values[j] is m_(j+1)/m_j, for the moments m of a distribution, or if `factorial` its
   factorial moments. On return it is the cumulant of order j + 1. */
void cumulants_from_moment_ratios(mpq_t *values, size_t count, bool factorial);

/* The cumulants of the sum of `copies` variables with the given mean m and variance m + sign m^2:
   Bernoulli if sign is -1, geometric if it is 1. */
void cumulants_of_trials(mpq_t *cumulants, size_t count, mpq_srcptr copies, mpq_srcptr mean,
                         int sign);

/* For a link that is a scaled Gamma. */
tp_status cumulants_of_gamma(mpq_t *cumulants, size_t count, const tp_dist *dist, tp_error *error);

/* Fails unless `count` moments exist, when those of order n need `df`, a parameter of that name, to
   be above n `per_order`. */
tp_status moments_exist(size_t count, const tp_dist *dist, const char *name, mpq_srcptr df,
                        unsigned per_order, tp_error *error);

#endif
