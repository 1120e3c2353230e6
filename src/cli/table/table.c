#include "table.h"

#include "cli/output.h"
#include "header.h"
#include "stream.h"
#include "survey.h"

#include <stdio.h>
#include <stdlib.h>

/* All that can be judged before the file is opened. */
static bool check_request(const request *r, const table_job *job, tp_error *error) {
    if (r->json && job->headings) {
        return fail(error, "--json and --input exclude each other here, as a table comes out in "
                           "its own format; keep one");
    }
    if (r->column_count == 0) {
        return fail(error, "--input is given, but no number comes from it; write one as @COLUMN");
    }
    question q;
    bool sound = question_read(&q, r, job->point, error);
    question_free(&q);
    return sound;
}

static bool find_header(header *h, source *s, const request *r, tp_error *error) {
    for (size_t i = 0; i < r->column_count; i++) {
        if (column_number(r->columns[i]) == 0) {
            return find_header_by_name(h, s, r, error);
        }
    }
    return find_header_by_number(h, s, r, error);
}

static void copy_line_ending(layout *l, source *s, place at) {
    span record;
    bool has_crlf = source_record(s, &at, l->separator, &record) && span_length(record) >= 2 &&
                    memcmp(record.end - 2, "\r\n", 2) == 0;
    snprintf(l->line_ending, sizeof l->line_ending, "%s%c", has_crlf ? "\r" : "", s->newline);
}

/* A name that the table has already gets a number, so that the output can be read in again. */
static void add_heading(buffer *out, span names, char separator, const char *heading) {
    char *name = format_string("%s", heading);
    for (int copy = 2; header_place(names, separator, name) > 0; copy++) {
        free(name);
        name = format_string("%s_%d", heading, copy);
    }
    buffer_add_char(out, separator);
    write_cell(out, name, separator);
    free(name);
}

static void write_top(const table *t, const header *h, const source *s) {
    span top = source_span(s, h->end);
    span names = record_body((span){top.start + h->start.offset, top.end});
    buffer added = {0};
    if (h->start.offset < h->end.offset) {
        for (const char *const *heading = t->job->headings; *heading; heading++) {
            add_heading(&added, names, t->layout.separator, *heading);
        }
        add_line_ending(&added, (span){names.start, top.end}, &t->layout);
    }
    output_send(BYTE_ORDER_MARK, s->has_byte_order_mark ? strlen(BYTE_ORDER_MARK) : 0);
    output_send(top.start, (size_t)(names.end - top.start));
    output_send(added.data ? added.data : "", added.length);
    buffer_free(&added);
}

static int run_rows(const request *r, const table_job *job, source *s, const header *h,
                    table_counts *counts) {
    table t = {.request = r, .job = job, .name = s->name, .layout = h->layout};
    survey_rows(&t.layout, s, h->end);
    copy_line_ending(&t.layout, s, h->start);
    if (job->headings) {
        while (job->headings[t.new_cells]) {
            t.new_cells++;
        }
        write_top(&t, h, s);
    }
    source_consume(s, h->end);
    return stream_rows(&t, s, counts);
}

int table_run(const request *r, const table_job *job, table_counts *counts, tp_error *error) {
    table_counts seen = {0};
    int status = STATUS_DONE;
    source s = {0};
    header h;
    if (check_request(r, job, error) && source_open(&s, r->input, error)) {
        if (find_header(&h, &s, r, error)) {
            status = run_rows(r, job, &s, &h, &seen);
        }
        if (s.fault.status != TP_OK) {
            *error = s.fault;
        }
    }
    source_close(&s);
    if (counts) {
        *counts = seen;
    }
    return worse_status(status, status_of(error));
}
