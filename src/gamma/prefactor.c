/* The prefactors. With D(s, t) = t^s e^-t / Gamma(s) and c = a + b, Gamma's is D(a, x) and Beta's
   is D(a, cx) D(b, c - cx) / D(c, c). For a large s, Stirling's formula takes the cancellation out:
   D(s, t) = sqrt(s / 2 pi) exp(-mu(s) - (t - s - s ln(t/s))). */
#include "base/cache.h"
#include "gamma/gamma.h"
#include "gamma/parts.h"

enum { GUARD_BITS = 5, EXPONENT_BITS = 66 };

typedef struct {
    mpq_t exact;
    ball value;
    ball scale; /* if it is not large, F has the factor (scale t)^value */
    bool large;
} shape;

/* The shapes of the last call, and factor * exp(exponent), the part of F that is free of x. */
typedef struct {
    shape a, b; /* b is 0 for Gamma */
    ball sum, factor, exponent;
    mpfr_prec_t prec;
} shape_cache;

static _Thread_local shape_cache last;
static _Thread_local cache_hook hook;

static void release(void) {
    mpq_clears(last.a.exact, last.b.exact, NULL);
    ball_clears(&last.a.value, &last.a.scale, &last.b.value, &last.b.scale, NULL);
    ball_clears(&last.sum, &last.factor, &last.exponent, NULL);
    last.prec = 0;
}

static shape_cache *open_cache(void) {
    if (last.prec == 0) {
        mpq_inits(last.a.exact, last.b.exact, NULL);
        ball_inits(&last.a.value, &last.a.scale, &last.b.value, &last.b.scale, NULL);
        ball_inits(&last.sum, &last.factor, &last.exponent, NULL);
        cache_register(&hook, release);
    }
    return &last;
}

static void shape_set(shape *s, mpq_srcptr value, mpfr_prec_t wide, mpfr_prec_t prec) {
    mpq_set(s->exact, value);
    ball_set_q(&s->value, value, wide);
    s->large = gamma_is_large(&s->value, prec);
}

/* What a base needs for its power to have `prec` good bits. */
static mpfr_prec_t power_precision(const shape *s, mpfr_prec_t prec) {
    return prec + larger(0, ball_magnitude(&s->value)) + 2;
}

/* r += term, to an absolute error of about 2^-prec unless the sum is vast. */
static void add_to_exponent(ball *r, const ball *term, mpfr_prec_t prec) {
    if (ball_is_zero(r))
        ball_set(r, term);
    else
        ball_add(r, r, term, prec + EXPONENT_BITS);
}

/* Divides the cached constant, whose factor is still over `den`, by Gamma(s), or by exp(mu(s)).
   The dividend has the factor base^s besides. */
static void divide_by_gamma(shape_cache *cache, ball *den, const ball *base, shape *s) {
    ball part;
    ball_init(&part);
    if (s->large) {
        stirling_series(&part, &s->value, cache->prec);
    } else {
        gamma_form inverse = {den, &cache->factor, &s->scale, &part};
        gamma_factors(inverse, &s->value, s->exact, cache->prec);
        ball_div(&s->scale, base, &s->scale, power_precision(s, cache->prec));
    }
    ball_neg(&part, &part);
    add_to_exponent(&cache->exponent, &part, cache->prec);
    ball_clear(&part);
}

static void over_two_pi(ball *r, const ball *x, mpfr_prec_t prec) {
    ball pi;
    ball_init(&pi);
    ball_const_pi(&pi, prec);
    ball_div(r, x, &pi, prec);
    ball_mul_2exp(r, r, -1);
    ball_clear(&pi);
}

static void prepare_gamma(shape_cache *cache, mpq_srcptr a, mpfr_prec_t prec) {
    cache->prec = prec;
    shape_set(&cache->a, a, prec + larger(0, rational_magnitude(a)) + 32, prec);
    mpq_set_ui(cache->b.exact, 0, 1);
    ball den, base;
    ball_inits(&den, &base, NULL);
    ball_set_si(&den, 1);
    ball_set_si(&base, 1);
    ball_set_si(&cache->factor, 1);
    ball_set_si(&cache->exponent, 0);
    divide_by_gamma(cache, &den, &base, &cache->a);
    if (cache->a.large) {
        over_two_pi(&cache->factor, &cache->a.value, prec);
        ball_sqrt(&cache->factor, &cache->factor, prec);
    } else {
        ball_div(&cache->factor, &cache->factor, &den, prec);
    }
    ball_clears(&den, &base, NULL);
}

/* The square roots that Stirling's formula gives for the sum and for the large shapes. */
static void beta_roots(ball *r, const shape_cache *cache) {
    const shape *a = &cache->a, *b = &cache->b;
    ball_div(r, a->large ? &a->value : &b->value, &cache->sum, cache->prec);
    if (a->large && b->large) {
        ball_mul(r, r, &b->value, cache->prec);
        over_two_pi(r, r, cache->prec);
    }
    ball_sqrt(r, r, cache->prec);
}

static void gamma_of_sum(shape_cache *cache, ball *den, ball *base) {
    gamma_form form = {&cache->factor, den, base, &cache->exponent};
    ball_set_si(&cache->factor, 1);
    if (!series_precision(cache->prec)) {
        gamma_factors(form, &cache->sum, NULL, cache->prec);
        return;
    }
    mpq_t sum;
    mpq_init(sum);
    mpq_add(sum, cache->a.exact, cache->b.exact);
    gamma_factors(form, &cache->sum, sum, cache->prec);
    mpq_clear(sum);
}

static void beta_from_gammas(shape_cache *cache) {
    ball den, base;
    ball_inits(&den, &base, NULL);
    ball_set_si(&den, 1);
    ball_set_si(&base, 1);
    if (cache->a.large || cache->b.large) {
        beta_roots(&cache->factor, cache);
        stirling_series(&cache->exponent, &cache->sum, cache->prec);
    } else {
        gamma_of_sum(cache, &den, &base);
    }
    divide_by_gamma(cache, &den, &base, &cache->a);
    divide_by_gamma(cache, &den, &base, &cache->b);
    ball_div(&cache->factor, &cache->factor, &den, cache->prec);
    ball_clears(&den, &base, NULL);
}

static void prepare_beta(shape_cache *cache, mpq_srcptr a, mpq_srcptr b, mpfr_prec_t prec) {
    mpfr_prec_t wide = prec + larger(0, larger(rational_magnitude(a), rational_magnitude(b))) + 32;
    cache->prec = prec;
    shape_set(&cache->a, a, wide, prec);
    shape_set(&cache->b, b, wide, prec);
    ball_add(&cache->sum, &cache->a.value, &cache->b.value, wide);
    if (inverse_beta_directly(&cache->factor, &cache->a.scale, a, b, prec)) {
        cache->a.large = cache->b.large = false;
        ball_set(&cache->b.scale, &cache->a.scale);
        ball_set_si(&cache->exponent, 0);
    } else {
        beta_from_gammas(cache);
    }
}

/* Multiplies factor * exp(exponent) by (scale t)^s, for an s that is not large. */
static void multiply_by_power(ball *factor, ball *exponent, const shape *s, const ball *t,
                              mpfr_prec_t prec) {
    unsigned long halves = count_halves(&s->value);
    ball part;
    ball_init(&part);
    if (!ball_is_one(&s->scale)) {
        ball_mul(&part, t, &s->scale, power_precision(s, prec));
        t = &part;
    }
    if (halves > 0) {
        ball_pow_ui(&part, t, halves % 2 == 0 ? halves / 2 : halves, prec);
        if (halves % 2 == 1)
            ball_sqrt(&part, &part, prec);
        ball_mul(factor, factor, &part, prec);
    } else {
        long own = larger(8, prec + ball_magnitude(&s->value) + bit_length(ball_magnitude(t)));
        ball_log(&part, t, own);
        ball_mul(&part, &part, &s->value, own);
        add_to_exponent(exponent, &part, prec);
    }
    ball_clear(&part);
}

/* About log2 of t - s - s ln(t/s), and not much less. */
static long deficit_size(const ball *s, const ball *t, const ball *gap) {
    long s_size = ball_magnitude(s), t_size = ball_magnitude(t), gap_size = ball_magnitude(gap);
    if (gap_size < s_size - 1)
        return 2 * gap_size - s_size + 1;
    return larger(gap_size, s_size + bit_length(t_size - s_size));
}

/* Multiplies factor * exp(exponent) by the part of D(s, t) that depends on t. */
static void multiply_by_density(ball *factor, ball *exponent, const shape *s, const ball *t,
                                mpfr_prec_t wide, mpfr_prec_t prec) {
    ball gap, part;
    ball_inits(&gap, &part, NULL);
    if (s->large) {
        ball_sub(&gap, t, &s->value, wide);
        long size = smaller(deficit_size(&s->value, t, &gap), EXPONENT_BITS);
        scaled_deficit(&part, &s->value, t, &gap, larger(8, prec + size));
        ball_neg(&part, &part);
    } else {
        multiply_by_power(factor, exponent, s, t, prec);
        ball_neg(&part, t);
    }
    add_to_exponent(exponent, &part, prec);
    ball_clears(&gap, &part, NULL);
}

void gamma_prefactor(ball *factor, ball *exponent, mpq_srcptr a, mpq_srcptr x, mpfr_prec_t prec) {
    prec += GUARD_BITS;
    shape_cache *cache = open_cache();
    if (cache->prec < prec || mpq_sgn(cache->b.exact) != 0 || !mpq_equal(cache->a.exact, a))
        prepare_gamma(cache, a, prec);
    ball_set_round(factor, &cache->factor, prec);
    ball_set(exponent, &cache->exponent);

    long size =
        larger(ball_magnitude(&cache->a.value), smaller(rational_magnitude(x), EXPONENT_BITS));
    mpfr_prec_t wide = prec + larger(0, size) + 2;
    ball point;
    ball_init(&point);
    ball_set_q(&point, x, wide);
    multiply_by_density(factor, exponent, &cache->a, &point, wide, prec);
    ball_clear(&point);
}

/* x and 1 - x, each to `prec` significant bits. */
static void split_unit(ball *lower, ball *upper, mpq_srcptr x, mpfr_prec_t prec) {
    ball_set_q(lower, x, prec + 4);
    ball_set_si(upper, 1);
    ball_sub(upper, upper, lower, prec + 4);
    if (ball_accuracy(upper) >= prec)
        return;
    mpz_t rest;
    mpz_init(rest);
    mpz_sub(rest, mpq_denref(x), mpq_numref(x));
    ball_set_ratio(upper, rest, mpq_denref(x), prec);
    mpz_clear(rest);
}

void beta_prefactor(ball *factor, ball *exponent, mpq_srcptr a, mpq_srcptr b, mpq_srcptr x,
                    mpfr_prec_t prec) {
    prec += GUARD_BITS;
    shape_cache *cache = open_cache();
    if (cache->prec < prec || !mpq_equal(cache->a.exact, a) || !mpq_equal(cache->b.exact, b))
        prepare_beta(cache, a, b, prec);
    ball_set_round(factor, &cache->factor, prec);
    ball_set(exponent, &cache->exponent);

    mpfr_prec_t wide = prec + larger(0, ball_magnitude(&cache->sum)) + 2;
    ball lower, upper;
    ball_inits(&lower, &upper, NULL);
    split_unit(&lower, &upper, x, wide);
    if (cache->a.large || cache->b.large) {
        ball_mul(&lower, &lower, &cache->sum, wide);
        ball_mul(&upper, &upper, &cache->sum, wide);
        multiply_by_density(factor, exponent, &cache->a, &lower, wide, prec);
        multiply_by_density(factor, exponent, &cache->b, &upper, wide, prec);
    } else {
        multiply_by_power(factor, exponent, &cache->a, &lower, prec);
        multiply_by_power(factor, exponent, &cache->b, &upper, prec);
    }
    ball_clears(&lower, &upper, NULL);
}
