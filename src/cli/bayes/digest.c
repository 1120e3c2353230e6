#include "cli/bayes/digest.h"

#include "cli/reals.h"

#include <stdlib.h>

const option level_option = {
    .name = "level", .value = "P", .help = "the probability of the intervals (default 95%)"};
const option picture_option = {
    .name = "plot", .value = "FILE", .help = "draw the densities as SVG in FILE"};
const option mark_option = {
    .name = "mark", .value = "X", .help = "with --plot, a dashed line at X", .repeats = true};

#define EVENT_OPTION(word, text)                                                                   \
    { .name = (word), .value = "X", .help = (text), .repeats = true }
const option event_options[] = {
    [TP_LE] = EVENT_OPTION("le", "add the probability of being at most X; this and\n"
                                 "the next three may be repeated and mixed"),
    [TP_LT] = EVENT_OPTION("lt", "of being below X"),
    [TP_GE] = EVENT_OPTION("ge", "of being at least X"),
    [TP_GT] = EVENT_OPTION("gt", "of being above X")};

/* The sign of an exact x less mantissa 10^exponent. */
static int sign_against(tp_real *x, int mantissa, int exponent) {
    pool p = {0};
    int sign = order_of(x, decimal(&p, mantissa, exponent));
    pool_free(&p);
    return sign;
}

static bool read_level(digest *p, tp_error *error) {
    const char *given = option_value(p->request, &level_option);
    p->level_text = given ? given : "95%";
    p->level = read_number(p->request, p->level_text, error);
    if (!p->level) {
        return fail_within(error, "--level");
    }
    if (sign_against(p->level, 0, 0) <= 0 || sign_against(p->level, 1, 0) >= 0) {
        return fail(error, "--level %.60s%s is not between 0 and 1; write it as 0.95 or 95%%",
                    p->level_text, p->request->rounds_inputs ? ", rounded to a double," : "");
    }
    if (sign_against(p->level, 1, -TP_MAX_POINT_EXP) < 0) {
        return fail_limit(error, "--level %.60s is too small; give at least 1e-%d", p->level_text,
                          TP_MAX_POINT_EXP);
    }
    tp_real *one = tp_from_si(1), *two = tp_from_si(2);
    p->outside = tp_sub(one, p->level);
    p->half_outside = tp_div(p->outside, two);
    tp_free(one);
    tp_free(two);
    return tp_is_exact(p->half_outside) ||
           fail_limit(error, "--level %.60s is too long to work with exactly; give fewer digits",
                      p->level_text);
}

static bool read_event(event *e, const request *r, const given_option *given, tp_side side,
                       tp_error *error) {
    *e = (event){side, given->value, read_number(r, given->value, error)};
    return e->point || fail_within(error, "--%s", given->option->name);
}

bool digest_read(digest *p, const request *r, const option *also_gt, tp_error *error) {
    *p = (digest){.request = r, .json = json_object()};
    p->events = allocate(r->given_count + 1, sizeof *p->events);
    p->marks = allocate(r->given_count + 1, sizeof *p->marks);
    for (size_t i = 0; i < r->given_count; i++) {
        const option *o = r->given[i].option;
        for (tp_side side = TP_LE; side <= TP_GT; side++) {
            if ((o == &event_options[side] || (side == TP_GT && o == also_gt)) &&
                !read_event(&p->events[p->event_count++], r, &r->given[i], side, error)) {
                return false;
            }
        }
        if (o == &mark_option &&
            !read_event(&p->marks[p->mark_count++], r, &r->given[i], TP_LE, error)) {
            return false;
        }
    }
    if (p->mark_count > 0 && !option_value(r, &picture_option)) {
        return fail(error, "--mark draws a line in a plot, but there is none; add --plot FILE");
    }
    return read_level(p, error);
}

static void free_events(event *events, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tp_free(events[i].point);
    }
    free(events);
}

void digest_free(digest *p) {
    json_decref(p->json);
    tp_free(p->level);
    tp_free(p->outside);
    tp_free(p->half_outside);
    free_events(p->events, p->event_count);
    free_events(p->marks, p->mark_count);
}

static figure make_figure(digest *p, const char *key, tp_real *x) {
    figure f = {.why = p->why};
    if (!figure_set(&f, x, p->request->digits, p->request->rounding) &&
        f.why.status != TP_UNDEFINED && p->limit.status == TP_OK) {
        p->limit = f.why;
        fail_within(&p->limit, "%s", key);
    }
    return f;
}

static void put_figure(digest *p, json_t *object, const char *key, figure *f) {
    json_put_figure(object, key, f);
    figure_free(f);
    p->why = (tp_error){TP_OK, ""};
}

void digest_number(digest *p, json_t *object, const char *key, tp_real *x) {
    figure f = make_figure(p, key, x);
    put_figure(p, object, key, &f);
}

void digest_probability(digest *p, json_t *object, const char *key, tp_real *x) {
    tp_form form = p->request->form;
    if (!x || form == TP_FORM_P) {
        digest_number(p, object, key, x);
        return;
    }
    digest_number(p, object, key, tp_to_form(x, form, &p->why));
    tp_free(x);
    char *note_key = format_string("%s_note", key), *note = format_string("as %s", form_name(form));
    json_put_text(object, note_key, note);
    free(note_key);
    free(note);
}

void digest_words(digest *p, json_t *object, const char *key, char *words) {
    put_figure(p, object, key, &(figure){words, p->why});
}

/* An end that is known is kept, beside a null for one that is not. */
void digest_interval(digest *p, json_t *object, const char *key, tp_real *low, tp_real *high) {
    figure first = make_figure(p, key, low), second = make_figure(p, key, high);
    json_t *ends = first.text || second.text ? json_pack("[s?s?]", first.text, second.text) : NULL;
    put_figure(p, object, key, first.text ? &second : &first);
    if (ends) {
        json_object_set_new(object, key, ends);
    }
    figure_free(&first);
    figure_free(&second);
}

json_t *digest_event(digest *p, const event *e, tp_real *probability) {
    json_t *entry = json_object();
    json_put_text(entry, "side", side_name(e->side));
    json_put_text(entry, "relation", side_symbol(e->side));
    json_put_text(entry, "point", e->text);
    digest_probability(p, entry, "probability", probability);
    if (e == p->events) {
        json_put_text(p->json, "probability", text_of(entry, "probability"));
        if (!text_of(entry, "probability")) {
            json_put_text(p->json, "probability_reason", text_of(entry, "probability_reason"));
        }
        json_object_set_new(p->json, "probabilities", json_array());
    }
    json_array_append_new(json_object_get(p->json, "probabilities"), entry);
    return entry;
}

void digest_print(digest *p, void (*print_text)(grid *g, const json_t *json), tp_error *error) {
    if (p->event_count == 0) {
        fail(&p->why, "none was asked for; add --le X, --lt X, --ge X or --gt X");
        digest_words(p, p->json, "probability", NULL);
    }
    if (p->request->json) {
        json_put_text(p->json, "form", form_name(p->request->form));
        json_print(json_incref(p->json));
    } else {
        grid g = {.alignment = "ll"};
        print_text(&g, p->json);
        grid_print(&g);
    }
    *error = p->limit;
}

const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}
