/* tailprob: tail probabilities and quantiles with every digit proved.
   Copyright (c) 2027 The tailprob authors. SPDX-License-Identifier: MIT

   Every result is the correctly rounded true value, or a refusal. The library never prints or
   exits, and leaves MPFR's defaults, the floating-point environment and the locale alone. Any
   number of threads may call it; one object belongs to one thread at a time. */
#ifndef TAILPROB_H
#define TAILPROB_H

#include <mpfr.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* The release, such as "1.0.0". */
const char *tp_version(void);

/* Frees the calling thread's tables and constants. A thread that ends frees its own. */
void tp_free_cache(void);

/* ---- Limits ------------------------------------------------------------------------------- */

#define TP_MAX_DIGITS 100000        /* significant digits of a result */
#define TP_MAX_PARAMETER_EXP 1000   /* a parameter is 0, or 1e-1000 to 1e1000 in size */
#define TP_MAX_POINT_EXP 100000     /* a point is 0, infinite, or 1e-100000 to 1e100000 in size */
#define TP_MAX_EXPONENT_DIGITS 2000 /* length of the exponent of any other number */

/* ---- Functions in MPFR's style ------------------------------------------------------------ */

#define TP_LOWER 0U /* P(X <= x) */
#define TP_UPPER 1U /* P(X > x) */
#define TP_LOG 2U   /* a tail's result, or a quantile's p, is a natural logarithm */

/* Tails and quantiles of Beta(a, b) and of Gamma(a) with rate 1. They keep MPFR's contract: the
   precision of rop, every rounding mode, the ternary value, the flags, the caller's exponent
   range, aliased arguments. A bad argument gives NaN; one past a limit also raises erange. */
int tp_beta_tail(mpfr_ptr rop, mpfr_srcptr a, mpfr_srcptr b, mpfr_srcptr x, unsigned flags,
                 mpfr_rnd_t rnd);
int tp_gamma_tail(mpfr_ptr rop, mpfr_srcptr a, mpfr_srcptr x, unsigned flags, mpfr_rnd_t rnd);
int tp_beta_quantile(mpfr_ptr rop, mpfr_srcptr a, mpfr_srcptr b, mpfr_srcptr p, unsigned flags,
                     mpfr_rnd_t rnd);
int tp_gamma_quantile(mpfr_ptr rop, mpfr_srcptr a, mpfr_srcptr p, unsigned flags, mpfr_rnd_t rnd);

/* The same tails rounded to the nearest double, subnormals included. */
double tp_beta_tail_d(double a, double b, double x, unsigned flags);
double tp_gamma_tail_d(double a, double x, unsigned flags);

/* ---- Errors ------------------------------------------------------------------------------- */

typedef enum {
    TP_OK = 0,
    TP_UNDEFINED = 1, /* a fair question with no answer, such as the mean of t with 1 df */
    TP_INVALID = 2,   /* bad input */
    TP_LIMIT = 3      /* past a limit, or undecided at the highest precision */
} tp_status;

#define TP_MESSAGE_SIZE 320

/* Written only on failure; the pointer may be NULL. A function that makes an object returns NULL
   on failure. One that is given a NULL object fails too and keeps the first error, so a chain of
   calls needs one check, at its end. Start with {TP_OK, ""}. */
typedef struct {
    tp_status status;
    char message[TP_MESSAGE_SIZE]; /* names the value, the cause and the mend */
} tp_error;

/* ---- Real numbers ------------------------------------------------------------------------- */

/* A real number or an infinity: either exact (a rational with an exponent of any size), or a
   recipe that is evaluated as finely as each use needs. Arguments are borrowed; every returned
   tp_real is the caller's to free. */
typedef struct tp_real tp_real;

/* Exactly what the text says: 0.1, 1/3, 2^-128, 95%, 1-1e-30, 1.15x10^-42, 0x1.8p-3, inf. */
tp_real *tp_parse(const char *text, tp_error *error);
tp_real *tp_from_si(long value);
tp_real *tp_from_d(double value);         /* NULL for NaN */
tp_real *tp_from_mpfr(mpfr_srcptr value); /* NULL for NaN */
tp_real *tp_from_mpq(mpq_srcptr value);
tp_real *tp_share(tp_real *x); /* x again, to be freed separately */
void tp_free(tp_real *x);

bool tp_is_exact(const tp_real *x);

/* Arithmetic, exact on exact numbers of reasonable length. A result that does not exist (1/0, the
   logarithm of -1) is reported as TP_UNDEFINED when it is used. */
tp_real *tp_add(tp_real *x, tp_real *y);
tp_real *tp_sub(tp_real *x, tp_real *y);
tp_real *tp_mul(tp_real *x, tp_real *y);
tp_real *tp_div(tp_real *x, tp_real *y);
tp_real *tp_neg(tp_real *x);
tp_real *tp_abs(tp_real *x);
tp_real *tp_sqrt(tp_real *x);
tp_real *tp_exp(tp_real *x);
tp_real *tp_log(tp_real *x);

/* estimate/truth - 1, however close the two are to each other, to 0 or to 1. */
tp_real *tp_relative_error(tp_real *estimate, tp_real *truth);

/* Sets *sign to the proved sign of x - y. */
tp_status tp_compare(int *sign, tp_real *x, tp_real *y, tp_error *error);

/* x rounded once to `digits` significant digits and laid out as %#.Ng would, with an exponent of
   any length. Zero is "0", and a count (a discrete quantile) is written in full. */
char *tp_format(tp_real *x, long digits, mpfr_rnd_t rnd, tp_error *error);

/* An exact x in a short form that tp_parse reads back unchanged: 12, 0.25, 1/3, 1e-400. */
char *tp_format_exact(const tp_real *x, tp_error *error);

void tp_free_string(char *text);

/* x rounded once under MPFR's contract; returns the ternary value. NaN on failure. */
int tp_get_mpfr(mpfr_ptr rop, tp_real *x, mpfr_rnd_t rnd, tp_error *error);

typedef enum { TP_BINARY32, TP_BINARY64, TP_BINARY128 } tp_binary_format;

/* x rounded once to an IEEE 754 format, with its subnormals and infinities; the result is exact. */
tp_real *tp_round_binary(tp_real *x, tp_binary_format format, mpfr_rnd_t rnd, tp_error *error);

/* The nearest double; NaN on failure. */
double tp_get_d(tp_real *x, tp_error *error);

/* What a written figure stands for. For a decimal such as 1.15e-42, sets the ends of the range
   that rounds to it and returns its number of significant digits. For a form that is not a rounded
   figure (1/3, 2^-128, inf, a bare 0) both ends are its value, and it returns 0. On failure, -1.
   1.00 is good to its last decimal, from 0.995; 1.00e-42 to three digits, from 9.995e-43. */
long tp_parse_figure(tp_real **low, tp_real **high, const char *text, tp_error *error);

/* Has `report` called in this thread, with the working precision in bits, before each evaluation
   that may be slow. NULL ends the reports. */
void tp_set_progress(void (*report)(long bits, void *context), void *context);

/* ---- Distributions ------------------------------------------------------------------------ */

typedef struct tp_dist tp_dist;

/* beta, gamma, normal, chisq, t, f, binomial, poisson, negbinomial or hypergeom, from `count`
   exact values. names[i] is the name of values[i], or NULL to take it by position; `names`
   may itself be NULL. Letter case is ignored. The second parameter of gamma (rate or scale) and of
   normal (sd or var) must be named. */
tp_dist *tp_dist_new(const char *name, size_t count, const char *const names[],
                     tp_real *const values[], tp_error *error);

/* The same from words, as the command takes them: "gamma 123 rate=201". */
tp_dist *tp_dist_parse(const char *words, tp_error *error);
void tp_dist_free(tp_dist *dist);

/* The words that tp_dist_parse reads back; free them with tp_free_string. */
char *tp_dist_words(const tp_dist *dist);
const char *tp_dist_name(const tp_dist *dist);
bool tp_dist_is_discrete(const tp_dist *dist);

/* A parameter by name, in any of its spellings (rate or scale; sd or var). */
tp_real *tp_dist_parameter(const tp_dist *dist, const char *name, tp_error *error);

/* The name of distribution number `index`, with a synopsis of its parameters; NULL past the end. */
const char *tp_dist_list(size_t index, const char **synopsis);

typedef enum {
    TP_MEAN,
    TP_VARIANCE,
    TP_SKEWNESS,
    TP_EXCESS_KURTOSIS,
    TP_MODE,
    TP_SUPPORT_LOW,
    TP_SUPPORT_HIGH
} tp_property;

/* TP_UNDEFINED if it does not exist. Of two counts that tie, the mode is the lower. */
tp_real *tp_dist_property(tp_dist *dist, tp_property property, tp_error *error);

/* The logarithm of the density, or of the mass, at an exact x; -inf outside the support. */
tp_real *tp_log_density(tp_dist *dist, tp_real *x, tp_error *error);

/* TP_TWO_SIDED is min(1, 2 min(P(X <= x), P(X >= x))). */
typedef enum { TP_LE, TP_LT, TP_GE, TP_GT, TP_TWO_SIDED } tp_side;

/* How a probability p is written: p, ln p, log10 p, -log10 p, -log2 p, or the z whose upper normal
   tail is p (whose two tails together are p, for TP_FORM_SIGMA_TWO_SIDED). */
typedef enum {
    TP_FORM_P,
    TP_FORM_LN,
    TP_FORM_LOG10,
    TP_FORM_NEGLOG10,
    TP_FORM_BITS,
    TP_FORM_SIGMA,
    TP_FORM_SIGMA_TWO_SIDED
} tp_form;

/* Reads "p", "ln", "log10", "neglog10", "bits" or "sigma". */
tp_status tp_form_parse(tp_form *form, const char *name, tp_error *error);

/* A probability in the given form, and back. An exact value outside [0, 1] is TP_INVALID. */
tp_real *tp_to_form(tp_real *p, tp_form form, tp_error *error);
tp_real *tp_from_form(tp_real *value, tp_form form, tp_error *error);

/* P(X side x) for an exact x. With TP_TWO_SIDED, TP_FORM_SIGMA is two-sided too. */
tp_real *tp_tail(tp_dist *dist, tp_side side, tp_real *x, tp_form form, tp_error *error);

/* The x whose TP_LOWER or TP_UPPER tail is p, an exact number in the given form. For a discrete
   distribution, the smallest k with P(X <= k) >= p, or with P(X > k) <= p. */
tp_real *tp_quantile(tp_dist *dist, unsigned tail, tp_real *p, tp_form form, tp_error *error);

/* ---- Approximations ----------------------------------------------------------------------- */

#define TP_MAX_EDGEWORTH_ORDER 100

/* What a method gives for P(X side x), at an exact x. The method is "laplace", "normal",
   "normal-cc", "edgeworth1", "edgeworth2", ..., "saddlepoint", "wilson-hilferty" or "chernoff".
   The value is that of the formula, so it may lie outside [0, 1]. A method that does not apply is
   TP_UNDEFINED, with the reason. */
tp_real *tp_approximate(tp_dist *dist, const char *method, tp_side side, tp_real *x,
                        tp_error *error);

/* The name of method number `index` ("edgeworthK" stands for every order); NULL past the end. */
const char *tp_method_list(size_t index);

/* TP_OK if there is a method of this name. */
tp_status tp_method_check(const char *method, tp_error *error);

/* A tail beside its approximations. It shares work between methods, and between points. */
typedef struct tp_comparison tp_comparison;

tp_comparison *tp_comparison_new(tp_dist *dist, tp_side side, tp_real *x, tp_error *error);
void tp_comparison_free(tp_comparison *comparison);

/* Turns to another tail of the same distribution. On failure it stays where it was. */
tp_status tp_comparison_move(tp_comparison *comparison, tp_side side, tp_real *x, tp_error *error);

/* The true tail; a method's value for it; and value/exact - 1, which is exactly 0 where the method
   is exact. */
tp_real *tp_comparison_exact(tp_comparison *comparison);
tp_real *tp_comparison_value(tp_comparison *comparison, const char *method, tp_error *error);
tp_real *tp_comparison_error(tp_comparison *comparison, tp_real *value);

/* A method's value, or for NULL the true tail, in the form TP_FORM_SIGMA. Unlike tp_to_form, it
   knows the z of a method that is a normal tail, and so can round one that is rational. */
tp_real *tp_comparison_sigma(tp_comparison *comparison, const char *method, tp_error *error);

/* The point in standard deviations above the mean. For a discrete distribution the point is taken
   halfway between the last count outside the tail and the first inside it. */
tp_real *tp_comparison_z(tp_comparison *comparison, tp_error *error);

/* skewness (z^3 - 3z)/6, the textbook estimate of exact/normal - 1 in the tail beyond z. */
tp_real *tp_comparison_skew_correction(tp_comparison *comparison, tp_error *error);

/* P(Z > z) for a standard normal Z. Here z need not be exact. */
tp_real *tp_normal_tail(tp_real *z);

/* Laplace's method for the integral of exp(n h(t)), from h and h'' < 0 at the mode of h. The result
   is the integral's logarithm, n h + ln(2 pi / (n |h''|)) / 2. */
tp_real *tp_laplace_log_integral(tp_real *n, tp_real *h, tp_real *h2, tp_error *error);

/* For Beta(a, b), sets *exact to ln B(a, b) and *laplace to what Laplace's method makes of it; for
   a Gamma or a chi-squared, the same for ln(Gamma(shape) / rate^shape). */
tp_status tp_log_normalizer(tp_real **exact, tp_real **laplace, tp_dist *dist, tp_error *error);

/* ---- Claims ------------------------------------------------------------------------------- */

/* What a claim is about: P(X side point), in a form. The last two fields may be NULL. */
typedef struct {
    tp_dist *dist;
    tp_side side;
    tp_real *point;
    tp_form form;
    /* The point as it was written, if that is a rounded figure. The claim then holds if any point
       that rounds to it gives the claim; for a discrete distribution, any count. */
    const char *rounded_point;
    /* Judges this method of tp_approximate in place of the true tail, at `point` alone. */
    const char *method;
} tp_subject;

typedef struct {
    bool holds;
    bool is_bound;
    long digits;      /* significant digits of a decimal; 0 for an exact value or a bound */
    tp_real *claimed; /* the number in the claim */
    tp_real *actual;  /* the subject's value at `point` */
} tp_verdict;

/* Proves or disproves a claim. A decimal (1.15e-42) holds if the value rounds to it at its last
   written digit, ties to even. Any other number (0, 1/3, 2^-128) must be the value exactly, and so
   is the number in a bound (<2^-128, >=0.05). With no subject the claim is only read. The verdict's
   two numbers are the caller's to free; on failure they are NULL. */
tp_status tp_verify(tp_verdict *verdict, const char *claim, const tp_subject *subject,
                    tp_error *error);

/* ---- Posteriors --------------------------------------------------------------------------- */

/* A conjugate model: a prior, and the data so far.

       model      data                                    parameters of the prior
       binomial   successes, and failures or trials       prior.a, prior.b
       poisson    events, exposure (default 1)            prior.shape, and prior.rate or prior.scale
       normal     n, mean, and the known sd or var        prior.mean, and prior.sd or prior.var */
typedef struct tp_model tp_model;

/* A model with no data. The prior is "uniform" or "jeffreys", or else NULL and `count` named exact
   values; with neither it is uniform. It may be improper, as a flat prior on a rate is. */
tp_model *tp_model_new(const char *name, const char *prior, size_t count, const char *const names[],
                       tp_real *const values[], tp_error *error);
void tp_model_free(tp_model *model);

/* Adds a batch of data, exactly; on failure the model stays as it was. A normal batch with no sd
   has that of the batch before. */
tp_status tp_model_update(tp_model *model, size_t count, const char *const names[],
                          tp_real *const values[], tp_error *error);

const char *tp_model_name(const tp_model *model);

/* The prior, such as "beta a=1 b=1" or "flat", and all the data, such as "successes=3
   failures=2". Free the words with tp_free_string. */
char *tp_model_prior_words(const tp_model *model);
char *tp_model_data_words(const tp_model *model);

typedef enum {
    TP_PRIOR,
    TP_POSTERIOR,
    TP_PREDICTIVE, /* of the next trial, unit of exposure or observation */
    TP_LAPLACE,    /* the normal with the posterior's mode, and its curvature there */
    TP_ASYMPTOTIC  /* N(MLE, 1/Fisher information), whose quantiles are Wald's limits */
} tp_model_role;

/* TP_UNDEFINED, with the reason, for one that is improper or does not exist. */
tp_dist *tp_model_dist(const tp_model *model, tp_model_role role, tp_error *error);

typedef enum {
    TP_MLE,
    TP_PRIOR_WEIGHT,     /* w in: posterior mean = w prior mean + (1 - w) MLE */
    TP_PRIOR_SIZE,       /* the trials, exposure or observations that the prior is worth */
    TP_EVIDENCE,         /* the marginal likelihood of the total count, or of the sample mean */
    TP_EVIDENCE_LAPLACE, /* the same by Laplace's method, about the posterior mode */
    TP_EVIDENCE_ERROR,   /* the relative error of that */
    TP_TOTAL_VARIATION   /* between TP_POSTERIOR and TP_ASYMPTOTIC */
} tp_model_quantity;

tp_real *tp_model_value(const tp_model *model, tp_model_quantity quantity, tp_error *error);

/* The exact TP_LOWER or TP_UPPER confidence limit that errs with probability at most p, an exact
   number: Clopper and Pearson's, Garwood's, or the normal one. The prior plays no part. */
tp_real *tp_model_limit(const tp_model *model, unsigned tail, tp_real *p, tp_error *error);

/* The shortest interval that holds an exact share 0 < level < 1 of a beta, a gamma or a normal.
   TP_UNDEFINED if the density is flat or U-shaped. */
tp_status tp_highest_density(tp_real **low, tp_real **high, tp_dist *dist, tp_real *level,
                             tp_error *error);

/* The limit on digits for TP_TOTAL_VARIATION, and for the ends of a skewed density's interval. */
#define TP_MAX_POSTERIOR_DIGITS 2000

/* ---- Differences -------------------------------------------------------------------------- */

/* tp_tail and tp_quantile, in form p, for first - second: two independent betas, gammas or normals.
   The side is not TP_TWO_SIDED. Results that need quadrature have a lower limit on digits. */
tp_real *tp_difference_tail(tp_dist *first, tp_dist *second, tp_side side, tp_real *margin,
                            tp_error *error);
tp_real *tp_difference_quantile(tp_dist *first, tp_dist *second, unsigned tail, tp_real *p,
                                tp_error *error);

#define TP_MAX_DIFFERENCE_DIGITS 300

/* ---- Strings in, a string out ------------------------------------------------------------- */

/* For other languages. `side` is "le", "lt", "ge", "gt" or "two-sided" for the tail at `at`, and
   "lower" or "upper" for the quantile of `at`. `form` (NULL: "p") is that of the probability, and
   `rounding` is "nearest" (or NULL), "down" or "up". Returns a tp_status, and leaves the number or
   else the message in `answer`, for which TP_ANSWER_SIZE(digits) bytes are enough.

       tp_ask(answer, sizeof answer, "beta 251528 241946", "le", "1/2", NULL, 20, NULL); */
int tp_ask(char *answer, size_t size, const char *dist, const char *side, const char *at,
           const char *form, long digits, const char *rounding);

#define TP_ANSWER_SIZE(digits) ((size_t)(digits) + 2 * (size_t)TP_MAX_EXPONENT_DIGITS + 400)

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
