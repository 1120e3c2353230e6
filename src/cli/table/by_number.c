/* With columns given by number alone, the rows show the layout, and there may be no header. */
#include "header.h"

#include "survey.h"

typedef struct {
    layout layout;
    size_t rows; /* that have numbers in the columns */
    place first_row;
} reading;

/* Under a separator that the table does not use, each line is one cell: that is a reading only
   if `one_column` asks for it. */
static reading try_separator(source *s, const request *r, char separator, bool one_column) {
    reading found = {.layout = {.separator = separator, .column_count = r->column_count}};
    layout *l = &found.layout;
    for (size_t i = 0; i < r->column_count; i++) {
        l->positions[i] = column_number(r->columns[i]) - 1;
    }
    place top = source_start(s);
    span body;
    for (place at = top, next = top; survey_next(s, top, &next, separator, &body); at = next) {
        row_cells cells;
        split_row(&cells, body, l);
        if ((cells.count == 1) == one_column && named_contents(&cells, l) == HOLDS_NUMBERS &&
            *body.start != '#' && found.rows++ == 0) {
            found.first_row = at;
            l->width = l->named_width = cells.count;
        }
    }
    return found;
}

static reading best_reading(source *s, const request *r) {
    reading best = {.rows = 0};
    for (const char *separator = SEPARATORS; *separator; separator++) {
        reading other = try_separator(s, r, *separator, false);
        best = other.rows > best.rows ? other : best;
    }
    reading single = try_separator(s, r, SEPARATORS[0], true);
    return single.rows > best.rows ? single : best;
}

/* Above the first good row, the header is the first line of full width with only text in the
   columns. A comment counts only just above that row. Without a header the rows start at the first
   line that has full width or a number, so that a bad row does not pass for a title. */
static void find_start(header *h, source *s, place first_row) {
    const layout *l = &h->layout;
    place top = source_start(s);
    span body;
    h->start = h->end = first_row;
    for (place at = top, next = top;
         at.offset < first_row.offset && survey_next(s, top, &next, l->separator, &body);
         at = next) {
        if (*body.start == '#' && next.offset != first_row.offset) {
            continue;
        }
        row_cells cells;
        split_row(&cells, body, l);
        unsigned contents = named_contents(&cells, l);
        bool full = cells.count == l->width && 2 * cells.filled > l->width;
        if (full && contents == HOLDS_TEXT) {
            h->start = at;
            h->end = next;
            return;
        }
        if ((full || contents & HOLDS_NUMBERS) && at.offset < h->start.offset) {
            h->start = h->end = at;
        }
        if (full && !(contents & HOLDS_TEXT)) {
            return;
        }
    }
}

bool find_header_by_number(header *h, source *s, const request *r, tp_error *error) {
    reading best = best_reading(s, r);
    size_t last = 0;
    for (size_t i = 0; i < r->column_count; i++) {
        size_t number = column_number(r->columns[i]);
        last = number > last ? number : last;
    }
    if (best.rows == 0 || last > best.layout.width) {
        return fail(error,
                    "%s: none of the first %d lines has numbers in column %zu%s; columns are "
                    "counted from 1",
                    s->name, SURVEY_LINES, last, r->column_count > 1 ? " and the others" : "");
    }
    h->layout = best.layout;
    find_start(h, s, best.first_row);
    return true;
}
