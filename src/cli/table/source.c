#include "source.h"

enum { READ_BYTES = 1 << 17, LONG_READ_BYTES = 1 << 20 };

static void read_more(source *s) {
    buffer *b = &s->bytes;
    if (s->consumed > 0) {
        b->length -= s->consumed;
        memmove(b->data, b->data + s->consumed, b->length);
        s->consumed = 0;
    }
    /* An unfinished record is scanned afresh after each read, so a long one takes longer steps. */
    unsigned wanted = b->length < LONG_READ_BYTES ? READ_BYTES : LONG_READ_BYTES;
    buffer_reserve(b, wanted);
    size_t got = intake_read(&s->file, b->data + b->length, wanted, &s->fault);
    s->exhausted = got < wanted;
    b->length += got;
    b->data[b->length] = '\0';
}

static bool starts_with(const source *s, const char *magic) {
    return strncmp(s->bytes.data, magic, strlen(magic)) == 0;
}

static bool check_is_text(const source *s, tp_error *error) {
    static const char save_as_utf8[] = "UTF-16 or UTF-32 text; save it as UTF-8";
    static const struct {
        const char *magic, *what;
    } others[] = {
        {"\xFF\xFE", save_as_utf8},
        {"\xFE\xFF", save_as_utf8},
        {"PK\3\4", "a workbook or a zip archive; save the table as CSV, or unpack it"},
        {"\xD0\xCF\x11\xE0", "an Excel workbook; save the table as CSV"},
        {"BZh91AY", "compressed with bzip2; pipe it through bzcat to --input -"},
        {"\xFD\x37zXZ", "compressed with xz; pipe it through xzcat to --input -"},
        {"\x28\xB5\x2F\xFD", "compressed with zstd; pipe it through zstdcat to --input -"}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (starts_with(s, others[i].magic)) {
            return fail(error, "%s is %s", s->name, others[i].what);
        }
    }
    if (strlen(s->bytes.data) < s->bytes.length && !strchr(s->bytes.data, '\n')) {
        return fail(error, "%s is binary or UTF-16 (it has null bytes); save it as CSV in UTF-8",
                    s->name);
    }
    return true;
}

/* Some spreadsheets on macOS still end lines with a carriage return alone. */
static char first_newline(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    char next = end[strspn(end, "\r")];
    return *end == '\r' && next != '\n' && next != '\0' ? '\r' : '\n';
}

bool source_open(source *s, const char *path, tp_error *error) {
    *s = (source){.line = 1};
    if (!intake_open(&s->file, path, error)) {
        return false;
    }
    s->name = s->file.name;
    read_more(s);
    s->has_byte_order_mark = starts_with(s, BYTE_ORDER_MARK);
    s->consumed = s->has_byte_order_mark ? strlen(BYTE_ORDER_MARK) : 0;
    s->newline = first_newline(s->bytes.data);
    return check_is_text(s, error);
}

void source_close(source *s) {
    intake_close(&s->file);
    buffer_free(&s->bytes);
}

static bool refuse_long_line(source *s, size_t line) {
    s->exhausted = true;
    return fail_limit(&s->fault,
                      "%s: line %zu is past the limit of 16 MiB; check the file's line endings",
                      s->name, line);
}

bool source_record(source *s, place *at, char separator, span *record) {
    for (;; read_more(s)) {
        span rest = {s->bytes.data + s->consumed + at->offset, s->bytes.data + s->bytes.length};
        bool whole_file = s->exhausted && s->fault.status == TP_OK;
        bool too_long = span_length(rest) > MAX_LINE_BYTES + strlen("\r\n");
        size_t lines = 0;
        *record = rest;
        record->end = record_end(rest, separator, s->newline, whole_file || too_long, &lines);
        if (record->end && span_length(record_body(*record)) > MAX_LINE_BYTES) {
            return refuse_long_line(s, at->line);
        }
        if (record->end) {
            at->offset += span_length(*record);
            at->line += lines;
            return record->end > record->start;
        }
        if (s->exhausted) {
            return false;
        }
    }
}

span source_span(const source *s, place end) {
    const char *start = s->bytes.data + s->consumed;
    return (span){start, start + end.offset};
}

void source_consume(source *s, place end) {
    s->consumed += end.offset;
    s->line = end.line;
}
