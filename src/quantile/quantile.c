/* A quantile as users ask for it: checked, and from a probability in any form. */
#include "base/error.h"
#include "form/form.h"
#include "quantile/count.h"
#include "solve/solve.h"

/* location + factor * x */
static tp_real *place(const dist_link *link, tp_real *factor, tp_real *x, real_pool *pool) {
    tp_real *offset = real_keep(pool, tp_mul(real_keep(pool, factor), x));
    return tp_add(real_keep(pool, tp_from_mpq(link->location)), offset);
}

/* Where the form is the distribution's own tail, the quantile is algebraic in the given value, and
   may be exact in a way that no root finder could show. NULL elsewhere. */
static tp_real *own_quantile(const dist_link *link, bool upper, tp_real *value, tp_form form) {
    if (link->is_beta || form == TP_FORM_P || real_number(value)->infinity) {
        return NULL;
    }
    real_pool pool = {0};
    tp_real *scale = real_keep(&pool, tp_from_mpq(link->scale)), *x = NULL;
    tp_real *half_scale = real_keep(&pool, tp_div(scale, real_keep(&pool, tp_from_si(2))));
    if (link->folded && form == TP_FORM_SIGMA) {
        tp_real *z = upper ? value : real_keep(&pool, tp_neg(value));
        x = place(link, tp_sqrt(half_scale), z, &pool);
    } else if (upper && form == TP_FORM_LN && mpq_cmp_ui(link->a, 1, 1) == 0) {
        x = place(link, tp_neg(scale), value, &pool);
    } else if (upper && form == TP_FORM_SIGMA_TWO_SIDED && !link->folded &&
               mpq_equal(link->a, form_half())) {
        x = place(link, tp_mul(half_scale, value), value, &pool);
    }
    real_pool_clear(&pool);
    return x;
}

static tp_real *link_quantile(const dist_link *link, bool upper, tp_real *p) {
    root_problem problem = {.a = link->a,
                            .b = link->is_beta ? link->b : NULL,
                            .location = link->location,
                            .scale = link->scale,
                            .odds = link->odds,
                            .folded = link->folded,
                            .upper = upper};
    return solve_root(&problem, p);
}

tp_real *tp_quantile(tp_dist *dist, unsigned tail, tp_real *p, tp_form form, tp_error *error) {
    if (!dist || !p) {
        error_missing(error);
        return NULL;
    }
    if (tail != TP_LOWER && tail != TP_UPPER) {
        error_set(error, TP_INVALID, "%u is not a tail; use TP_LOWER or TP_UPPER", tail);
        return NULL;
    }
    if (!tp_is_exact(p)) {
        error_set(error, TP_INVALID,
                  "a quantile's probability must be an exact number; round it first with "
                  "tp_round_binary");
        return NULL;
    }
    tp_real *probability = tp_from_form(p, form, error), *x = NULL;
    bool upper = tail == TP_UPPER;
    if (probability && tp_dist_is_discrete(dist)) {
        x = count_quantile(dist, upper, probability, error);
    } else if (probability) {
        x = own_quantile(&dist->link, upper, p, form);
        x = x ? x : link_quantile(&dist->link, upper, probability);
    }
    tp_free(probability);
    return x;
}
