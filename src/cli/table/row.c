#include "row.h"

#include "numeral.h"
#include "survey.h"

void row_init(row *r, const table *t) {
    tp_error none = {TP_OK, ""};
    *r = (row){.table = t};
    question_read(&r->question, t->request, t->job->point, &none);
}

void row_free(row *r) {
    question_free(&r->question);
    for (size_t i = 0; i < MAX_COLUMNS; i++) {
        buffer_free(&r->texts[i]);
    }
    buffer_free(&r->answer);
    buffer_free(&r->output);
    buffer_free(&r->events);
}

size_t row_line(const row *r) { return r->line; }

static void start_cell(row *r) {
    buffer_add_char(&r->answer, r->table->layout.separator);
    r->answer_count++;
}

void row_add_text(row *r, const char *text) {
    start_cell(r);
    write_cell(&r->answer, text ? text : "NA", r->table->layout.separator);
}

void row_add_number(row *r, const char *number) {
    const layout *l = &r->table->layout;
    start_cell(r);
    size_t start = r->answer.length;
    buffer_add_string(&r->answer, number ? number : "NA");
    char *point =
        l->decimal_mark == ',' && l->separator != ',' ? strchr(r->answer.data + start, '.') : NULL;
    if (point) {
        *point = ',';
    }
}

static void add_event(row *r, char *message, void *result) {
    event e = {r->output.length, message, result};
    buffer_add(&r->events, &e, sizeof e);
}

void row_keep(row *r, void *result) { add_event(r, NULL, result); }

static void note_short_row(row *r, size_t cells) {
    char *message = format_string(
        "%s: line %zu: the row has only %zu of %zu cells; the last are taken to be empty",
        r->table->name, r->line, cells, r->table->layout.width);
    add_event(r, message, NULL);
}

/* `columns` has a bit for each of the request's columns that the message should name. */
static void report_bad(row *r, unsigned columns, const tp_error *error) {
    const request *asked = r->table->request;
    columns &= (1U << asked->column_count) - 1;
    buffer message = {0};
    buffer_printf(&message, "%s: line %zu, column%s", r->table->name, r->line,
                  columns & (columns - 1) ? "s" : "");
    for (size_t i = 0; i < asked->column_count; i++) {
        if (columns >> i & 1) {
            buffer_printf(&message, " %s%c", asked->columns[i] + 1, columns >> i > 1 ? ',' : ':');
        }
    }
    buffer_printf(&message, " %s", error->message);
    add_event(r, message.data, NULL);
    r->counts.bad++;
    r->status = worse_status(r->status, status_of(error));
}

static unsigned columns_past(const layout *l, size_t count) {
    unsigned columns = 0;
    for (size_t i = 0; i < l->column_count; i++) {
        columns |= (unsigned)(l->positions[i] >= count) << i;
    }
    return columns;
}

/* Spreadsheets and editors drop empty cells from the end of a row. Among blanks, or in a last line
   that may be cut off, there is no telling which cell is absent. */
static bool check_shape(row *r, const row_cells *cells, bool has_ending) {
    const layout *l = &r->table->layout;
    if (cells->count == l->width && !cells->unclosed) {
        return true;
    }
    tp_error error;
    unsigned absent = columns_past(l, cells->count);
    bool is_short = cells->count < l->named_width;
    if (cells->unclosed && (l->separator == ',' || l->separator == ';')) {
        fail(&error, "the quote that opens cell %zu is never closed; close it, or remove it",
             cells->unclosed);
    } else if (cells->count > l->width && (cells->filled > l->width || !l->ends_loosely)) {
        fail(&error, "the row has %zu cells, not %zu; quote a cell that holds the separator%s",
             cells->count, l->width,
             l->separator == ',' ? ", and write numbers without commas" : "");
    } else if (is_short && (absent || l->separator == BLANKS || !has_ending)) {
        fail(&error, "the row has only %zu of %zu cells; write NA where a value is missing",
             cells->count, l->width);
    } else {
        if (is_short) {
            note_short_row(r, cells->count);
        }
        return true;
    }
    report_bad(r, absent ? absent : ~0U, &error);
    return false;
}

/* False if the row is missing a value or is bad; it has then been counted. */
static bool read_cells(row *r, const row_cells *cells, const char *texts[]) {
    const table *t = r->table;
    const char *optional = t->job->may_be_missing;
    bool missing = false;
    for (size_t i = 0; i < t->layout.column_count; i++) {
        tp_error error;
        texts[i] = cell_text(&r->texts[i], cells->named[i]);
        if (is_missing(texts[i])) {
            missing = missing || !optional || strcmp(optional, t->request->columns[i]) != 0;
        } else if (!numeral_normalize(r->texts[i].data, &t->layout, &error)) {
            report_bad(r, 1U << i, &error);
            return false;
        }
    }
    r->counts.missing += missing;
    return !missing;
}

static void ask(row *r, const char *const texts[]) {
    const table_job *job = r->table->job;
    tp_error error;
    error.status = TP_OK;
    error.message[0] = '\0';
    int status = STATUS_DONE;
    if (question_load(&r->question, texts, &error)) {
        status = job->answer(job->context, &r->question, r, &error);
    }
    if (error.status != TP_OK) {
        report_bad(r, r->question.blamed_columns, &error);
    } else if (status == STATUS_DONE) {
        r->counts.done++;
    } else {
        r->counts.failed++;
    }
    r->status = worse_status(r->status, status);
}

/* "#7" and "#N/A" may start a row, which then has every cell. */
static bool is_comment(span body, const row_cells *cells, const layout *l) {
    return *body.start == '#' &&
           (cells->count != l->width || (body.start[1] == ' ' && !row_fits(body, l)));
}

span row_answer(row *r, span record, size_t line) {
    const table *t = r->table;
    span body = record_body(record);
    row_cells cells;
    split_row(&cells, body, &t->layout);
    r->line = line;
    r->answer.length = r->answer_count = 0;
    if ((cells.filled == 0 && cells.count <= 1 && !memchr(body.start, '"', span_length(body))) ||
        is_comment(body, &cells, &t->layout)) {
        return body;
    }
    for (size_t i = cells.count; i < t->layout.width && t->layout.separator != BLANKS; i++) {
        buffer_add_char(&r->answer, t->layout.separator);
    }
    const char *texts[MAX_COLUMNS];
    bool empty = cells.filled == 0 && cells.count > 1;
    if (!empty && check_shape(r, &cells, body.end < record.end) && read_cells(r, &cells, texts)) {
        ask(r, texts);
    }
    while (r->answer_count < t->new_cells) {
        row_add_text(r, empty ? "" : NULL);
    }
    bool loose_end = t->layout.ends_loosely && cells.filled <= t->layout.width;
    return (span){body.start, loose_end ? cells.end : body.end};
}

void row_finish(row *r, span record) {
    if (r->answer.length > 0) {
        buffer_add(&r->output, r->answer.data, r->answer.length);
    }
    add_line_ending(&r->output, record, &r->table->layout);
}
