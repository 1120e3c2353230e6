/* Stirling's series, mu(z) = c_1/z - c_2/z^3 + ... (docs/error-bounds.md, "stirling"). */
#include "ball/demand.h"
#include "ball/polynomial.h"
#include "base/cache.h"
#include "gamma/bernoulli.h"
#include "gamma/parts.h"

enum {
    MOST_KEPT_LIMBS = 1 << 22, /* past this, the coefficients are made afresh for each sum */
    BLOCK = 16,
};

static _Thread_local polynomial table; /* c_1, c_2, ... */
static _Thread_local demand wanted;
static _Thread_local cache_hook hook;

static void release(void) { polynomial_clear(&table); }

long stirling_start(mpfr_prec_t prec) {
    return larger(prec / 4 + 4, (long)((double)prec * sqrt((double)prec) / 256));
}

static mp_size_t point_for(long terms, mpfr_prec_t prec) {
    return fixed_limbs(prec + bit_length(terms) + 2);
}

static bool table_covers(long count, mp_size_t point) {
    return count <= table.count && point <= table.point;
}

/* Returns false if the table would be too large. */
static bool extend_table(long count, mp_size_t point) {
    if (table_covers(count, point))
        return true;
    if (count * point > MOST_KEPT_LIMBS)
        return false;
    if (larger(count, table.count) * larger(point, table.point) <= MOST_KEPT_LIMBS) {
        count = count > table.count ? count + table.count / 4 + count / 32 : table.count;
        point = point > table.point ? point + 1 + point / 32 : table.point;
    }
    cache_register(&hook, release);
    polynomial_reset(&table, count, point);
    bernoulli_walk walk;
    bernoulli_start(&walk, count);
    ball c;
    ball_init(&c);
    for (long k = count; k > 0; k--) {
        bernoulli_next(&c, &walk, 64 * point + (long)stirling_term_size(k, 0) + 4);
        polynomial_set(&table, k - 1, &c);
    }
    ball_clear(&c);
    bernoulli_finish(&walk);
    return true;
}

bool stirling_is_ready(mpfr_prec_t prec) {
    long last = stirling_first_small_term(log2((double)stirling_start(prec)), prec);
    mp_size_t point = point_for(last, prec);
    return table_covers(last, point) ||
           (last * point <= MOST_KEPT_LIMBS && demand_note(&wanted, point) > 0);
}

/* The terms of a sum on balls, whose coefficients come from `walk` or else from the table. */
typedef struct {
    bernoulli_walk *walk;
    ball square;
    double log_z;
    mpfr_prec_t prec;
} terms;

static mpfr_prec_t term_precision(const terms *t, long k) {
    return larger(0, t->prec + (long)stirling_term_size(k, t->log_z)) + 32;
}

static void next_coefficient(ball *r, const terms *t, long k) {
    if (t->walk)
        bernoulli_next(r, t->walk, term_precision(t, k));
    else
        polynomial_get(r, &table, k - 1, term_precision(t, k));
}

/* r = c_low - c_(low+1)/z^2 + ... +- r/z^(2 count), with a single division. */
static void prepend_block(ball *r, const terms *t, ball *c, long low, long count) {
    mpfr_prec_t prec = term_precision(t, low);
    for (long i = count - 1; i >= 0; i--)
        next_coefficient(&c[i], t, low + i);
    if (count == 1) {
        ball_div(r, r, &t->square, prec);
        ball_sub(r, &c[0], r, prec);
        return;
    }
    for (long i = 1; i <= count; i++) {
        ball_mul(&c[0], &c[0], &t->square, prec);
        (i % 2 == 1 ? ball_sub : ball_add)(&c[0], &c[0], i < count ? &c[i] : r, prec);
    }
    ball_pow_ui(&c[1], &t->square, (unsigned long)count, prec);
    ball_div(r, &c[0], &c[1], prec);
}

static bool is_short(const ball *z, mpfr_prec_t prec) { return mpfr_min_prec(z->mid) < prec / 48; }

/* z mu(z), on balls. */
static void sum_by_division(ball *r, const ball *z, bernoulli_walk *walk, long last, double log_z,
                            mpfr_prec_t prec) {
    terms t = {.walk = walk, .log_z = log_z, .prec = prec};
    ball *c = ball_vector_new(BLOCK);
    ball_init(&t.square);
    ball_mul(&t.square, z, z, prec);
    next_coefficient(c, &t, last);
    ball_set_si(r, 0);
    ball_add_error(r, ball_bound(c));
    long block = is_short(z, prec) ? BLOCK : 1;
    for (long end = last; end > 1; end -= block)
        prepend_block(r, &t, c, larger(1, end - block), smaller(block, end - 1));
    ball_clear(&t.square);
    ball_vector_free(c, BLOCK);
}

/* z mu(z), in fixed point. */
static void sum_by_table(ball *r, const ball *z, long last, mpfr_prec_t prec) {
    ball square, w;
    ball_inits(&square, &w, NULL);
    ball_mul(&square, z, z, prec);
    ball_set_si(&w, 1);
    ball_div(&w, &w, &square, prec);
    polynomial_sum(r, &(summation){&table, last - 1, true, prec, point_for(last, prec)}, w.mid);
    ball_add_error(r, w.rad);
    ball_clears(&square, &w, NULL);
}

void stirling_series(ball *r, const ball *z, mpfr_prec_t prec) {
    bound size = bound_from_mpfr(z->mid);
    double log_z = (double)size.exp + log2(size.man);
    long last = stirling_first_small_term(log_z, prec);
    mpfr_prec_t own = larger(8, prec + 2 - size.exp);
    if (!extend_table(last, point_for(last, own))) {
        bernoulli_walk walk;
        bernoulli_start(&walk, last);
        sum_by_division(r, z, &walk, last, log_z, prec);
        bernoulli_finish(&walk);
    } else if (fixed_limbs(prec) >= FIXED_TABLE_LIMBS && is_short(z, prec)) {
        sum_by_division(r, z, NULL, last, log_z, prec);
    } else {
        sum_by_table(r, z, last, own);
    }
    ball_div(r, r, z, own);
}
