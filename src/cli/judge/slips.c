#include "slips.h"

#include "cli/buffer.h"

#include <stdlib.h>

/* A subject that cannot be judged explains nothing. */
static bool holds_for(const failure *f, const tp_subject *other) {
    tp_verdict verdict;
    tp_verify(&verdict, f->claim, other, NULL);
    tp_free(verdict.claimed);
    tp_free(verdict.actual);
    return verdict.holds;
}

static bool holds_on(const failure *f, tp_side side, tp_form form) {
    tp_subject other = *f->subject;
    other.side = side;
    other.form = form;
    return holds_for(f, &other);
}

/* Frees the distribution. */
static bool holds_under(const failure *f, tp_dist *dist) {
    tp_subject other = *f->subject;
    other.dist = dist;
    bool holds = holds_for(f, &other);
    tp_dist_free(dist);
    return holds;
}

static bool is_named(const failure *f, const char *name) {
    return strcmp(tp_dist_name(f->subject->dist), name) == 0;
}

static bool is_two_sided(const failure *f) { return f->subject->side == TP_TWO_SIDED; }

static const tp_side opposite[] = {
    [TP_LE] = TP_GT, [TP_LT] = TP_GE, [TP_GE] = TP_LT, [TP_GT] = TP_LE};
static const tp_side other_strictness[] = {
    [TP_LE] = TP_LT, [TP_LT] = TP_LE, [TP_GE] = TP_GT, [TP_GT] = TP_GE};

static bool other_tail(const failure *f) {
    const tp_subject *s = f->subject;
    return !is_two_sided(f) && (holds_on(f, opposite[s->side], s->form) ||
                                (tp_dist_is_discrete(s->dist) &&
                                 holds_on(f, other_strictness[opposite[s->side]], s->form)));
}

static bool one_side(const failure *f) {
    tp_form form = f->subject->form;
    return is_two_sided(f) &&
           (holds_on(f, TP_LE, form) || holds_on(f, TP_GE, form) ||
            (form == TP_FORM_SIGMA_TWO_SIDED &&
             (holds_on(f, TP_LE, TP_FORM_SIGMA) || holds_on(f, TP_GE, TP_FORM_SIGMA))));
}

static bool two_sides(const failure *f) {
    const tp_subject *s = f->subject;
    return !is_two_sided(f) &&
           (holds_on(f, TP_TWO_SIDED, s->form) ||
            (s->form == TP_FORM_SIGMA && holds_on(f, s->side, TP_FORM_SIGMA_TWO_SIDED)));
}

static bool strictness(const failure *f) {
    const tp_subject *s = f->subject;
    return !is_two_sided(f) && tp_dist_is_discrete(s->dist) &&
           holds_on(f, other_strictness[s->side], s->form);
}

/* With the second parameter's value in the spelling `given` taken for the spelling `taken`. */
static bool holds_misread(const failure *f, const char *first, const char *given,
                          const char *taken) {
    const tp_dist *dist = f->subject->dist;
    const char *names[] = {first, taken};
    tp_real *values[] = {tp_dist_parameter(dist, first, NULL),
                         tp_dist_parameter(dist, given, NULL)};
    tp_real *one = tp_from_si(1);
    int sign = 0; /* 1 is the same in every spelling */
    tp_compare(&sign, values[1], one, NULL);
    bool holds =
        sign != 0 && holds_under(f, tp_dist_new(tp_dist_name(dist), 2, names, values, NULL));
    tp_free(one);
    tp_free(values[0]);
    tp_free(values[1]);
    return holds;
}

static bool rate_for_scale(const failure *f) {
    return is_named(f, "gamma") && holds_misread(f, "shape", "rate", "scale");
}

static bool sd_for_variance(const failure *f) {
    return is_named(f, "normal") &&
           (holds_misread(f, "mean", "sd", "var") || holds_misread(f, "mean", "var", "sd"));
}

static bool normal_approximation(const failure *f) {
    static const char *const methods[] = {"normal", "laplace", "normal-cc"};
    tp_subject other = *f->subject;
    size_t count = COUNT_OF(methods) - !tp_dist_is_discrete(other.dist);
    bool holds = is_named(f, "t") && holds_under(f, tp_dist_parse("normal", NULL));
    for (size_t i = 0; i < count && !holds && !is_named(f, "normal"); i++) {
        other.method = methods[i];
        holds = holds_for(f, &other);
    }
    return holds;
}

static bool holds_as_a_logarithm(const failure *f) {
    static const tp_form bases[] = {TP_FORM_LN, TP_FORM_LOG10, TP_FORM_BITS};
    bool holds = false;
    for (size_t i = 0; i < COUNT_OF(bases) && !holds; i++) {
        holds = holds_on(f, f->subject->side, bases[i]);
    }
    return holds;
}

static bool other_logarithm(const failure *f) {
    tp_form form = f->subject->form;
    if (f->verdict->digits == 0 || form < TP_FORM_LN || form > TP_FORM_BITS) {
        return false;
    }
    char *negated = format_string("-%s", f->claim);
    failure mirrored = *f;
    mirrored.claim = f->claim[0] == '-' ? f->claim + 1 : negated;
    bool holds = holds_as_a_logarithm(f) || holds_as_a_logarithm(&mirrored);
    free(negated);
    return holds;
}

/* Whether the claim is what a probability of 0 looks like, and the true one is within a bound. */
static bool is_zero_for(const failure *f, const char *bound) {
    tp_real *zero = tp_from_si(0), *shown = tp_to_form(zero, f->subject->form, NULL);
    int sign = 1;
    tp_compare(&sign, f->verdict->claimed, shown, NULL);
    tp_free(shown);
    tp_free(zero);
    tp_subject plain = {f->subject->dist, f->subject->side, f->subject->point, .form = TP_FORM_P};
    return sign == 0 && !f->verdict->is_bound && holds_for(&(failure){.claim = bound}, &plain);
}

static bool underflow(const failure *f) { return is_zero_for(f, "<2^-1022"); }

static bool cancellation(const failure *f) { return is_zero_for(f, "<=2^-54") && !underflow(f); }

static bool truncation(const failure *f) {
    const tp_verdict *v = f->verdict;
    char *claimed = v->digits > 0 ? tp_format(v->claimed, v->digits, MPFR_RNDN, NULL) : NULL;
    char *cut = claimed ? tp_format(v->actual, v->digits, MPFR_RNDZ, NULL) : NULL;
    bool same = cut && strcmp(claimed, cut) == 0;
    tp_free_string(claimed);
    tp_free_string(cut);
    return same;
}

static bool rounded_point(const failure *f) {
    tp_subject other = *f->subject;
    other.rounded_point = f->point;
    return !f->subject->rounded_point && holds_for(f, &other);
}

static const struct {
    slip slip;
    bool (*matches)(const failure *f);
} known[MAX_SLIPS] = {
    {{"other-tail", "it holds for the other tail"}, other_tail},
    {{"one-sided", "it holds for one side, not for two"}, one_side},
    {{"two-sided", "it holds for two sides, not for one"}, two_sides},
    {{"strictness", "it holds with < for <=, or > for >=, or the reverse"}, strictness},
    {{"rate-for-scale", "it holds with the rate taken for the scale"}, rate_for_scale},
    {{"sd-for-variance", "it holds with the sd and the variance confused"}, sd_for_variance},
    {{"normal-approximation", "it holds for the normal approximation"}, normal_approximation},
    {{"other-logarithm", "it holds for a logarithm of another base or sign"}, other_logarithm},
    {{"underflow", "underflow to 0: the tail is too small for a double"}, underflow},
    {{"cancellation", "cancellation to 0: in doubles, the other tail rounds to 1"}, cancellation},
    {{"truncation", "its digits were cut off, not rounded"}, truncation},
    {{"rounded-point", "it holds if the point is a rounded figure; see --rounded-point"},
     rounded_point}};

size_t find_slips(const slip *found[MAX_SLIPS], const failure *f) {
    size_t count = 0;
    for (size_t i = 0; i < MAX_SLIPS; i++) {
        if (known[i].matches(f)) {
            found[count++] = &known[i].slip;
        }
    }
    return count;
}
