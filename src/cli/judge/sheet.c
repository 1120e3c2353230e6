/* Every cell is a number or one of our own words, so nothing needs escaping. */
#include "sheet.h"

#include "regime.h"

#include <inttypes.h>

enum { ANSWERS = 4 };

static const char *const rounded_names[ANSWERS] = {"lower", "upper", "ln_lower", "ln_upper"};
static const char *const precise_names[ANSWERS] = {"lower_precise", "upper_precise",
                                                   "ln_lower_precise", "ln_upper_precise"};

void sheet_add_header(buffer *out, const sheet *s) {
    const case_source *from = &s->source;
    if (s->json) {
        buffer_printf(out,
                      "{\n  \"distribution\": \"%s\",\n  \"format\": \"%s\",\n"
                      "  \"seed\": \"%" PRIu64 "\",\n  \"cases\": [",
                      from->family->name, from->format->name, from->seed);
        return;
    }
    buffer_add_string(out, "regime");
    for (size_t i = 0; i < from->count; i++) {
        buffer_printf(out, ",%s", from->names[i]);
    }
    buffer_add_string(out, ",x");
    for (size_t i = 0; i < 2 * (size_t)ANSWERS; i++) {
        buffer_printf(out, ",%s", (i < ANSWERS ? rounded_names : precise_names)[i % ANSWERS]);
    }
    buffer_add_char(out, '\n');
}

void sheet_add_footer(buffer *out, const sheet *s) {
    buffer_add_string(out, s->json ? "\n  ]\n}\n" : "");
}

static void start_cell(buffer *out, const sheet *s, const char *name) {
    if (s->json) {
        buffer_printf(out, "\", \"%s\": \"", name);
    } else {
        buffer_add_char(out, ',');
    }
}

/* A count is written in full, for readers of integers. */
static void add_float(buffer *out, const sheet *s, tp_real *x, bool is_whole) {
    char *text = NULL;
    if (is_whole) {
        MPFR_DECL_INIT(count, WIDEST_BITS);
        tp_get_mpfr(count, x, MPFR_RNDN, NULL);
        mpfr_asprintf(&text, "%.0Rf", count);
        buffer_add_string(out, text);
        mpfr_free_str(text);
    } else if (s->decimal) {
        text = tp_format(x, s->source.format->digits, MPFR_RNDN, NULL);
        buffer_add_string(out, text);
        tp_free_string(text);
    } else {
        add_hexadecimal(out, x);
    }
}

static void add_inputs(buffer *out, const sheet *s, const test_case *c) {
    const case_source *from = &s->source;
    for (size_t i = 0; i < from->count; i++) {
        tp_real *value = tp_dist_parameter(c->dist, from->names[i], NULL);
        start_cell(out, s, from->names[i]);
        add_float(out, s, value, is_count(&from->family->parameters[i]));
        tp_free(value);
    }
    start_cell(out, s, "x");
    add_float(out, s, c->point, tp_dist_is_discrete(c->dist));
}

typedef struct {
    char *precise[ANSWERS];
    tp_real *rounded[ANSWERS];
    tail_class smaller_tail;
} answers;

/* The longest answer comes first, so that its enclosure serves the others. */
static bool find_answers(answers *a, const sheet *s, const test_case *c, tp_error *error) {
    const float_format *format = s->source.format;
    for (size_t side = 0; side < 2 && error->status == TP_OK; side++) {
        tp_real *p = tp_tail(c->dist, side == 0 ? TP_LE : TP_GT, c->point, TP_FORM_P, error);
        tp_real *log = tp_to_form(p, TP_FORM_LN, error);
        for (size_t i = side; i < ANSWERS; i += 2) {
            a->precise[i] = tp_format(i < 2 ? p : log, s->digits, MPFR_RNDN, error);
            a->rounded[i] = tp_round_binary(i < 2 ? p : log, format->id, MPFR_RNDN, error);
        }
        tail_class size = classify_tail(p, format, NULL, error);
        a->smaller_tail = size > a->smaller_tail ? size : a->smaller_tail;
        tp_free(log);
        tp_free(p);
    }
    return error->status == TP_OK;
}

static void add_answers(buffer *out, const sheet *s, const answers *a) {
    for (size_t i = 0; i < ANSWERS; i++) {
        start_cell(out, s, rounded_names[i]);
        /* The sign is the true value's, even where that underflows to zero. */
        buffer_add_string(out, a->precise[i][0] == '-' ? "-" : "");
        tp_real *size = tp_abs(a->rounded[i]);
        add_float(out, s, size, false);
        tp_free(size);
    }
    for (size_t i = 0; i < ANSWERS; i++) {
        start_cell(out, s, precise_names[i]);
        buffer_add_string(out, a->precise[i]);
    }
}

bool sheet_add_case(buffer *out, const sheet *s, uint64_t number, tp_error *error) {
    test_case c;
    answers a = {0};
    bool made = draw_case(&c, &s->source, number, error) && find_answers(&a, s, &c, error);
    if (made) {
        buffer_add_string(out, s->json && number > 0 ? "," : "");
        buffer_add_string(out, s->json ? "\n    {\"regime\": \"" : "");
        add_regime_name(out, classify_shapes(c.dist), a.smaller_tail);
        add_inputs(out, s, &c);
        add_answers(out, s, &a);
        buffer_add_string(out, s->json ? "\"}" : "\n");
    }
    for (size_t i = 0; i < ANSWERS; i++) {
        tp_free_string(a.precise[i]);
        tp_free(a.rounded[i]);
    }
    case_free(&c);
    return made || fail_within(error, "case %" PRIu64, number + 1);
}
