#include "cli/bayes/findings.h"

/* Each of these frees the distribution that it is given. */
static void put_dist(digest *p, json_t *object, const char *key, tp_dist *dist) {
    digest_words(p, object, key, tp_dist_words(dist));
    tp_dist_free(dist);
}

static void put_mean(digest *p, json_t *object, const char *key, tp_dist *dist) {
    digest_number(p, object, key, tp_dist_property(dist, TP_MEAN, &p->why));
    tp_dist_free(dist);
}

static void put_value(digest *p, json_t *object, const char *key, const tp_model *model,
                      tp_model_quantity quantity) {
    digest_number(p, object, key, tp_model_value(model, quantity, &p->why));
}

json_t *batch_findings(digest *p, const tp_model *model) {
    json_t *line = json_object();
    digest_words(p, line, "data", tp_model_data_words(model));
    put_dist(p, line, "posterior", tp_model_dist(model, TP_POSTERIOR, &p->why));
    put_mean(p, line, "mean", tp_model_dist(model, TP_POSTERIOR, &p->why));
    put_value(p, line, "mle", model, TP_MLE);
    put_value(p, line, "prior_weight", model, TP_PRIOR_WEIGHT);
    return line;
}

static tp_real *deviation(tp_dist *dist, tp_error *error) {
    tp_real *variance = tp_dist_property(dist, TP_VARIANCE, error), *root = tp_sqrt(variance);
    tp_free(variance);
    return root;
}

static bool is_at(tp_real *x, tp_dist *dist, tp_property end) {
    tp_real *point = tp_dist_property(dist, end, NULL);
    int sign = 1;
    bool equal = tp_compare(&sign, x, point, NULL) == TP_OK && sign == 0;
    tp_free(point);
    return equal;
}

static void add_estimates(digest *p, const tp_model *model, tp_dist *posterior) {
    json_t *json = p->json;
    tp_real *half = tp_from_d(0.5);
    digest_number(p, json, "mean", tp_dist_property(posterior, TP_MEAN, &p->why));
    digest_number(p, json, "sd", deviation(posterior, &p->why));
    digest_number(p, json, "median", tp_quantile(posterior, TP_LOWER, half, TP_FORM_P, &p->why));
    tp_free(half);
    put_value(p, json, "mle", model, TP_MLE);
    tp_real *mode = tp_dist_property(posterior, TP_MODE, &p->why);
    bool at_end = is_at(mode, posterior, TP_SUPPORT_LOW) || is_at(mode, posterior, TP_SUPPORT_HIGH);
    digest_number(p, json, "map", mode);
    if (at_end) {
        json_put_text(json, "map_note", "the density is highest at this end point");
    }
    put_mean(p, json, "prior_mean", tp_model_dist(model, TP_PRIOR, &p->why));
    put_value(p, json, "prior_weight", model, TP_PRIOR_WEIGHT);
    put_value(p, json, "prior_size", model, TP_PRIOR_SIZE);
}

static void put_central(digest *p, const char *key, tp_dist *dist) {
    digest_interval(p, p->json, key,
                    tp_quantile(dist, TP_LOWER, p->half_outside, TP_FORM_P, &p->why),
                    tp_quantile(dist, TP_UPPER, p->half_outside, TP_FORM_P, &p->why));
}

static void add_intervals(digest *p, const tp_model *model, tp_dist *posterior, bool highest) {
    json_put_text(p->json, "level", p->level_text);
    put_central(p, "interval", posterior);
    if (highest) {
        tp_real *low = NULL, *high = NULL;
        tp_highest_density(&low, &high, posterior, p->level, &p->why);
        digest_interval(p, p->json, "hdi", low, high);
    }
    tp_dist *normal = tp_model_dist(model, TP_ASYMPTOTIC, &p->why);
    put_central(p, "wald_interval", normal);
    tp_dist_free(normal);
    digest_interval(p, p->json, "exact_interval",
                    tp_model_limit(model, TP_LOWER, p->half_outside, &p->why),
                    tp_model_limit(model, TP_UPPER, p->half_outside, &p->why));
}

/* With a count of 0, the limit on the other side is the one that people want. */
static int natural_side(const tp_model *model, tp_dist *posterior) {
    tp_real *mle = tp_model_value(model, TP_MLE, NULL);
    int side = is_at(mle, posterior, TP_SUPPORT_LOW)    ? (int)TP_UPPER
               : is_at(mle, posterior, TP_SUPPORT_HIGH) ? (int)TP_LOWER
                                                        : NOT_ONE_SIDED;
    tp_free(mle);
    return side;
}

static void add_one_sided(digest *p, const tp_model *model, tp_dist *posterior, unsigned tail) {
    json_t *limits = json_object();
    json_put_text(limits, "side", tail == TP_LOWER ? "lower" : "upper");
    digest_number(p, limits, "credible",
                  tp_quantile(posterior, tail, p->outside, TP_FORM_P, &p->why));
    tp_dist *normal = tp_model_dist(model, TP_ASYMPTOTIC, &p->why);
    digest_number(p, limits, "wald", tp_quantile(normal, tail, p->outside, TP_FORM_P, &p->why));
    tp_dist_free(normal);
    digest_number(p, limits, "exact", tp_model_limit(model, tail, p->outside, &p->why));
    json_object_set_new(p->json, "one_sided", limits);
}

static void add_event(digest *p, tp_dist *posterior, const event *e) {
    tp_error why = {TP_OK, ""};
    tp_comparison *comparison = tp_comparison_new(posterior, e->side, e->point, &why);
    tp_real *truth = comparison ? tp_comparison_exact(comparison) : NULL;
    tp_real *laplace = tp_comparison_value(comparison, "laplace", &why);
    p->why = why;
    json_t *entry = digest_event(p, e, tp_share(truth));
    p->why = why;
    digest_probability(p, entry, "laplace", tp_share(laplace));
    p->why = why;
    digest_number(p, entry, "relative_error", tp_relative_error(laplace, truth));
    tp_free(truth);
    tp_free(laplace);
    tp_comparison_free(comparison);
}

/* The chance of a success, the chance of no event, or the spread of a measurement. */
static tp_real *prediction(tp_dist *next, tp_error *error) {
    if (!next || !tp_dist_is_discrete(next)) {
        return deviation(next, error);
    }
    tp_real *zero = tp_from_si(0);
    tp_real *chance = strcmp(tp_dist_name(next), "binomial") == 0
                          ? tp_dist_parameter(next, "p", error)
                          : tp_tail(next, TP_LE, zero, TP_FORM_P, error);
    tp_free(zero);
    return chance;
}

static void add_prediction(digest *p, const tp_model *model) {
    put_dist(p, p->json, "predictive", tp_model_dist(model, TP_PREDICTIVE, &p->why));
    tp_dist *next = tp_model_dist(model, TP_PREDICTIVE, &p->why);
    digest_number(p, p->json, "prediction", prediction(next, &p->why));
    tp_dist_free(next);
}

/* A marginal likelihood may be a density, which has a logarithm but no sigma. */
static void put_evidence(digest *p, const char *key, tp_real *x) {
    (p->request->form == TP_FORM_SIGMA ? digest_number : digest_probability)(p, p->json, key, x);
}

static void add_evidence(digest *p, const tp_model *model) {
    put_evidence(p, "marginal_likelihood", tp_model_value(model, TP_EVIDENCE, &p->why));
    put_evidence(p, "marginal_likelihood_laplace",
                 tp_model_value(model, TP_EVIDENCE_LAPLACE, &p->why));
    put_value(p, p->json, "marginal_likelihood_relative_error", model, TP_EVIDENCE_ERROR);
}

void add_findings(digest *p, const tp_model *model, tp_dist *posterior, extras wanted) {
    digest_words(p, p->json, "data", tp_model_data_words(model));
    digest_words(p, p->json, "posterior", tp_dist_words(posterior));
    add_estimates(p, model, posterior);
    add_intervals(p, model, posterior, wanted.highest_density);
    int side =
        wanted.one_sided == NOT_ONE_SIDED ? natural_side(model, posterior) : wanted.one_sided;
    if (side != NOT_ONE_SIDED) {
        add_one_sided(p, model, posterior, (unsigned)side);
    }
    for (const event *e = p->events; e < p->events + p->event_count; e++) {
        add_event(p, posterior, e);
    }
    add_prediction(p, model);
    add_evidence(p, model);
    put_value(p, p->json, "total_variation", model, TP_TOTAL_VARIATION);
    if (text_of(p->json, "total_variation")) {
        json_put_text(p->json, "total_variation_note", "to N(MLE, 1/Fisher information)");
    }
}
