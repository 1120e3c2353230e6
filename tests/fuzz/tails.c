/* Wild but valid questions: tails and quantiles keep their identities, and come in good time. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 64, MAX_SECONDS = 10 };

typedef struct {
    const uint8_t *at, *end;
} tape;

/* A choice from 0 to count - 1. */
static long choose(tape *t, long count) {
    long choice = 0;
    for (long reach = 1; reach < count && t->at < t->end; reach *= 256) {
        choice = 256 * choice + *t->at++;
    }
    return choice % count;
}

static long choose_exponent(tape *t, long limit) {
    static const long reaches[] = {4, 25, 330, TP_MAX_POINT_EXP};
    long reach = reaches[choose(t, 4)];
    return choose(t, reach < limit - 10 ? reach : limit - 10);
}

/* `kind` is 'n' for a count, 'p' for a probability, '+' for a positive number, or 'r' for any. */
static void choose_number(char text[TEXT_SIZE], tape *t, char kind, long limit) {
    long digits = 1 + choose(t, choose(t, 2) ? 9 : 999999999);
    long exponent = choose_exponent(t, limit);
    bool flipped = choose(t, 2);
    long divisor = 1 + choose(t, 4);
    if (kind == 'n') {
        snprintf(text, TEXT_SIZE, "%lde%ld+%ld", digits, exponent, divisor - 1);
    } else if (kind == 'p') {
        snprintf(text, TEXT_SIZE, "%s0.%lde-%ld/%ld", flipped ? "1-" : "", digits, exponent,
                 divisor);
    } else {
        snprintf(text, TEXT_SIZE, "%s%lde%ld/%ld", kind == 'r' && choose(t, 2) ? "-" : "", digits,
                 flipped ? -exponent : exponent, divisor);
    }
}

/* NULL if the parameters do not go together, as more draws than there are things to draw. */
static tp_dist *choose_dist(tape *t) {
    static const struct {
        const char *name, *kinds, *second;
    } families[] = {{"beta", "++", ""},      {"gamma", "++", "rate="}, {"normal", "r+", "var="},
                    {"chisq", "+", ""},      {"t", "+", ""},           {"f", "++", ""},
                    {"binomial", "np", ""},  {"poisson", "+", ""},     {"negbinomial", "+p", ""},
                    {"hypergeom", "nnn", ""}};
    long family = choose(t, sizeof families / sizeof *families);
    char values[3][TEXT_SIZE] = {""};
    for (int i = 0; families[family].kinds[i]; i++) {
        choose_number(values[i], t, families[family].kinds[i], TP_MAX_PARAMETER_EXP);
    }
    char words[4 * TEXT_SIZE];
    snprintf(words, sizeof words, "%s %s %s%s %s", families[family].name, values[0],
             families[family].second, values[1], values[2]);
    return tp_dist_parse(words, NULL);
}

/* Some standard deviations from the mean, where the work is hardest; NULL if there are none. */
static tp_real *choose_central_point(tape *t, tp_dist *dist) {
    tp_real *mean = tp_dist_property(dist, TP_MEAN, NULL);
    tp_real *variance = tp_dist_property(dist, TP_VARIANCE, NULL);
    tp_real *sd = tp_sqrt(variance);
    tp_real *z = tp_from_d((double)(choose(t, 256) - 128) / (double)(1L << choose(t, 8)));
    tp_real *step = tp_mul(z, sd);
    tp_real *short_step = step ? rounded(step, 5, MPFR_RNDN) : NULL;
    tp_real *x = tp_add(mean, short_step);
    tp_real *parts[] = {mean, variance, sd, z, step, short_step};
    for (size_t i = 0; i < sizeof parts / sizeof(tp_real *); i++) {
        tp_free(parts[i]);
    }
    return x;
}

static tp_real *choose_point(tape *t, tp_dist *dist) {
    tp_real *x = choose(t, 2) ? choose_central_point(t, dist) : NULL;
    if (x) {
        return x;
    }
    char text[TEXT_SIZE];
    choose_number(text, t, "np+r"[choose(t, 4)], TP_MAX_POINT_EXP);
    return tp_parse(text, NULL);
}

/* Decimal bounds. Both are NULL if the value is too small or too large to write. */
typedef struct {
    tp_real *low, *high;
} bounds;

static bounds enclose(tp_real *value, long digits) {
    REQUIRE(value);
    bounds b = {rounded(value, digits, MPFR_RNDD), rounded(value, digits, MPFR_RNDU)};
    tp_free(value);
    REQUIRE(!b.low || !b.high || compare(b.low, b.high) <= 0);
    return b;
}

static void release(bounds b) {
    tp_free(b.low);
    tp_free(b.high);
}

static bool in_order(tp_real *x, tp_real *y) { return !x || !y || compare(x, y) <= 0; }

/* More digits may come from another method, and must lie within fewer. */
static void check_nested(bounds outer, bounds inner) {
    REQUIRE(in_order(outer.low, inner.low) && in_order(inner.high, outer.high));
    release(inner);
}

static int sign_of_sum_less_one(tp_real *x, tp_real *y) {
    tp_real *one = tp_from_si(1);
    bool x_is_larger = compare(x, y) > 0;
    tp_real *rest = tp_sub(one, x_is_larger ? x : y);
    int sign = compare(x_is_larger ? y : x, rest);
    tp_free(rest);
    tp_free(one);
    return sign;
}

static void check_complement(tp_dist *dist, tp_real *x, long digits) {
    bounds lower = enclose(tp_tail(dist, TP_LE, x, TP_FORM_P, NULL), digits);
    bounds upper = enclose(tp_tail(dist, TP_GT, x, TP_FORM_P, NULL), digits);
    REQUIRE(lower.low || upper.low);
    if (lower.low && upper.low) {
        REQUIRE(sign_of_sum_less_one(lower.low, upper.low) <= 0);
        REQUIRE(sign_of_sum_less_one(lower.high, upper.high) >= 0);
    }
    release(lower);
    release(upper);
}

/* `p` is at most the tail at x, so its quantile lies no further in than x. */
static void check_quantile(tp_dist *dist, tp_side side, tp_real *x, tp_real *p, tp_form form,
                           long digits) {
    tp_error error = {TP_OK, ""};
    tp_real *quantile = tp_quantile(dist, side == TP_LE ? TP_LOWER : TP_UPPER, p, form, &error);
    REQUIRE(quantile || error.status == TP_LIMIT);
    if (quantile) {
        bounds q = enclose(quantile, digits);
        tp_real *step = tp_from_si(tp_dist_is_discrete(dist)); /* P(X >= k) is P(X > k - 1) */
        tp_real *before = tp_sub(x, step);
        REQUIRE(side == TP_LE ? in_order(q.low, x) : in_order(before, q.high));
        tp_free(before);
        tp_free(step);
        release(q);
    }
}

static bool is_inside(tp_dist *dist, tp_real *x) {
    tp_real *low = tp_dist_property(dist, TP_SUPPORT_LOW, NULL);
    tp_real *high = tp_dist_property(dist, TP_SUPPORT_HIGH, NULL);
    bool inside = compare(low, x) < 0 && compare(x, high) < 0;
    tp_free(low);
    tp_free(high);
    return inside;
}

static void check_side(tp_dist *dist, tp_side side, tp_real *x, tp_form form, long digits) {
    bounds tail = enclose(tp_tail(dist, side, x, form, NULL), digits);
    check_nested(tail, enclose(tp_tail(dist, side, x, form, NULL), 2 * digits + 20));
    tp_real *less = form <= TP_FORM_LOG10 ? tail.low : tail.high;
    if (less && is_inside(dist, x)) {
        check_quantile(dist, side, x, less, form, digits);
    }
    release(tail);
}

static void show(tp_dist *dist, tp_side side, tp_real *x, tp_form form, long digits) {
    static const char *const forms[] = {"p", "ln", "log10", "neglog10", "bits", "sigma"};
    char *words = tp_dist_words(dist);
    char *point = tp_format_exact(x, NULL);
    fprintf(stderr, "tailprob tail %s --%s %s --as %s --digits %ld\n", words,
            side == TP_LE ? "le" : "ge", point, forms[form], digits);
    tp_free_string(words);
    tp_free_string(point);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    double start = seconds_used();
    tape t = {data, data + size};
    long digits = 1 + choose(&t, 40);
    tp_side side = choose(&t, 2) ? TP_LE : TP_GE;
    tp_form form = (tp_form)choose(&t, TP_FORM_SIGMA + 1);
    tp_dist *dist = choose_dist(&t);
    if (!dist) {
        return 0;
    }
    tp_real *x = choose_point(&t, dist);
    if (getenv("TAILPROB_SHOW")) {
        show(dist, side, x, form, digits);
    }
    check_complement(dist, x, digits);
    check_side(dist, side, x, form, digits);
    tp_free(x);
    tp_dist_free(dist);
    REQUIRE(seconds_used() - start < MAX_SECONDS);
    return 0;
}
