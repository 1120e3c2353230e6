#include "summary.h"

#include "cli/grid.h"
#include "cli/json.h"

static bool passes(const summary *s) {
    return s->tally->over_limit == 0 && s->bad == 0 && s->is_whole;
}

/* Calls `visit` for each regime that has rows. */
static void each_regime(const tally *t, void (*visit)(void *, const char *, const statistics *),
                        void *context) {
    for (shape_class shapes = TINY; shapes < SHAPE_CLASSES; shapes++) {
        for (tail_class tail = NEAR_ONE; tail < TAIL_CLASSES; tail++) {
            if (t->by_regime[shapes][tail].rows > 0) {
                buffer name = {0};
                add_regime_name(&name, shapes, tail);
                visit(context, name.data, &t->by_regime[shapes][tail]);
                buffer_free(&name);
            }
        }
    }
}

static step_text percentile(const statistics *s, size_t percent) {
    return step_as_text(percentile_step(s, percent));
}

/* The share is rounded down, so that 100.0% means all. */
static void add_line(void *g, const char *name, const statistics *s) {
    size_t per_mille = 1000 * s->correctly_rounded / s->rows;
    grid_row(g, "%s\t%zu\t%s\t%s\t%s\t%zu.%zu%%\t%zu\t%zu", name, s->rows, percentile(s, 50).text,
             percentile(s, 99).text, percentile(s, 100).text, per_mille / 10, per_mille % 10,
             s->faults[FALSE_ZERO], s->faults[NOT_A_NUMBER]);
}

static void print_count(const char *what, size_t count) {
    if (count > 0) {
        printf("%s: %zu\n", what, count);
    }
}

static void print_gate(const summary *s) {
    printf("\n%s: %zu of %zu results are more than %s ulps off", passes(s) ? "passed" : "failed",
           s->tally->over_limit, s->tally->all.rows, s->limit);
    puts(s->bad > 0 || !s->is_whole ? ", and not all of the table could be judged" : "");
}

void summary_print(const summary *s) {
    const tally *t = s->tally;
    grid g = {.alignment = "lrrrrrrr"};
    grid_row(&g, "\t\t\t\t\tcorrectly\tfalse\t");
    grid_row(&g, "%s ulps\trows\tmedian\t99%%\tworst\trounded\tzeros\tNaNs", s->format->name);
    each_regime(t, add_line, &g);
    add_line(&g, "all", &t->all);
    grid_print(&g);
    print_count("infinite results that should not be", t->all.faults[INFINITE]);
    print_count("missing results", t->all.faults[MISSING]);
    print_count("rows left out for a missing input", s->skipped);
    print_count("rows that could not be judged", s->bad);
    puts("\nThe worst rows, and the commands for their true values:");
    for (const suspect *w = t->worst; w < t->worst + t->worst_count; w++) {
        printf("# line %zu: %s is %s ulps off\n%s\n", w->line, w->got, w->ulps, w->command);
    }
    if (s->limit) {
        print_gate(s);
    }
}

static void put_count(json_t *object, const char *key, size_t count) {
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

static void put_statistics(json_t *object, const statistics *s, const char *worst) {
    put_count(object, "rows", s->rows);
    json_put_text(object, "median_ulps", percentile(s, 50).text);
    json_put_text(object, "p99_ulps", percentile(s, 99).text);
    json_put_text(object, "max_ulps", worst);
    put_count(object, "correctly_rounded", s->correctly_rounded);
    put_count(object, "false_zeros", s->faults[FALSE_ZERO]);
    put_count(object, "nans", s->faults[NOT_A_NUMBER]);
    put_count(object, "infinities", s->faults[INFINITE]);
    put_count(object, "missing_results", s->faults[MISSING]);
}

static void append_regime(void *list, const char *name, const statistics *s) {
    json_t *object = json_object();
    json_put_text(object, "name", name);
    put_statistics(object, s, percentile(s, 100).text);
    json_array_append_new(list, object);
}

static json_t *json_suspect(const suspect *w) {
    json_t *object = json_object();
    put_count(object, "line", w->line);
    json_put_text(object, "got", w->got);
    json_put_text(object, "ulps", w->ulps);
    json_put_text(object, "command", w->command);
    return object;
}

void summary_print_json(const summary *s) {
    const tally *t = s->tally;
    json_t *object = json_object(), *regimes = json_array(), *worst = json_array();
    json_put_text(object, "format", s->format->name);
    put_statistics(object, &t->all, t->worst[0].ulps);
    put_count(object, "skipped_rows", s->skipped);
    put_count(object, "bad_rows", s->bad);
    if (s->limit) {
        put_count(object, "over_limit", t->over_limit);
        json_object_set_new(object, "passed", json_boolean(passes(s)));
    }
    each_regime(t, append_regime, regimes);
    for (size_t i = 0; i < t->worst_count; i++) {
        json_array_append_new(worst, json_suspect(&t->worst[i]));
    }
    json_object_set_new(object, "regimes", regimes);
    json_object_set_new(object, "worst", worst);
    json_print(object);
}
