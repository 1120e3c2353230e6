#include "cells.h"

#include <csv.h>

static bool is_blank(char c) { return c == ' ' || c == '\t'; }
static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

static bool separates(char c, char separator) {
    return c == separator || (separator == BLANKS && c == '\t');
}

static const char *find(const char *from, const char *end, char c) {
    return memchr(from, c, (size_t)(end - from));
}

static const char *skip_padding(const char *p, const char *end, char separator) {
    while (p < end && *p == ' ' && separator != BLANKS) {
        p++;
    }
    return p;
}

/* The partner of an opening quote, or NULL. A doubled quote is text. */
static const char *closing_quote(const char *opening, const char *end) {
    const char *p = find(opening + 1, end, CSV_QUOTE);
    while (p && p + 1 < end && p[1] == CSV_QUOTE) {
        p = find(p + 2, end, CSV_QUOTE);
    }
    return p;
}

/* The end of the cell that this quote closes, or NULL if text follows it. */
static const char *end_after_quote(const char *closing, const char *end, char separator) {
    const char *p = skip_padding(closing + 1, end, separator);
    return p == end || separates(*p, separator) || is_line_end(*p) ? p : NULL;
}

static bool starts_cell(const char *p, const char *record, char separator) {
    while (p > record && p[-1] == ' ' && separator != BLANKS) {
        p--;
    }
    return p == record || separates(p[-1], separator);
}

const char *record_end(span text, char separator, char newline, bool complete, size_t *lines) {
    const char *stop = find(text.start, text.end, newline);
    const char *p = text.start;
    *lines = 1;
    while (stop && (p = find(p, stop, CSV_QUOTE)) != NULL) {
        bool opens = starts_cell(p, text.start, separator);
        const char *closing = opens ? closing_quote(p, text.end) : NULL;
        if (opens && !closing && !complete) {
            return NULL;
        }
        const char *after = closing ? end_after_quote(closing, text.end, separator) : NULL;
        for (p = after ? after : p + 1; stop && stop < p; ++*lines) {
            stop = find(stop + 1, text.end, newline);
        }
    }
    if (stop) {
        return stop + 1;
    }
    return complete ? text.end : NULL;
}

span record_body(span record) {
    while (record.end > record.start && is_line_end(record.end[-1])) {
        record.end--;
    }
    return record;
}

static inline const char *cell_end(const char *p, const char *end, char separator, bool *unclosed) {
    p = skip_padding(p, end, separator);
    if (p < end && *p == CSV_QUOTE) {
        const char *closing = closing_quote(p, end);
        const char *after = closing ? end_after_quote(closing, end, separator) : NULL;
        if (after && (after == end || separates(*after, separator))) {
            return after;
        }
        *unclosed = !closing;
    }
    while (p < end && !separates(*p, separator)) {
        p++;
    }
    return p;
}

static inline bool take_cell(span *rest, char separator, span *cell, bool *unclosed) {
    const char *p = rest->start;
    while (separator == BLANKS && p && p < rest->end && is_blank(*p)) {
        p++;
    }
    if (!p || (separator == BLANKS && p == rest->end)) {
        return false;
    }
    *cell = (span){p, cell_end(p, rest->end, separator, unclosed)};
    rest->start = cell->end < rest->end ? cell->end + 1 : NULL;
    return true;
}

bool next_cell(span *rest, char separator, span *cell) {
    bool unclosed = false;
    return take_cell(rest, separator, cell, &unclosed);
}

static bool is_empty(span cell) {
    while (cell.start < cell.end && (is_blank(*cell.start) || *cell.start == CSV_QUOTE)) {
        cell.start++;
    }
    return cell.start == cell.end;
}

void split_row(row_cells *cells, span body, const layout *l) {
    size_t count = 0;
    cells->filled = cells->unclosed = 0;
    cells->end = body.end;
    for (size_t i = 0; i < l->column_count; i++) {
        cells->named[i] = (span){body.end, body.end};
    }
    span cell;
    for (bool unclosed = false; take_cell(&body, l->separator, &cell, &unclosed);) {
        for (size_t i = 0; i < l->column_count; i++) {
            if (l->positions[i] == count) {
                cells->named[i] = cell;
            }
        }
        if (count++ == l->width && count > 1) {
            cells->end = cell.start - 1;
        }
        if (!is_empty(cell)) {
            cells->filled = count;
        }
        if (unclosed && !cells->unclosed) {
            cells->unclosed = count;
        }
    }
    cells->count = count;
}

static span trim(span s) {
    while (s.start < s.end && is_blank(*s.start)) {
        s.start++;
    }
    while (s.start < s.end && is_blank(s.end[-1])) {
        s.end--;
    }
    return s;
}

static void take_field(void *field, size_t length, void *text) {
    if (length > 0) {
        buffer_add(text, field, length);
    }
}

static void decode_quoted(buffer *text, span cell) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT);
    csv_set_blk_size(&parser, span_length(cell) + 1);
    if (csv_parse(&parser, cell.start, span_length(cell), take_field, NULL, text) ==
        span_length(cell)) {
        csv_fini(&parser, take_field, NULL, text);
    } else {
        buffer_add(text, cell.start, span_length(cell));
    }
    csv_free(&parser);
}

/* The length of the white space character at p, or 0. Spreadsheets write no-break spaces. */
static size_t space_length(const char *p) {
    static const char *const spaces[] = {" ", "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\xAF"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        if (strncmp(p, spaces[i], strlen(spaces[i])) == 0) {
            return strlen(spaces[i]);
        }
    }
    return 0;
}

/* Leaves inner white space as plain spaces, and "?" for a control character. */
static void tidy(buffer *text) {
    char *out = text->data;
    const char *end = text->data + text->length;
    size_t spaces = 0;
    for (const char *in = text->data; in < end;) {
        size_t space = *in > ' ' && *in <= '~' ? 0 : space_length(in);
        if (space > 0) {
            in += space;
            spaces += out > text->data;
            continue;
        }
        for (; spaces > 0; spaces--) {
            *out++ = ' ';
        }
        *out++ = (char)((unsigned char)*in < ' ' ? '?' : *in);
        in++;
    }
    *out = '\0';
    text->length = (size_t)(out - text->data);
}

char *cell_text(buffer *text, span cell) {
    cell = trim(cell);
    bool quoted = span_length(cell) >= 2 && *cell.start == CSV_QUOTE &&
                  closing_quote(cell.start, cell.end) == cell.end - 1;
    text->length = 0;
    buffer_add(text, cell.start, quoted ? 0 : span_length(cell));
    if (quoted) {
        decode_quoted(text, cell);
    }
    tidy(text);
    return text->data;
}

void write_cell(buffer *out, const char *text, char separator) {
    const char special[] = {separator, CSV_QUOTE, '\t', '\r', '\n', '\0'};
    size_t length = strlen(text);
    if (strcspn(text, special) == length && (length > 0 || separator != BLANKS)) {
        buffer_add(out, text, length);
        return;
    }
    size_t room = csv_write(NULL, 0, text, length);
    buffer_reserve(out, room);
    out->length += csv_write(out->data + out->length, room, text, length);
    out->data[out->length] = '\0';
}

void add_line_ending(buffer *out, span record, const layout *l) {
    span ending = {record_body(record).end, record.end};
    if (ending.start < ending.end) {
        buffer_add(out, ending.start, span_length(ending));
    } else {
        buffer_add_string(out, l->line_ending);
    }
}
