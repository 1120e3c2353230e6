/* Checks tp_beta_tail_d and tp_gamma_tail_d against the same tails at a precision that only the
   general kernels serve: on random inputs of every regime, and on inputs searched out to lie near a
   rounding boundary.

   usage: doubles [COUNT [SEED]]
   One input in 16 starts a search. The exit status is 1 if any result differs. */
#include <tailprob.h>

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { REFERENCE_BITS = 160, SEARCH_EVERY = 16, SEARCH_STEPS = 1 << 15, DIFFERENCES = 4 };

typedef struct {
    double a, b, x; /* b is 0 for a Gamma */
    unsigned flags;
} input;

typedef struct {
    const char *name;
    double least_a, most_a, least_b, most_b; /* b is 0 for a Gamma */
    double deviations;                       /* how far x is from the mean, at most; or if 0, */
    double least_x, most_x;                  /* the range of x */
    double grid;                             /* if not 0, the shapes are multiples of it */
} regime;

static const regime regimes[] = {
    {"beta-small", 0.05, 20, 0.05, 20, 0, 0.001, 1, 0},
    {"beta-moderate", 5, 1e4, 5, 1e4, 6, 0, 0, 0},
    {"beta-large", 1e3, 1e7, 1e3, 1e7, 16, 0, 0, 0},
    {"beta-huge", 1e7, 1e15, 1e7, 1e15, 16, 0, 0, 0},
    {"beta-far", 100, 1e6, 100, 1e6, 60, 0, 0, 0},
    {"beta-tiny", 1e-20, 0.1, 1e-20, 10, 0, 0.001, 1, 0},
    {"beta-near-zero", 1e-6, 10, 0.1, 1e6, 0, 1e-300, 1e-4, 0},
    {"beta-lopsided", 0.3, 30, 100, 1e12, 5, 0, 0, 0},
    {"beta-student", 1, 1e7, 0.5, 0.5, 4, 0, 0, 0.5},
    {"beta-integer", 1, 500, 1, 500, 4, 0, 0, 1},
    {"gamma-small", 0.01, 20, 0, 0, 0, 0.01, 50, 0},
    {"gamma-moderate", 5, 1e4, 0, 0, 6, 0, 0, 0},
    {"gamma-large", 1e3, 1e7, 0, 0, 16, 0, 0, 0},
    {"gamma-huge", 1e7, 1e20, 0, 0, 16, 0, 0, 0},
    {"gamma-far", 100, 1e6, 0, 0, 60, 0, 0, 0},
    {"gamma-tiny", 1e-20, 0.1, 0, 0, 0, 1e-5, 20, 0},
    {"gamma-near-zero", 1e-6, 10, 0, 0, 0, 1e-300, 1e-2, 0},
    {"gamma-normal", 0.5, 0.5, 0, 0, 0, 1e-4, 100, 0.5},
    {"gamma-chi-squared", 0.5, 30, 0, 0, 0, 0.05, 2000, 0.5},
    {"gamma-integer", 1, 500, 0, 0, 4, 0, 0, 1},
};

static gmp_randstate_t generator;

static double uniform(void) { return ldexp((double)gmp_urandomb_ui(generator, 53), -53); }

static double log_uniform(double least, double most) {
    return least * pow(most / least, uniform());
}

static double draw_shape(double least, double most, double grid) {
    double shape = least < most ? log_uniform(least, most) : least;
    return grid > 0 ? grid * round(shape / grid) : shape;
}

static input draw(const regime *r) {
    input in = {draw_shape(r->least_a, r->most_a, r->grid), 0, 0, 0};
    in.b = draw_shape(r->least_b, r->most_b, r->grid);
    in.flags = uniform() < 0.5 ? TP_UPPER : TP_LOWER;
    in.flags |= uniform() < 0.25 ? TP_LOG : 0;
    double z = r->deviations * (2 * uniform() - 1);
    if (r->deviations == 0) {
        in.x = log_uniform(r->least_x, r->most_x);
    } else if (in.b == 0) {
        in.x = in.a * exp(z / sqrt(in.a));
    } else {
        double odds = in.a / in.b * exp(z * sqrt(1 / in.a + 1 / in.b));
        in.x = odds / (1 + odds);
    }
    return in;
}

static double double_tail(input in) {
    return in.b > 0 ? tp_beta_tail_d(in.a, in.b, in.x, in.flags)
                    : tp_gamma_tail_d(in.a, in.x, in.flags);
}

/* Rounds to odd, so that rounding r again gives what rounding the true tail would. */
static void reference_tail(mpfr_ptr r, input in) {
    MPFR_DECL_INIT(a, DBL_MANT_DIG);
    MPFR_DECL_INIT(b, DBL_MANT_DIG);
    MPFR_DECL_INIT(x, DBL_MANT_DIG);
    mpfr_set_d(a, in.a, MPFR_RNDN);
    mpfr_set_d(b, in.b, MPFR_RNDN);
    mpfr_set_d(x, in.x, MPFR_RNDN);
    int ternary = in.b > 0 ? tp_beta_tail(r, a, b, x, in.flags, MPFR_RNDZ)
                           : tp_gamma_tail(r, a, x, in.flags, MPFR_RNDZ);
    if (ternary != 0 && mpfr_min_prec(r) < REFERENCE_BITS) {
        (ternary < 0 ? mpfr_nextabove : mpfr_nextbelow)(r);
    }
}

/* The fractional part of x 2^shift, in 64 bits. */
static uint64_t fraction_of(mpfr_srcptr x, long shift) {
    MPFR_DECL_INIT(part, REFERENCE_BITS);
    mpfr_mul_2si(part, x, shift, MPFR_RNDN);
    mpfr_frac(part, part, MPFR_RNDN);
    mpfr_abs(part, part, MPFR_RNDN);
    mpfr_mul_2si(part, part, 64, MPFR_RNDN);
    uint64_t size = mpfr_get_ui(part, MPFR_RNDZ);
    return mpfr_signbit(x) ? -size : size;
}

static uint64_t distance_from_half(uint64_t fraction) {
    const uint64_t half = UINT64_C(1) << 63;
    return fraction > half ? fraction - half : half - fraction;
}

/* Moves x down to where the tail is nearest to half way between two doubles. Over so short a range
   the tail is a cubic, which is followed by its differences, counted in ulps modulo 1. */
static input search(input in) {
    MPFR_DECL_INIT(value, REFERENCE_BITS);
    double step = in.x - nextafter(in.x, 0);
    uint64_t table[DIFFERENCES];
    long shift = 0;
    for (int k = 0; k < DIFFERENCES; k++) {
        reference_tail(value, (input){in.a, in.b, in.x - k * step, in.flags});
        if (!mpfr_regular_p(value)) {
            return in;
        }
        shift = k == 0 ? DBL_MANT_DIG - mpfr_get_exp(value) : shift;
        table[k] = fraction_of(value, shift);
    }
    for (int order = 1; order < DIFFERENCES; order++) {
        for (int k = DIFFERENCES - 1; k >= order; k--) {
            table[k] -= table[k - 1];
        }
    }
    uint64_t least = UINT64_MAX;
    int best = 0;
    for (int n = 0; n < SEARCH_STEPS; n++) {
        if (distance_from_half(table[0]) < least) {
            least = distance_from_half(table[0]);
            best = n;
        }
        table[0] += table[1];
        table[1] += table[2];
        table[2] += table[3];
    }
    in.x -= best * step;
    return in;
}

typedef struct {
    long checked, hard, wrong; /* a hard input is within 2^-12 ulps of a boundary */
    double distance;           /* of the hardest that is not a tie, in ulps */
    input hardest;
} tally;

static void check(tally *t, input in) {
    MPFR_DECL_INIT(value, REFERENCE_BITS);
    reference_tail(value, in);
    double expected = mpfr_get_d(value, MPFR_RNDN), found = double_tail(in);
    t->checked++;
    if (found != expected || !signbit(found) != !signbit(expected)) {
        t->wrong++;
        printf("wrong: a=%a b=%a x=%a flags=%u gives %a, not %a\n", in.a, in.b, in.x, in.flags,
               found, expected);
    }
    if (isnormal(expected)) {
        uint64_t fraction = fraction_of(value, DBL_MANT_DIG - mpfr_get_exp(value));
        double distance = ldexp((double)distance_from_half(fraction), -64);
        t->hard += distance < 0x1p-12;
        if (distance > 0 && distance < t->distance) {
            t->distance = distance;
            t->hardest = in;
        }
    }
}

static long check_regime(const regime *r, long count) {
    tally t = {.distance = 1};
    for (long k = 0; k < count; k++) {
        input in = draw(r);
        check(&t, in);
        if (k % SEARCH_EVERY == 0) {
            check(&t, search(in));
        }
    }
    printf("%-18s %8ld %7ld %5ld  2^%.0f ulp at a=%a b=%a x=%a flags=%u\n", r->name, t.checked,
           t.hard, t.wrong, log2(t.distance), t.hardest.a, t.hardest.b, t.hardest.x,
           t.hardest.flags);
    fflush(stdout);
    return t.wrong;
}

/* -1 unless the text is a whole number, 0 or more. */
static long read_count(const char *text) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    return end != text && *end == '\0' && count >= 0 ? count : -1;
}

int main(int argc, char **argv) {
    long count = argc > 1 ? read_count(argv[1]) : 100000, seed = argc > 2 ? read_count(argv[2]) : 1;
    if (argc > 3 || count < 1 || seed < 0) {
        fputs("usage: doubles [COUNT [SEED]], both whole numbers and COUNT at least 1\n", stderr);
        return 2;
    }
    gmp_randinit_default(generator);
    gmp_randseed_ui(generator, (unsigned long)seed);
    long kinds = sizeof regimes / sizeof *regimes, wrong = 0;
    printf("%-18s %8s %7s %5s  %s\n", "regime", "inputs", "hard", "wrong", "nearest to a boundary");
    for (long k = 0; k < kinds; k++) {
        wrong += check_regime(&regimes[k], (count - 1) / kinds + 1);
    }
    printf("%ld wrong\n", wrong);
    gmp_randclear(generator);
    return wrong > 0;
}
