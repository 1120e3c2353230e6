#include "cli/bayes/wording.h"

#include "cli/bayes/rows.h"

#include <stdlib.h>

const wording *wording_of(const char *model) {
    static const wording wordings[] = {
        {"binomial", "p", "probability of success, p", "trials", "Clopper-Pearson", "next trial",
         "P(success)", "mean = (a + successes)/(a + b + trials)"},
        {"poisson", "rate", "rate of events", "exposure", "Garwood", "next unit of exposure",
         "P(no event)", "mean = (shape + events)/(rate + exposure)"},
        {"normal", "mu", "mean, mu", "observations", "exact", "next observation",
         "standard deviation", "mean = MLE"}};
    const wording *w = wordings;
    while (strcmp(w->model, model) != 0) {
        w++;
    }
    return w;
}

static void add_gap(grid *g) { grid_row(g, "%s", ""); }

static void add_detail(grid *g, const char *label, const json_t *json, const char *key) {
    char *indented = format_string("  %s", label);
    add_row(g, indented, json, key);
    free(indented);
}

static const char *cell(const json_t *object, const char *key) {
    const char *text = text_of(object, key);
    return text ? text : "none";
}

/* The batches have columns of their own, so they are printed apart. */
static void print_batches(const json_t *json) {
    const json_t *batches = json_object_get(json, "batches");
    grid g = {.alignment = "rllll"};
    grid_row(&g, "batch\tdata so far\tmean\tMLE\tprior weight");
    if (text_of(json, "prior_mean")) {
        grid_row(&g, "0\tnone\t%s\tnone\t1", text_of(json, "prior_mean"));
    }
    for (size_t i = 0; i < json_array_size(batches); i++) {
        const json_t *b = json_array_get(batches, i);
        grid_row(&g, "%zu\t%s\t%s\t%s\t%s", i + 1, cell(b, "data"), cell(b, "mean"), cell(b, "mle"),
                 cell(b, "prior_weight"));
    }
    add_gap(&g);
    grid_print(&g);
}

static void add_estimates(grid *g, const json_t *json, const wording *w) {
    add_row(g, "mean", json, "mean");
    add_row(g, "standard deviation", json, "sd");
    add_row(g, "median", json, "median");
    add_row(g, "MLE", json, "mle");
    add_row(g, "MAP", json, "map");
    add_gap(g);
    if (text_of(json, "prior_mean")) {
        grid_row(g, "mean = w * prior mean + (1 - w) * MLE");
    } else {
        grid_row(g, "%s", w->without_prior_mean);
    }
    add_detail(g, "prior mean", json, "prior_mean");
    add_detail(g, "prior weight w", json, "prior_weight");
    char *label = format_string("prior's %s", w->size);
    add_detail(g, label, json, "prior_size");
    free(label);
}

static void add_intervals(grid *g, const json_t *json, const wording *w) {
    const json_t *one_sided = json_object_get(json, "one_sided");
    grid_row(g, "%s intervals", text_of(json, "level"));
    add_detail(g, "credible", json, "interval");
    add_detail(g, "highest density", json, "hdi");
    add_detail(g, "Wald", json, "wald_interval");
    add_detail(g, w->exact_method, json, "exact_interval");
    if (one_sided) {
        grid_row(g, "%s one-sided %s limits", text_of(json, "level"), text_of(one_sided, "side"));
        add_detail(g, "credible", one_sided, "credible");
        add_detail(g, "Wald", one_sided, "wald");
        add_detail(g, w->exact_method, one_sided, "exact");
    }
}

static void add_laplace(grid *g, const json_t *json, const char *value, const char *error) {
    add_detail(g, "Laplace's method", json, value);
    if (text_of(json, value)) {
        add_detail(g, "relative error", json, error);
    }
}

void print_posterior(grid *g, const json_t *json) {
    const wording *w = wording_of(text_of(json, "model"));
    if (json_object_get(json, "batches")) {
        print_batches(json);
    }
    add_row(g, "prior", json, "prior");
    add_row(g, "data", json, "data");
    add_row(g, "posterior", json, "posterior");
    add_gap(g);
    add_estimates(g, json, w);
    add_gap(g);
    add_intervals(g, json, w);
    add_gap(g);
    const json_t *events = json_object_get(json, "probabilities");
    for (size_t i = 0; i < json_array_size(events); i++) {
        add_event_row(g, w->symbol, json_array_get(events, i));
        add_laplace(g, json_array_get(events, i), "laplace", "relative_error");
    }
    add_row(g, w->next, json, "predictive");
    if (text_of(json, "predictive")) {
        add_detail(g, w->prediction, json, "prediction");
    }
    add_row(g, "marginal likelihood", json, "marginal_likelihood");
    if (text_of(json, "marginal_likelihood")) {
        add_laplace(g, json, "marginal_likelihood_laplace", "marginal_likelihood_relative_error");
    }
    add_row(g, "total variation", json, "total_variation");
}
