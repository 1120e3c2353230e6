#include "cli/compare/within.h"

#include "cli/compare/points.h"
#include "cli/grid.h"
#include "cli/progress.h"

#include <stdio.h>
#include <stdlib.h>

enum { REACH = 40, USUAL_POINTS = 800, Z_DIGITS = 3 };
enum { BELOW, ABOVE };

typedef struct {
    study *study;
    search *found;
    tp_comparison *comparison;
    point_grid grid;
    placement at;
    tp_real *tolerance;
} walk;

static bool is_within(const walk *w, const char *method, tp_error *why) {
    estimate e = estimate_make(w->comparison, method, why);
    tp_real *size = tp_abs(e.miss);
    int sign = 1;
    tp_status status = tp_compare(&sign, size, w->tolerance, why);
    note_limit(&w->study->limit, why);
    estimate_free(&e);
    tp_free(size);
    return status == TP_OK && sign <= 0;
}

static void record(reach *r, const walk *w, size_t index) {
    pool p = {0};
    tp_real *x = grid_point(&p, &w->grid, index);
    r->x = tp_format_exact(x, NULL);
    if (w->at.standard) {
        tp_real *z = keep(&p, tp_div(keep(&p, tp_sub(x, w->at.centre)), w->at.spread));
        r->z = tp_format(z, Z_DIGITS, MPFR_RNDN, NULL);
    }
    pool_free(&p);
}

/* Moves to a point, unless its tail is empty and so has no relative error. */
static bool visit(const walk *w, int side, size_t index, tp_error *error) {
    pool p = {0};
    tp_real *x = grid_point(&p, &w->grid, index);
    bool good =
        tp_comparison_move(w->comparison, side == BELOW ? TP_LE : TP_GE, x, error) == TP_OK &&
        order_of(keep(&p, tp_comparison_exact(w->comparison)), decimal(&p, 0, 0)) != 0;
    pool_free(&p);
    return good;
}

/* Goes outwards over `count` points from `start`, while any method is still within. */
static void walk_out(const walk *w, int side, size_t start, size_t count, tp_error *error) {
    const method_list *methods = &w->study->methods;
    size_t left = methods->count;
    size_t done = 0;
    size_t previous = start;
    for (; done < count && left > 0; done++) {
        size_t index = side == BELOW ? start - done : start + done;
        if (!visit(w, side, index, error)) {
            break;
        }
        for (size_t m = 0; m < methods->count; m++) {
            reach *r = &w->found->reaches[m][side];
            if (!r->ended && !is_within(w, methods->names[m], &r->why)) {
                r->ended = true;
                left--;
                if (done > 0) {
                    record(r, w, previous);
                }
            }
        }
        previous = index;
        progress_count(done + 1, count, "points");
    }
    for (size_t m = 0; done > 0 && m < methods->count; m++) {
        if (!w->found->reaches[m][side].ended) {
            record(&w->found->reaches[m][side], w, previous);
        }
    }
}

static size_t count_below_centre(const walk *w) {
    size_t low = 0;
    for (size_t high = w->grid.count; low < high;) {
        pool p = {0};
        size_t middle = low + (high - low) / 2;
        if (order_of(grid_point(&p, &w->grid, middle), w->at.centre) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
        pool_free(&p);
    }
    return low;
}

static bool prepare(walk *w, pool *p, tp_error *error) {
    const request *r = w->study->request;
    if (!option_real(&w->tolerance, p, r, &within_option, error)) {
        return false;
    }
    if (order_of(w->tolerance, decimal(p, 0, 0)) <= 0) {
        return fail(error, "--within %.40s is not above 0; give a tolerance such as 1%%",
                    option_value(r, &within_option));
    }
    w->at = place(p, w->study->question.dist);
    tp_real *low = out_from_centre(p, w->study->question.dist, -REACH);
    tp_real *high = out_from_centre(p, w->study->question.dist, REACH);
    if (!grid_choose(&w->grid, p, w->study, low, high, USUAL_POINTS, error)) {
        return false;
    }
    w->comparison = tp_comparison_new(w->study->question.dist, TP_LE, w->grid.first, error);
    return w->comparison != NULL;
}

bool search_run(search *found, study *s, tp_error *error) {
    pool p = {0};
    walk w = {.study = s, .found = found};
    if (prepare(&w, &p, error)) {
        *found = (search){allocate(s->methods.count, sizeof *found->reaches),
                          s->methods.count,
                          w.grid.count,
                          tp_format_exact(grid_point(&p, &w.grid, 0), NULL),
                          tp_format_exact(grid_point(&p, &w.grid, w.grid.count - 1), NULL),
                          tp_format_exact(w.grid.step, NULL)};
        methods_prepare(&s->methods, w.comparison);
        size_t below = count_below_centre(&w);
        walk_out(&w, BELOW, below - 1, below, error);
        walk_out(&w, ABOVE, below, w.grid.count - below, error);
    }
    tp_comparison_free(w.comparison);
    pool_free(&p);
    return error->status == TP_OK;
}

void search_free(search *found) {
    for (size_t m = 0; m < found->method_count; m++) {
        for (int side = BELOW; side <= ABOVE; side++) {
            tp_free_string(found->reaches[m][side].x);
            tp_free_string(found->reaches[m][side].z);
        }
    }
    free(found->reaches);
    tp_free_string(found->first);
    tp_free_string(found->last);
    tp_free_string(found->step);
}

static char *describe(const reach *r) {
    if (!r->x) {
        return format_string("%s\t", r->ended ? "misses at once" : "no points");
    }
    return format_string("%s%s\t%s", r->x, r->ended ? "" : " (all)", r->z ? r->z : "");
}

void search_print(const search *found, const study *s) {
    grid g = {.alignment = "llrlr", .indent = "  "};
    printf("Within %s, going out from the centre\n", option_value(s->request, &within_option));
    grid_row(&g, "method\tP(X <= x) down to\tz\tP(X >= x) up to\tz");
    for (size_t m = 0; m < found->method_count; m++) {
        const reach *r = found->reaches[m];
        char *below = describe(&r[BELOW]);
        char *above = describe(&r[ABOVE]);
        if (!r[BELOW].x && !r[ABOVE].x && r[ABOVE].why.status != TP_OK) {
            grid_row(&g, "%s\t%s", s->methods.names[m], r[ABOVE].why.message);
        } else {
            grid_row(&g, "%s\t%s\t%s", s->methods.names[m], below, above);
        }
        free(below);
        free(above);
    }
    grid_print(&g);
    printf("  The grid: %zu points from %s to %s, in steps of %s.\n", found->point_count,
           found->first, found->last, found->step);
}

static json_t *reach_json(const reach *r) {
    json_t *object = json_object();
    json_put_text(object, "x", r->x);
    json_put_text(object, "z", r->z);
    json_object_set_new(object, "whole_grid", json_boolean(r->x && !r->ended));
    if (r->why.status != TP_OK) {
        json_put_text(object, "reason", r->why.message);
    }
    return object;
}

void search_put_json(json_t *object, const search *found, const study *s) {
    json_t *methods = json_array();
    for (size_t m = 0; m < found->method_count; m++) {
        json_array_append_new(methods, json_pack("{sssoso}", "name", s->methods.names[m], "below",
                                                 reach_json(&found->reaches[m][BELOW]), "above",
                                                 reach_json(&found->reaches[m][ABOVE])));
    }
    json_t *within = json_object();
    json_put_text(within, "tolerance", option_value(s->request, &within_option));
    json_object_set_new(within, "grid",
                        json_pack("{sssssssI}", "from", found->first, "to", found->last, "step",
                                  found->step, "points", (json_int_t)found->point_count));
    json_object_set_new(within, "methods", methods);
    json_object_set_new(object, "within", within);
}
