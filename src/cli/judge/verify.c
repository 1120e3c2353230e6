/* tailprob verify: whether a published figure or bound is right. */
#include "cli/command.h"
#include "cli/grid.h"
#include "cli/json.h"
#include "cli/table/table.h"
#include "finding.h"

enum { TABLE_DIGITS = 6 };

static const option claim_option = {.name = "claim",
                                    .value = "CLAIM",
                                    .help = "a decimal (1.15e-42), an exact value (0, 1/3),\n"
                                            "or a bound in quotes ('<2^-128', '>=0.05')",
                                    .takes_column = true};
static const option rounded_point_option = {
    .name = "rounded-point", .help = "let the claim hold at any point that rounds to X"};

static const char *verdict_word(const finding *f) { return f->holds ? "holds" : "fails"; }

static int status_of_finding(const finding *f) { return f->holds ? STATUS_DONE : STATUS_FAILED; }

static const char *text_or_reason(const figure *f) { return f->text ? f->text : f->why.message; }

static void print_text(const finding *f, const verify_job *job) {
    grid g = {.alignment = "ll"};
    grid_row(&g, "verdict\t%s%s", verdict_word(f),
             f->holds && job->rounded_point ? " at some point that rounds to the one given" : "");
    grid_row(&g, "true value\t%s", text_or_reason(&f->truth));
    if (f->relative_error.text) {
        grid_row(&g, "relative error\t%s", f->relative_error.text);
    }
    if (f->digits_written > 0) {
        grid_row(&g, "digits right\t%ld of %ld", f->digits_right, f->digits_written);
    } else if (f->digits_right >= 0) {
        grid_row(&g, "digits right\t%ld", f->digits_right);
    }
    for (size_t i = 0; i < f->slip_count; i++) {
        grid_row(&g, "%s\t%s", i == 0 ? "possible slip" : "or", f->slips[i]->explanation);
    }
    grid_print(&g);
}

static json_t *json_count(long count, bool exists) {
    return exists ? json_integer(count) : json_null();
}

static void print_json(const finding *f, const verify_job *job, const question *q) {
    json_t *object = json_question(q), *slips = json_array();
    json_put_text(object, "form", form_name(q->request->form));
    json_put_text(object, "claim", job->claim);
    json_object_set_new(object, "rounded_point", json_boolean(job->rounded_point));
    json_put_text(object, "verdict", verdict_word(f));
    json_put_figure(object, "value", &f->truth);
    json_put_figure(object, "relative_error", &f->relative_error);
    json_object_set_new(object, "digits_written",
                        json_count(f->digits_written, f->digits_written > 0));
    json_object_set_new(object, "digits_right", json_count(f->digits_right, f->digits_right >= 0));
    for (size_t i = 0; i < f->slip_count; i++) {
        json_array_append_new(slips, json_string(f->slips[i]->name));
    }
    json_object_set_new(object, "slips", slips);
    json_print(object);
}

static int verify_once(const request *r, const verify_job *job, tp_error *error) {
    question q;
    finding f;
    int status = STATUS_DONE;
    if (question_read(&q, r, r->point, error) && finding_make(&f, job, &q, error)) {
        if (r->json) {
            print_json(&f, job, &q);
        } else {
            print_text(&f, job);
        }
        status = status_of_finding(&f);
        finding_free(&f);
    }
    question_free(&q);
    return status;
}

static int answer_row(const void *job, question *q, row *r, tp_error *error) {
    finding f;
    if (!finding_make(&f, job, q, error)) {
        return STATUS_DONE;
    }
    char digits[24];
    snprintf(digits, sizeof digits, "%ld", f.digits_right);
    buffer slips = {0};
    for (size_t i = 0; i < f.slip_count; i++) {
        buffer_add_string(&slips, i > 0 ? "+" : "");
        buffer_add_string(&slips, f.slips[i]->name);
    }
    row_add_number(r, f.truth.text);
    row_add_number(r, f.relative_error.text);
    row_add_number(r, f.digits_right >= 0 ? digits : NULL);
    row_add_text(r, slips.data);
    row_add_text(r, verdict_word(&f));
    buffer_free(&slips);
    finding_free(&f);
    return status_of_finding(&f);
}

/* The counts must end standard error, so any failure is printed here, before them. */
static int verify_table(const request *r, verify_job *job) {
    static const char *const headings[] = {"true_value", "relative_error", "digits_right",
                                           "slip",       "verdict",        NULL};
    table_job rows = {
        .point = r->point, .headings = headings, .answer = answer_row, .context = job};
    table_counts n;
    tp_error error = {TP_OK, ""};
    int status = table_run(r, &rows, &n, &error);
    if (error.status != TP_OK) {
        say("%s", error.message);
    } else if (n.done + n.failed == 0) {
        say("no row was judged; check that the named columns hold numbers");
        status = worse_status(status, STATUS_BAD_INPUT);
    }
    if (n.bad > 0) {
        say("the count of missing rows includes %zu that could not be judged", n.bad);
    }
    if (error.status == TP_OK || n.done + n.failed + n.missing + n.bad > 0) {
        say_plainly("%zu hold, %zu fail, %zu missing", n.done, n.failed, n.missing + n.bad);
    }
    return status;
}

static bool read_job(verify_job *job, const request *r, tp_error *error) {
    *job = (verify_job){.claim = option_value(r, &claim_option),
                        .rounded_point = option_value(r, &rounded_point_option) != NULL,
                        .fits_digits = !option_value(r, &digits_option)};
    job->least_digits = job->fits_digits && r->input ? TABLE_DIGITS : r->digits;
    if (!job->claim) {
        return fail(error, "no claim is given; add one, such as --claim 0.05 or --claim '<1e-9'");
    }
    return job->claim[0] == '@' || check_claim(job->claim, error) || fail_within(error, "--claim");
}

static int run(const request *r, tp_error *error) {
    verify_job job;
    if (!require_point(r, error) || !read_job(&job, r, error)) {
        return status_of(error);
    }
    return r->input ? verify_table(r, &job) : verify_once(r, &job, error);
}

static const option *const options[] = {
    SIDE_OPTIONS,   &claim_option,    &rounded_point_option, &two_sided_option, &as_option,
    &digits_option, &binary64_option, &json_option,          TABLE_OPTIONS,     NULL};

const command verify_command = {
    .name = "verify",
    .summary = "whether a published figure or bound is right",
    .usage = "DIST --le|--lt|--ge|--gt X --claim CLAIM [OPTION]...",
    .about = "Proves or disproves a claim about a tail. A decimal is judged at the digits it\n"
             "was written with. If a claim that fails matches a usual slip, says which.\n",
    .examples = "  tailprob verify beta 251528 241946 --le 1/2 --claim 1.15e-42\n"
                "  tailprob verify binomial 128 1/2 --ge 128 --claim '<=2^-128'\n"
                "  tailprob verify chisq 1 --gt @CHISQ --claim @P --rounded-point --input a.csv\n",
    .options = options,
    .run = run};
