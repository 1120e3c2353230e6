/* The conjugate models, through the public interface. */
#include "common.h"

#include <stdio.h>
#include <string.h>

enum { MAX_WORDS = 4 };

typedef struct {
    size_t count;
    char text[MAX_WORDS][64];
    const char *names[MAX_WORDS];
    tp_real *values[MAX_WORDS];
} fields;

/* From words such as "a=1 b=2". */
static void read_fields(fields *f, const char *words) {
    char value[64];
    int used = 0;
    for (f->count = 0; sscanf(words, " %63[^=]=%63s%n", f->text[f->count], value, &used) == 2;
         f->count++) {
        f->names[f->count] = f->text[f->count];
        f->values[f->count] = value_of(value);
        words += used;
    }
}

static tp_status update(tp_model *model, const char *data, tp_error *error) {
    fields f;
    read_fields(&f, data);
    return tp_model_update(model, f.count, f.names, f.values, error);
}

static tp_model *model_of(const char *name, const char *prior, const char *data) {
    fields f;
    read_fields(&f, prior);
    tp_model *model = tp_model_new(name, f.count ? NULL : prior, f.count, f.names, f.values, NULL);
    ck_assert(model && (!data || update(model, data, NULL) == TP_OK));
    return model;
}

static tp_real *quantity_of(const char *name, const char *prior, const char *data,
                            tp_model_quantity quantity) {
    tp_model *model = model_of(name, prior, data);
    tp_real *result = tp_model_value(model, quantity, NULL);
    tp_model_free(model);
    return result;
}

static void expect_dist(const tp_model *model, tp_model_role role, const char *wanted) {
    tp_dist *dist = tp_model_dist(model, role, NULL);
    char *words = tp_dist_words(dist), *wanted_words = tp_dist_words(dist_of("%s", wanted));
    ck_assert_pstr_eq(words, wanted_words);
    tp_free_string(words);
    tp_free_string(wanted_words);
    tp_dist_free(dist);
}

START_TEST(updates_are_exact) {
    tp_model *coin = model_of("binomial", "jeffreys", "successes=3 trials=5");
    ck_assert_int_eq(update(coin, "failures=1e30 successes=0", NULL), TP_OK);
    ck_assert_int_eq(update(coin, "successes=3 trials=2", NULL), TP_INVALID);
    expect_dist(coin, TP_POSTERIOR, "beta 3.5 1000000000000000000000000000002.5");
    tp_model_free(coin);

    tp_model *kicks = model_of("poisson", "shape=1 scale=1", "events=100 exposure=1/3");
    ck_assert_int_eq(update(kicks, "events=22 exposure=599/3", NULL), TP_OK);
    expect_dist(kicks, TP_POSTERIOR, "gamma 123 rate=201");
    expect_dist(kicks, TP_PREDICTIVE, "negbinomial 123 201/202");
    expect_dist(kicks, TP_LAPLACE, "normal 122/201 var=122/40401");
    expect_dist(kicks, TP_ASYMPTOTIC, "normal 0.61 var=0.00305");
    tp_model_free(kicks);

    tp_model *mean = model_of("normal", "prior.mean=0 prior.sd=1", "n=4 mean=6 sd=2");
    ck_assert_int_eq(update(mean, "n=12 mean=2", NULL), TP_OK);
    expect_dist(mean, TP_POSTERIOR, "normal 2.4 var=0.2");
    expect_dist(mean, TP_PREDICTIVE, "normal 2.4 var=4.2");
    expect_exactly(tp_model_value(mean, TP_PRIOR_SIZE, NULL), "4");
    expect_exactly(tp_model_value(mean, TP_EVIDENCE_ERROR, NULL), "0");
    tp_model_free(mean);
}
END_TEST

START_TEST(exact_values_stay_exact) {
    static const struct {
        const char *name, *prior, *data;
        tp_model_quantity quantity;
        const char *value;
    } cases[] = {
        {"binomial", "a=2 b=2", "successes=2 trials=3", TP_PRIOR_WEIGHT, "4/7"},
        {"binomial", "a=2 b=2", "successes=500000 trials=1e6", TP_PRIOR_WEIGHT, "4/1000004"},
        {"binomial", "uniform", "successes=1 trials=3", TP_EVIDENCE, "1/4"},
        {"binomial", "uniform", "successes=1e20 trials=999999999999999999999999999999", TP_EVIDENCE,
         "1e-30"},
        {"binomial", "jeffreys", "successes=1 trials=2", TP_EVIDENCE, "1/4"},
        {"binomial", "jeffreys", NULL, TP_EVIDENCE, "1"},
        {"poisson", "shape=2 rate=1", "events=3 exposure=1", TP_EVIDENCE, "1/8"},
        {"poisson", "uniform", "events=3 exposure=8", TP_PRIOR_WEIGHT, "0"},
        {"normal", "uniform", "n=3 mean=0.1 var=7", TP_TOTAL_VARIATION, "0"}};
    for (int i = 0; i < COUNT(cases); i++) {
        expect_exactly(quantity_of(cases[i].name, cases[i].prior, cases[i].data, cases[i].quantity),
                       cases[i].value);
    }
}
END_TEST

/* From the Gamma function, in arbitrary precision. */
START_TEST(evidence_at_large_counts) {
    expect_figure(quantity_of("binomial", "jeffreys", "successes=1e30 trials=3e30", TP_EVIDENCE),
                  "2.2507907903927651739e-31");
    expect_figure(quantity_of("binomial", "a=2.5 b=4000", "successes=7000 failures=0", TP_EVIDENCE),
                  "4.9425362390898883666e-3125");
    expect_figure(
        quantity_of("binomial", "uniform", "successes=1e30 trials=2e30", TP_EVIDENCE_ERROR),
        "3.7500000000000000000e-31");
    expect_figure(
        quantity_of("poisson", "shape=1 rate=1", "events=122 exposure=200", TP_EVIDENCE_LAPLACE),
        "0.0027055013795241522849");
}
END_TEST

/* The crossings, one to four of them, were found by a fine scan in arbitrary precision. */
static const char *const variations[][4] = {
    {"binomial", "uniform", "successes=3 trials=5", "0.099551"},
    {"binomial", "uniform", "successes=60 trials=100", "0.012409"},
    {"binomial", "uniform", "successes=251527 failures=241945", "1.4899e-5"},
    {"binomial", "a=2.25 b=7", "successes=5 failures=20", "0.081969700409152640435"},
    {"binomial", "jeffreys", "successes=12 failures=16", "0.013172111815770127894"},
    {"binomial", "uniform", "successes=1 failures=28", "0.23069531506074533829"},
    {"poisson", "shape=0 rate=0", "events=20 exposure=9", "0.056994122515710811397"},
    {"poisson", "shape=40 rate=3", "events=1 exposure=27", "0.99999999999994339139"},
    {"normal", "mean=0 sd=1", "n=16 mean=3 sd=2", "0.47514239845037620240"}};

static tp_real *variation(int i) {
    return quantity_of(variations[i][0], variations[i][1], variations[i][2], TP_TOTAL_VARIATION);
}

START_TEST(total_variation_is_enclosed) {
    expect_figure(variation(_i), variations[_i][3]);
    expect_nested(variation, _i);
}
END_TEST

/* Skewness makes it fall as 1/sqrt(n); with none, it falls as 1/n. */
START_TEST(total_variation_goes_to_zero) {
    static const char *const cases[][3] = {
        {"successes=1e30 trials=3e30", "successes=1e34 trials=3e34", "100.00000"},
        {"successes=1e30 trials=2e30", "successes=1e34 trials=2e34", "10000.000"}};
    for (int i = 0; i < COUNT(cases); i++) {
        tp_real *few = quantity_of("binomial", "uniform", cases[i][0], TP_TOTAL_VARIATION);
        tp_real *many = quantity_of("binomial", "uniform", cases[i][1], TP_TOTAL_VARIATION);
        expect_figure(tp_div(few, many), cases[i][2]);
        tp_free(few);
        tp_free(many);
    }
}
END_TEST

START_TEST(confidence_limits) {
    tp_model *failures = model_of("binomial", "jeffreys", "successes=3 trials=1e6");
    expect_figure(tp_model_limit(failures, TP_UPPER, value_of("2^-129"), NULL),
                  "1.0150952749976047748e-4");
    tp_model *all = model_of("binomial", "uniform", "successes=2 trials=2");
    expect_exactly(tp_model_limit(all, TP_LOWER, value_of("1/16"), NULL), "1/4");
    expect_exactly(tp_model_limit(all, TP_UPPER, value_of("1/16"), NULL), "1");
    tp_model *none = model_of("poisson", "uniform", "events=0 exposure=10");
    expect_exactly(tp_model_limit(none, TP_LOWER, value_of("5%"), NULL), "0");
    expect_figure(tp_model_limit(none, TP_UPPER, value_of("5%"), NULL), "0.299573227355399");
    tp_model *one = model_of("poisson", "uniform", "events=1 exposure=10");
    expect_figure(tp_model_limit(one, TP_LOWER, value_of("5%"), NULL), "0.00512932943875505");
    tp_model_free(failures);
    tp_model_free(all);
    tp_model_free(none);
    tp_model_free(one);
}
END_TEST

START_TEST(what_does_not_exist_has_a_reason) {
    static const struct {
        const char *name, *prior, *data;
        tp_model_quantity quantity;
        const char *reason;
    } cases[] = {{"binomial", "uniform", NULL, TP_MLE, "no data"},
                 {"binomial", "uniform", "successes=0 trials=9", TP_TOTAL_VARIATION, "at an end"},
                 {"binomial", "uniform", "successes=0 trials=9", TP_EVIDENCE_LAPLACE, "no mode"},
                 {"poisson", "jeffreys", "events=3", TP_EVIDENCE, "improper"},
                 {"normal", "uniform", NULL, TP_PRIOR_WEIGHT, "no data"},
                 {"normal", "mean=0 var=2", NULL, TP_PRIOR_SIZE, "not given"}};
    for (int i = 0; i < COUNT(cases); i++) {
        tp_error error = {TP_OK, ""};
        tp_model *model = model_of(cases[i].name, cases[i].prior, cases[i].data);
        ck_assert_ptr_null(tp_model_value(model, cases[i].quantity, &error));
        ck_assert_int_eq(error.status, TP_UNDEFINED);
        ck_assert_msg(strstr(error.message, cases[i].reason), "%s", error.message);
        tp_model_free(model);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("model");
    TCase *tests = add_tidy_case(suite, "values");
    tcase_add_test(tests, updates_are_exact);
    tcase_add_test(tests, exact_values_stay_exact);
    tcase_add_test(tests, evidence_at_large_counts);
    tcase_add_loop_test(tests, total_variation_is_enclosed, 0, COUNT(variations));
    tcase_add_test(tests, total_variation_goes_to_zero);
    tcase_add_test(tests, confidence_limits);
    tcase_add_test(tests, what_does_not_exist_has_a_reason);
    return suite;
}
