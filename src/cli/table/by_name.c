/* The header is the first line that holds the named columns. A title may happen to hold them too,
   so a line gives way to a later one that comes before any row of its own. */
#include "header.h"

#include "survey.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { MAX_READINGS = 2 * sizeof SEPARATORS, TRIAL_ROWS = 20 };

/* The ways in which one line can be read as the header. */
typedef struct {
    header readings[MAX_READINGS];
    size_t count;
} candidate;

/* The line that comes nearest to being the header, for the message if none is. */
typedef struct {
    size_t line, found, width;
    const char *absent;
    char text[120];
} near_miss;

typedef struct {
    size_t count, first, second; /* places, from 1 */
} matches;

size_t column_number(const char *column) {
    bool numbered = strspn(column + 1, "0123456789") == strlen(column + 1);
    return numbered ? strtoul(column + 1, NULL, 10) : 0;
}

static const char *bare(const char *name) { return name + strspn(name, "# "); }

static matches match_name(span body, char separator, const char *name,
                          int (*compare)(const char *, const char *)) {
    matches m = {0};
    buffer text = {0};
    span cell;
    for (size_t number = 1; next_cell(&body, separator, &cell); number++) {
        const char *label = cell_text(&text, cell);
        if (*label &&
            compare(*bare(name) ? bare(label) : label, *bare(name) ? bare(name) : name) == 0) {
            m.second = m.count == 1 ? number : m.second;
            m.first = m.count++ == 0 ? number : m.first;
        }
    }
    buffer_free(&text);
    return m;
}

/* Letter case decides only between names that differ in nothing else. */
static matches match_column(span body, char separator, const char *column) {
    if (column_number(column) > 0) {
        return (matches){.count = 1, .first = column_number(column)};
    }
    matches loose = match_name(body, separator, column + 1, strcasecmp);
    matches exact = loose.count > 1 ? match_name(body, separator, column + 1, strcmp) : loose;
    return exact.count == 1 ? exact : loose;
}

size_t header_place(span body, char separator, const char *name) {
    return match_name(body, separator, name, strcasecmp).first;
}

static void note_miss(near_miss *best, near_miss miss, span body) {
    if (miss.found > best->found || (miss.found == best->found && miss.width > best->width)) {
        buffer text = {0};
        *best = miss;
        snprintf(best->text, sizeof best->text, "%s", cell_text(&text, body));
        buffer_free(&text);
    }
}

static bool read_header(header *h, span body, const request *r, near_miss *best) {
    layout *l = &h->layout;
    row_cells cells;
    split_row(&cells, body, l);
    l->width = cells.count;
    l->named_width = cells.filled;
    l->column_count = r->column_count;

    near_miss miss = {.line = h->start.line, .width = cells.filled};
    for (size_t i = 0; i < r->column_count; i++) {
        matches m = match_column(body, l->separator, r->columns[i]);
        l->positions[i] = m.first - 1;
        if (m.count > 0 && m.first <= l->width) {
            miss.found += column_number(r->columns[i]) == 0;
        } else if (!miss.absent) {
            miss.absent = r->columns[i] + 1;
        }
    }
    if (miss.absent && (miss.found > 0 || h->start.line <= TRIAL_ROWS)) {
        note_miss(best, miss, body);
    }
    return !miss.absent;
}

/* The reading in which each name belongs one cell further right, or further left. */
static header shifted(header h, const request *r, bool right) {
    size_t step = right ? 1 : (size_t)-1;
    h.layout.width += step;
    h.layout.named_width += step;
    for (size_t i = 0; i < r->column_count; i++) {
        h.layout.positions[i] += column_number(r->columns[i]) == 0 ? step : 0;
    }
    return h;
}

static bool starts_with_lone_hash(span body) {
    span first;
    return next_cell(&body, BLANKS, &first) && strspn(first.start, "#") == span_length(first);
}

/* R's write.table quotes its names, and gives the column of row names none. */
static bool may_have_row_names(const header *h, span body, source *s) {
    place next = h->end;
    return h->layout.separator != ',' && *body.start == '"' &&
           source_record(s, &next, h->layout.separator, &body) && *body.start == '"';
}

static candidate read_candidate(source *s, place at, const request *r, near_miss *best) {
    candidate c = {.count = 0};
    for (const char *separator = SEPARATORS; *separator; separator++) {
        header h = {.layout.separator = *separator, .start = at, .end = at};
        span body;
        if (!source_record(s, &h.end, *separator, &body) ||
            !read_header(&h, record_body(body), r, best)) {
            continue;
        }
        c.readings[c.count++] = h;
        if (*separator == BLANKS && starts_with_lone_hash(record_body(body))) {
            c.readings[c.count++] = shifted(h, r, false);
        } else if (may_have_row_names(&h, body, s)) {
            c.readings[c.count++] = shifted(h, r, true);
        }
    }
    return c;
}

static size_t count_fits(const header *h, source *s, place at, size_t rows) {
    size_t fits = 0;
    span body;
    while (rows-- > 0 && survey_next(s, h->end, &at, h->layout.separator, &body)) {
        fits += row_fits(body, &h->layout);
    }
    return fits;
}

static bool has_row_at(const candidate *c, source *s, place at) {
    for (const header *h = c->readings; h < c->readings + c->count; h++) {
        if (at.offset >= h->end.offset && count_fits(h, s, at, 1) > 0) {
            return true;
        }
    }
    return false;
}

static header best_reading(const candidate *c, source *s) {
    const header *best = c->readings;
    size_t most = 0;
    for (const header *h = c->readings; h < c->readings + c->count; h++) {
        size_t fits = count_fits(h, s, h->end, TRIAL_ROWS);
        if (fits > most) {
            most = fits;
            best = h;
        }
    }
    return *best;
}

static bool check_unique(const header *h, source *s, const request *r, tp_error *error) {
    span body = source_span(s, h->end);
    body.start += h->start.offset;
    for (size_t i = 0; i < r->column_count; i++) {
        matches m = match_column(record_body(body), h->layout.separator, r->columns[i]);
        if (m.count > 1) {
            return fail(error,
                        "%s: line %zu: '%.60s' is ambiguous: columns %zu and %zu both have that "
                        "name; rename one, or write @%zu or @%zu",
                        s->name, h->start.line, r->columns[i] + 1, m.first, m.second, m.first,
                        m.second);
        }
    }
    return true;
}

static bool refuse_missing_header(const source *s, const near_miss *best, tp_error *error) {
    if (!best->absent) {
        return fail(error, "%s is empty; a table needs a header and rows", s->name);
    }
    return fail(error,
                "%s: no header with a column '%.40s' in the first %d lines; name one that it has "
                "(line %zu reads: %s)",
                s->name, best->absent, SURVEY_LINES, best->line, best->text);
}

/* "#CHROM" is a name, but "# " and "##" start prose more often than a header. */
static bool is_remark(span body) {
    return body.start[0] == '#' && (body.start[1] == ' ' || body.start[1] == '#');
}

/* A quoted name may hold a line break. */
static bool is_within(const candidate *c, place at) {
    for (const header *h = c->readings; h < c->readings + c->count; h++) {
        if (at.offset < h->end.offset) {
            return true;
        }
    }
    return false;
}

static candidate search(source *s, const request *r, near_miss *best) {
    candidate plain = {.count = 0};
    candidate remark = {.count = 0};
    place top = source_start(s);
    span body;
    for (place at = top, next = top; survey_next(s, top, &next, '\0', &body); at = next) {
        candidate *kind = is_remark(body) ? &remark : &plain;
        if (is_within(&plain, at)) {
            continue;
        }
        if (has_row_at(&plain, s, at)) {
            return plain;
        }
        if (has_row_at(&remark, s, at)) {
            return remark;
        }
        candidate later = read_candidate(s, at, r, best);
        if (later.count > 0) {
            *kind = later;
        }
    }
    return plain.count > 0 ? plain : remark;
}

bool find_header_by_name(header *h, source *s, const request *r, tp_error *error) {
    near_miss best = {0};
    candidate found = search(s, r, &best);
    if (found.count == 0) {
        return refuse_missing_header(s, &best, error);
    }
    *h = best_reading(&found, s);
    return check_unique(h, s, r, error);
}
