/* A sweep over the sample size: the parameters grow in proportion, and z stays as it is. */
#include "cli/buffer.h"
#include "cli/compare/points.h"
#include "cli/compare/sweep.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_POINTS = 61, USUAL_DECADES = 6, FACTOR_DIGITS = 6, POINT_DIGITS = 12, Z_DIGITS = 40 };

/* For each parameter a letter: n if it is a term of the sample size, g if it grows with it, and k
   if it is kept. A capital stands for a whole number. */
typedef struct {
    const char *name, *roles, *parameters[3], *label;
} growth;

static const growth growths[] = {
    {"beta", "nn", {"a", "b"}, "a + b"},
    {"gamma", "ng", {"shape", "rate"}, "shape"},
    {"chisq", "n", {"df"}, "df"},
    {"t", "n", {"df"}, "df"},
    {"f", "nn", {"df1", "df2"}, "df1 + df2"},
    {"binomial", "Nk", {"n", "p"}, "n"},
    {"poisson", "n", {"mean"}, "mean"},
    {"negbinomial", "nk", {"r", "p"}, "r"},
    {"hypergeom", "GGN", {"total", "marked", "draws"}, "draws"},
};

typedef struct {
    study *study;
    const growth *growth;
    tp_real *z, *from, *to;
    long count;
} plan;

static tp_dist *grow(tp_real **size, pool *p, const plan *plan, tp_real *factor, tp_error *error) {
    const growth *g = plan->growth;
    tp_real *values[COUNT_OF(g->parameters)];
    size_t count = strlen(g->roles);
    *size = decimal(p, 0, 0);
    for (size_t i = 0; i < count; i++) {
        tp_real *value =
            keep(p, tp_dist_parameter(plan->study->question.dist, g->parameters[i], NULL));
        value = g->roles[i] == 'k' ? value : keep(p, tp_mul(value, factor));
        if (strchr("NG", g->roles[i])) {
            value = multiple_near(p, value, decimal(p, 1, 0), MPFR_RNDN);
        }
        if (strchr("nN", g->roles[i])) {
            *size = keep(p, tp_add(*size, value));
        }
        values[i] = value;
    }
    return tp_dist_new(g->name, count, g->parameters, values, error);
}

/* The ends as they were given, and short numbers in even ratios between them. */
static tp_real *factor_at(pool *p, const plan *plan, long index) {
    if (index == 0 || index == plan->count - 1) {
        return index == 0 ? plan->from : plan->to;
    }
    double low = plot_log10(plan->from);
    double at = low + (plot_log10(plan->to) - low) * (double)index / (double)(plan->count - 1);
    double power = floor(at) - (FACTOR_DIGITS - 1);
    return decimal(p, lround(pow(10, at - power)), (long)power);
}

/* A short point at the plan's z, or the count that puts the edge of the tail nearest to it. */
static tp_real *point_at(pool *p, const plan *plan, tp_dist *dist) {
    placement at = place(p, dist);
    tp_real *x = plus_times(p, at.centre, plan->z, at.spread);
    if (!tp_dist_is_discrete(dist)) {
        return multiple_near(p, x, decimal(p, 1, decade_of(at.spread) - POINT_DIGITS), MPFR_RNDN);
    }
    tp_side side = plan->study->request->side;
    x = keep(p, tp_add(x, decimal(p, side == TP_LE || side == TP_GT ? -5 : 5, -1)));
    return multiple_near(p, x, decimal(p, 1, 0), MPFR_RNDN);
}

static bool add_size(sweep *w, const plan *plan, long index, tp_error *error) {
    pool p = {0};
    tp_real *factor = factor_at(&p, plan, index);
    tp_real *size;
    tp_dist *dist = grow(&size, &p, plan, factor, error);
    tp_real *x = dist ? point_at(&p, plan, dist) : NULL;
    tp_comparison *comparison = tp_comparison_new(dist, plan->study->request->side, x, error);
    bool good = comparison != NULL;
    if (good) {
        char *factor_text = tp_format_exact(factor, NULL);
        char *size_text = tp_format_exact(size, NULL);
        char *lead = format_string("%s,%s,", factor_text, size_text);
        methods_prepare(&plan->study->methods, comparison);
        good = sweep_add(w, comparison, lead, x, plot_log10(size));
        free(lead);
        tp_free_string(factor_text);
        tp_free_string(size_text);
    }
    tp_comparison_free(comparison);
    tp_dist_free(dist);
    pool_free(&p);
    return good;
}

/* Refuses now what would fail at the last row. */
static bool can_grow(pool *p, const plan *plan, tp_real *factor, const char *end, tp_error *error) {
    tp_real *size;
    tp_dist *dist = grow(&size, p, plan, factor, error);
    tp_dist_free(dist);
    return dist || fail_within(error, "at the %s sample size", end);
}

static bool make_plan(plan *plan, pool *p, tp_error *error) {
    const question *q = &plan->study->question;
    const request *r = q->request;
    for (size_t i = 0; i < COUNT_OF(growths); i++) {
        if (strcmp(growths[i].name, tp_dist_name(q->dist)) == 0) {
            plan->growth = &growths[i];
        }
    }
    if (!plan->growth) {
        return fail(error, "%s has no sample size; use --sweep point", tp_dist_name(q->dist));
    }
    tp_comparison *comparison = tp_comparison_new(q->dist, r->side, q->point, error);
    char *z = tp_format(keep(p, tp_comparison_z(comparison, error)), Z_DIGITS, MPFR_RNDN, error);
    tp_comparison_free(comparison);
    if (!z) {
        return fail_within(error, "--sweep size needs a z to hold fixed");
    }
    /* Rounded, or mean + z sd could be a round number in a form that no precision proves. */
    plan->z = keep(p, tp_parse(z, NULL));
    tp_free_string(z);
    if (!option_real(&plan->from, p, r, &from_option, error) ||
        !option_real(&plan->to, p, r, &to_option, error) ||
        !option_integer(&plan->count, r, &points_option, 2, MAX_POINTS, error)) {
        return false;
    }
    if (order_of(plan->from, decimal(p, 0, 0)) <= 0 || order_of(plan->from, plan->to) >= 0) {
        return fail(error, "--from and --to multiply the sample size; give 0 < from < to");
    }
    return can_grow(p, plan, plan->from, "first", error) &&
           can_grow(p, plan, plan->to, "last", error);
}

static bool run(const plan *plan, tp_error *error) {
    sweep w;
    sweep_start(&w, plan->study, (size_t)plan->count, "factor,n,");
    for (long i = 0; i < plan->count && add_size(&w, plan, i, error);) {
        i++;
    }
    char *z = tp_format(plan->z, 4, MPFR_RNDN, NULL);
    char *title = study_title(plan->study, "x");
    char *subtitle = format_string("approximation/exact - 1 as the sample grows, at z = %s", z);
    char *label = format_string("sample size, %s", plan->growth->label);
    plot frame = {.title = title, .subtitle = subtitle, .x = {.label = label, .log = true}};
    bool good = sweep_finish(&w, frame, error);
    tp_free_string(z);
    free(title);
    free(subtitle);
    free(label);
    return good;
}

bool sweep_sizes(study *s, tp_error *error) {
    pool p = {0};
    plan plan = {s, NULL, NULL, decimal(&p, 1, 0), decimal(&p, 1, USUAL_DECADES), USUAL_POINTS};
    bool good = make_plan(&plan, &p, error) && run(&plan, error);
    pool_free(&p);
    return good;
}
