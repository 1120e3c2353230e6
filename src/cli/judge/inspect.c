#include "inspect.h"

#include <ctype.h>
#include <stdint.h>

enum { WORST_DIGITS = 6, SHORT_NUMBER = 16 };

/* Exact in either spelling, and safe in a shell. */
static void add_operand(buffer *b, tp_real *x) {
    char *text = tp_format_exact(x, NULL);
    if (text && strlen(text) <= SHORT_NUMBER) {
        buffer_add_string(b, text);
    } else {
        add_hexadecimal(b, x);
    }
    tp_free_string(text);
}

static char *command_for(const question *q, const float_format *format) {
    const request *r = q->request;
    buffer b = {0};
    buffer_printf(&b, "tailprob tail %s", tp_dist_name(q->dist));
    for (size_t i = 0; i < q->count; i++) {
        buffer_printf(&b, " %s%s", q->names[i] ? q->names[i] : "", q->names[i] ? "=" : "");
        add_operand(&b, q->values[i]);
    }
    buffer_printf(&b, " --%s ", side_name(r->named_side));
    add_operand(&b, q->point);
    buffer_add_string(&b, r->side == TP_TWO_SIDED ? " --two-sided" : "");
    if (r->form != TP_FORM_P) {
        buffer_printf(&b, " --as %s", form_name(r->form));
    }
    if (format->digits > DEFAULT_DIGITS) {
        buffer_printf(&b, " --digits %ld", format->digits + 3);
    }
    return b.data;
}

static bool describe(suspect *s, const deviation *d, const inspection *job, const question *q,
                     tp_error *error) {
    /* An error with too long an exponent to write is still known to its step. */
    char *digits = tp_format(d->ulps, WORST_DIGITS, MPFR_RNDN, d->step == 0 ? NULL : error);
    if (!digits && d->step > 0) {
        return false;
    }
    const char *ulps = digits ? digits : "0.00";
    const char *got = d->fault == MISSING ? "a missing result" : question_text(q, job->got);
    *s = (suspect){.ulps = format_string("%s", ulps),
                   .got = format_string("%.*s", (int)strcspn(got, "\r\n"), got),
                   .command = command_for(q, job->format),
                   .rank = numeral_log10(ulps),
                   .step = d->step};
    tp_free_string(digits);
    return true;
}

static bool check_limit(entry *e, const deviation *d, const char *limit, tp_error *error) {
    int sign = d->step == INFINITE_STEP;
    tp_real *most = limit && sign == 0 ? tp_parse(limit, error) : NULL;
    tp_status status = most ? tp_compare(&sign, d->ulps, most, error) : TP_OK;
    tp_free(most);
    e->is_over_limit = limit && sign > 0;
    return status == TP_OK;
}

/* Hexadecimal and the like are exact at any length. */
static size_t digits_written(const char *cell) {
    size_t count = 0;
    for (cell += strspn(cell, "+-0."); *cell && *cell != 'e' && *cell != 'E'; cell++) {
        if (strchr("xX/^", *cell)) {
            return SIZE_MAX;
        }
        count += isdigit((unsigned char)*cell) != 0;
    }
    return count;
}

/* The form is taken from p where it can be, so that one evaluation serves both. */
static tp_real *true_value(const question *q, tp_real *p, tp_error *error) {
    const request *r = q->request;
    return r->form < TP_FORM_SIGMA ? tp_to_form(p, r->form, error)
                                   : tp_tail(q->dist, r->side, q->point, r->form, error);
}

bool inspect_row(entry *e, const inspection *job, question *q, int suspect_step, tp_error *error) {
    const char *cell = question_text(q, job->got);
    fault absence = fault_of_cell(cell);
    tp_real *got = absence == NO_FAULT ? read_number(q->request, cell, error) : NULL;
    if (!got && absence == NO_FAULT) {
        return question_blame(q, job->got);
    }
    tp_real *p = tp_tail(q->dist, q->request->side, q->point, TP_FORM_P, error);
    tp_real *truth = true_value(q, p, error);
    deviation d = {0};
    bool done = truth && measure_deviation(&d, got, absence, truth, job->format, error);
    if (done) {
        *e = (entry){.shapes = classify_shapes(q->dist),
                     .step = d.step,
                     .fault = d.fault,
                     .correctly_rounded = d.correctly_rounded,
                     .digits = got ? digits_written(cell) : 0};
        e->tail = classify_tail(p, job->format, &e->depth, error);
        done = error->status == TP_OK && check_limit(e, &d, job->limit, error) &&
               (d.step < suspect_step || describe(&e->suspect, &d, job, q, error));
    }
    tp_free(d.ulps);
    tp_free(truth);
    tp_free(p);
    tp_free(got);
    return done;
}
