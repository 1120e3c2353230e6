/* The normal distribution with the true mean and variance. */
#include "approx/method.h"
#include "form/form.h"

tp_real *tp_normal_tail(tp_real *z) { return form_normal_tail(z, false); }

static tp_real *from_edge(tp_comparison *c, tp_error *error) {
    tp_real *tail = comparison_matched_tail(c, error);
    return tail ? tp_share(tail) : NULL;
}

tp_real *method_normal(tp_comparison *c, size_t order, tp_error *error) {
    (void)order;
    if (mpq_equal(c->x, c->edge)) {
        return from_edge(c, error);
    }
    return comparison_normal_tail(c, comparison_matched(c, error), c->x);
}

tp_real *method_corrected_normal(tp_comparison *c, size_t order, tp_error *error) {
    (void)order;
    if (!tp_dist_is_discrete(c->dist)) {
        return not_applicable(error, "a continuous distribution needs no continuity correction");
    }
    return from_edge(c, error);
}
