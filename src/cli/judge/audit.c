/* tailprob audit: the errors of another library, in ulps. */
#include "cli/command.h"
#include "cli/table/table.h"
#include "inspect.h"
#include "scatter.h"
#include "summary.h"

#include <stdatomic.h>
#include <stdlib.h>

static const option got_option = {.name = "got",
                                  .value = "VALUE",
                                  .help = "the other library's result, as @COLUMN",
                                  .takes_column = true};
static const option max_ulps_option = {
    .name = "max-ulps", .value = "N", .help = "fail if any result is more than N ulps off"};
static const option plot_option = {
    .name = "plot", .value = "FILE", .help = "draw where the error lies, as SVG"};

typedef struct {
    inspection job;
    tally tally;
    scatter *scatter; /* NULL unless there is a plot */
    /* A smaller error cannot be among the worst. It only saves work, so it may be read late. */
    atomic_int suspect_step;
} audit;

static int answer_row(const void *context, question *q, row *r, tp_error *error) {
    const audit *a = context;
    entry e;
    if (!inspect_row(&e, &a->job, q, a->suspect_step, error)) {
        return STATUS_DONE;
    }
    e.suspect.line = row_line(r);
    row_keep(r, memcpy(allocate(1, sizeof e), &e, sizeof e));
    return e.is_over_limit ? STATUS_FAILED : STATUS_DONE;
}

static void gather(void *context, void *result) {
    audit *a = context;
    if (a->scatter) {
        scatter_add(a->scatter, result);
    }
    tally_add(&a->tally, result);
    int step = a->tally.worst[WORST_ROWS - 1].step;
    step += step == INFINITE_STEP; /* among equals the earliest stay */
    if (step != a->suspect_step) {
        a->suspect_step = step;
    }
    free(result);
}

static bool check_limit(const char *limit, tp_error *error) {
    tp_real *most = tp_parse(limit, error), *zero = tp_from_si(0);
    int sign = 0;
    if (tp_compare(&sign, most, zero, error) == TP_OK && sign < 0) {
        fail(error, "'%.60s' is negative; give a number of ulps such as 0.5 or 4", limit);
    }
    tp_free(most);
    tp_free(zero);
    return error->status == TP_OK || fail_within(error, "--max-ulps");
}

static bool read_job(inspection *job, request *rounding, const request *r, tp_error *error) {
    job->got = option_value(r, &got_option);
    job->limit = option_value(r, &max_ulps_option);
    if (!r->input) {
        return fail(error, "no table of results is given; add --input FILE");
    }
    if (!job->got) {
        return fail(error, "no result is given; add --got @COLUMN");
    }
    job->format = read_format(rounding, r, error);
    return job->format && (!job->limit || check_limit(job->limit, error));
}

static void write_plot(const audit *a, const request *r, tp_error *error) {
    char *title = format_string("Error of %s for %s, in %s", a->job.got + (a->job.got[0] == '@'),
                                r->words[0], a->job.format->name);
    scatter_write(a->scatter, title, a->job.format, option_value(r, &plot_option), error);
    free(title);
}

static void report(const audit *a, const request *r, const table_counts *n, tp_error *error) {
    const tally *t = &a->tally;
    summary s = {t, a->job.format, a->job.limit, n->missing, n->bad, error->status == TP_OK};
    (r->json ? summary_print_json : summary_print)(&s);
    if (t->most_digits > 0 && t->most_digits < (size_t)s.format->digits - 1 &&
        percentile_step(&t->all, 100) > HALF_ULP_STEP) {
        say("no result has over %zu digits, so some error may come from printing; %s needs %ld",
            t->most_digits, s.format->name, s.format->digits);
    }
    if (a->scatter && s.is_whole) {
        write_plot(a, r, error);
    }
}

static int run(const request *r, tp_error *error) {
    audit a = {0};
    request rounding;
    if (!require_point(r, error) || !read_job(&a.job, &rounding, r, error)) {
        return status_of(error);
    }
    a.scatter = option_value(r, &plot_option) ? scatter_new() : NULL;
    table_job rows = {.point = r->point,
                      .answer = answer_row,
                      .gather = gather,
                      .may_be_missing = a.job.got,
                      .context = &a};
    table_counts counts;
    int status = table_run(&rounding, &rows, &counts, error);
    if (a.tally.all.rows > 0) {
        report(&a, r, &counts, error);
    } else if (error->status == TP_OK) {
        fail(error, "no row was judged; check that the named columns hold numbers");
    }
    free(a.scatter);
    tally_free(&a.tally);
    return status;
}

static const option *const options[] = {
    SIDE_OPTIONS,     &got_option,  &max_ulps_option, &two_sided_option, &as_option, &format_option,
    &binary64_option, &plot_option, &json_option,     TABLE_OPTIONS,     NULL};

const command audit_command = {
    .name = "audit",
    .summary = "the errors of another library, in ulps",
    .usage = "DIST --le|--lt|--ge|--gt X --got VALUE --input FILE [OPTION]...",
    .about = "Takes inputs and results as the binary floats that they were, and reports the\n"
             "error by regime, with the worst rows. With --max-ulps it is a gate, which a NaN,\n"
             "a wrong infinity or a missing result always fails.\n",
    .examples = "  tailprob audit beta @a @b --le @x --got @cdf --input mylib.csv --max-ulps 4\n"
                "  tailprob audit t @df --gt @x --as ln --got @logsf --input t.csv --plot t.svg\n",
    .options = options,
    .run = run};
