/* One tail, and the work that its approximations share. */
#include "approx/method.h"
#include "base/error.h"
#include "base/memory.h"

void add_halves(mpq_t r, mpq_srcptr x, long halves) {
    mpq_t step;
    mpq_init(step);
    mpq_set_si(step, halves, 2);
    mpq_canonicalize(step);
    mpq_add(r, x, step);
    mpq_clear(step);
}

int compare_with_end(mpq_srcptr point, const number *end) {
    return end->infinity ? -end->infinity : mpq_cmp(point, end->q);
}

/* P(X <= x) and P(X > x) part the counts just above floor(x), the others just below ceil(x). */
static void set_lattice_edge(mpq_t edge, mpq_srcptr x, tp_side side) {
    bool above = side == TP_LE || side == TP_GT;
    (above ? mpz_fdiv_q : mpz_cdiv_q)(mpq_numref(edge), mpq_numref(x), mpq_denref(x));
    mpz_set_ui(mpq_denref(edge), 1);
    add_halves(edge, edge, above ? 1 : -1);
}

static void forget_point(tp_comparison *c) {
    tp_free(c->exact);
    tp_free(c->matched_tail);
    c->exact = c->matched_tail = NULL;
}

tp_status tp_comparison_move(tp_comparison *comparison, tp_side side, tp_real *x, tp_error *error) {
    tp_error own = {TP_OK, ""};
    error = error ? error : &own;
    if (!comparison) {
        return error_missing(error);
    }
    if (side == TP_TWO_SIDED) {
        return error_set(error, TP_INVALID,
                         "an approximation is of one tail; compare each side in turn");
    }
    tp_real *exact = tp_tail(comparison->dist, side, x, TP_FORM_P, error);
    if (!exact) {
        return error->status;
    }
    const number *point = real_number(x);
    forget_point(comparison);
    comparison->exact = exact;
    comparison->upper = side == TP_GE || side == TP_GT;
    comparison->finite = !point->infinity;
    mpq_set(comparison->x, point->q);
    if (tp_dist_is_discrete(comparison->dist)) {
        set_lattice_edge(comparison->edge, point->q, side);
    } else {
        mpq_set(comparison->edge, point->q);
    }
    return TP_OK;
}

tp_comparison *tp_comparison_new(tp_dist *dist, tp_side side, tp_real *x, tp_error *error) {
    if (!dist) {
        error_missing(error);
        return NULL;
    }
    tp_comparison *c = memory_new(sizeof *c);
    *c = (tp_comparison){.dist = dist_share(dist), .series = series_new(dist)};
    number_init(&c->low);
    number_init(&c->high);
    dist_support(&c->low, &c->high, dist);
    mpq_inits(c->x, c->edge, NULL);
    if (tp_comparison_move(c, side, x, error) != TP_OK) {
        tp_comparison_free(c);
        return NULL;
    }
    return c;
}

void tp_comparison_free(tp_comparison *comparison) {
    if (comparison) {
        forget_point(comparison);
        mpq_clears(comparison->x, comparison->edge, NULL);
        number_clear(&comparison->low);
        number_clear(&comparison->high);
        series_free(comparison->series);
        tp_dist_free(comparison->matched);
        tp_dist_free(comparison->dist);
        memory_free(comparison, sizeof *comparison);
    }
}

tp_real *tp_comparison_exact(tp_comparison *comparison) {
    return comparison ? tp_share(comparison->exact) : NULL;
}

bool comparison_is_proper(const tp_comparison *c, tp_error *error) {
    if (!c->finite) {
        return not_applicable(error, "the point is infinite");
    }
    if (!c->low.infinity && compare_with_end(c->low.q, &c->high) == 0) {
        return not_applicable(error, "the distribution has only one value");
    }
    return true;
}

static long length_of(mpq_srcptr x) {
    return (long)(mpz_sizeinbase(mpq_numref(x), 2) + mpz_sizeinbase(mpq_denref(x), 2));
}

long comparison_parameter_bits(const tp_comparison *c) {
    long bits = 0;
    for (size_t i = 0; i < c->dist->kind->slots; i++) {
        bits += length_of(c->dist->parameter[i]);
    }
    return bits;
}

long comparison_bits(const tp_comparison *c) {
    return comparison_parameter_bits(c) + length_of(c->x);
}

tp_real *comparison_normal_tail(const tp_comparison *c, tp_dist *normal, mpq_srcptr point) {
    return normal ? dist_tail(normal, c->upper ? TP_GT : TP_LE, point) : NULL;
}

tp_dist *comparison_matched(tp_comparison *c, tp_error *error) {
    if (!c->matched && series_reach(c->series, 0, error) == TP_OK) {
        c->matched = dist_make(&dist_normal, series_cumulant(c->series, 1),
                               series_cumulant(c->series, 2), NULL);
    }
    return c->matched;
}

tp_real *comparison_matched_tail(tp_comparison *c, tp_error *error) {
    if (!c->matched_tail) {
        c->matched_tail = comparison_normal_tail(c, comparison_matched(c, error), c->edge);
    }
    return c->matched_tail;
}

/* The edge less the mean, if there are cumulants through order + 2. */
static tp_real *edge_offset(real_pool *pool, tp_comparison *c, size_t order, tp_error *error) {
    if (!c) {
        error_missing(error);
        return NULL;
    }
    if (!comparison_is_proper(c, error) || series_reach(c->series, order, error) != TP_OK) {
        return NULL;
    }
    tp_real *mean = real_keep(pool, tp_from_mpq(series_cumulant(c->series, 1)));
    return real_keep(pool, tp_sub(real_keep(pool, tp_from_mpq(c->edge)), mean));
}

tp_real *tp_comparison_z(tp_comparison *comparison, tp_error *error) {
    real_pool pool = {0};
    tp_real *z = edge_offset(&pool, comparison, 0, error);
    if (z) {
        tp_real *variance = real_keep(&pool, tp_from_mpq(series_cumulant(comparison->series, 2)));
        z = tp_div(z, real_keep(&pool, tp_sqrt(variance)));
    }
    real_pool_clear(&pool);
    return z;
}

/* With s = offset/variance it is the rational (third cumulant) s (s^2 - 3/variance)/6. */
tp_real *tp_comparison_skew_correction(tp_comparison *comparison, tp_error *error) {
    real_pool pool = {0};
    tp_real *result = edge_offset(&pool, comparison, 1, error);
    if (result) {
        tp_real *variance = real_keep(&pool, tp_from_mpq(series_cumulant(comparison->series, 2)));
        tp_real *third = real_keep(&pool, tp_from_mpq(series_cumulant(comparison->series, 3)));
        tp_real *s = real_keep(&pool, tp_div(result, variance));
        tp_real *root = real_keep(&pool, tp_div(real_keep(&pool, tp_from_si(3)), variance));
        tp_real *bracket = real_keep(&pool, tp_sub(real_keep(&pool, tp_mul(s, s)), root));
        tp_real *cubic = real_keep(&pool, tp_mul(s, bracket));
        result = tp_div(real_keep(&pool, tp_mul(third, cubic)), real_keep(&pool, tp_from_si(6)));
    }
    real_pool_clear(&pool);
    return result;
}
