/* What the approximations share. Each method is one file, and one row of the table in catalog.c. */
#ifndef TP_APPROX_METHOD_H
#define TP_APPROX_METHOD_H

#include "approx/series.h"

struct tp_comparison {
    tp_dist *dist;
    number low, high; /* the support */
    edgeworth_series *series;
    tp_dist *matched; /* the normal of the same mean and variance, once it is needed */

    bool upper, finite;
    mpq_t x;
    mpq_t edge; /* where the tail begins: x, or for counts the half-integer beside the tail */
    tp_real *exact;
    tp_real *matched_tail; /* from the edge, once it is needed */
};

/* Whether the point is finite and the support has two points or more; if not, says so. */
bool comparison_is_proper(const tp_comparison *c, tp_error *error);

/* Called for a proper comparison. Only a method whose name ends in
   a number has an order. */
typedef tp_real *method_function(tp_comparison *c, size_t order, tp_error *error);

method_function method_laplace, method_normal, method_corrected_normal, method_edgeworth,
    method_saddlepoint, method_wilson_hilferty, method_chernoff;

/* The tail of a normal distribution from `point`, on the side in question. */
tp_real *comparison_normal_tail(const tp_comparison *c, tp_dist *normal, mpq_srcptr point);

/* c->matched and c->matched_tail, borrowed. NULL if there is no variance. */
tp_dist *comparison_matched(tp_comparison *c, tp_error *error);
tp_real *comparison_matched_tail(tp_comparison *c, tp_error *error);

/* The length of the parameters, and of them and the point. */
long comparison_parameter_bits(const tp_comparison *c);
long comparison_bits(const tp_comparison *c);

/* The sign of point - end, for an end of the support. */
int compare_with_end(mpq_srcptr point, const number *end);

/* Whether the density peaks inside its support, as Laplace needs; if not, says so. */
bool link_has_inner_mode(const dist_link *link, tp_error *error);

/* Reports why a method does not apply, and returns NULL. */
tp_real *not_applicable(tp_error *error, const char *reason);

/* Adds a small integer, or half of one. */
void add_halves(mpq_t r, mpq_srcptr x, long halves);

#endif
