#include "survey.h"

#include "numeral.h"
#include "table.h"

bool survey_next(source *s, place from, place *at, char separator, span *body) {
    if (at->line - from.line >= SURVEY_LINES || at->offset > MAX_LINE_BYTES / 2 ||
        !source_record(s, at, separator, body)) {
        return false;
    }
    *body = record_body(*body);
    return true;
}

unsigned named_contents(const row_cells *cells, const layout *l) {
    buffer text = {0};
    unsigned found = 0;
    for (size_t i = 0; i < l->column_count; i++) {
        if (!is_missing(cell_text(&text, cells->named[i]))) {
            found |= is_numeral(text.data) ? HOLDS_NUMBERS : HOLDS_TEXT;
        }
    }
    buffer_free(&text);
    return found;
}

bool row_fits(span body, const layout *l) {
    row_cells cells;
    split_row(&cells, body, l);
    return cells.count >= l->named_width && cells.filled > 0 && cells.filled <= l->width &&
           !(named_contents(&cells, l) & HOLDS_TEXT);
}

typedef struct {
    size_t points, commas;
    char doubtful; /* the mark of a number such as 251,527 */
} mark_tally;

static void tally_mark(mark_tally *tally, buffer *text, span cell) {
    enum { LONGEST_SAMPLE = 1000 }; /* spares a copy of a very long text */
    if (span_length(cell) > LONGEST_SAMPLE) {
        return;
    }
    bool in_doubt = false;
    char mark = numeral_mark(cell_text(text, cell), &in_doubt);
    tally->points += mark == '.' && !in_doubt;
    tally->commas += mark == ',' && !in_doubt;
    if (in_doubt) {
        tally->doubtful = mark;
    }
}

static char commoner_mark(const mark_tally *tally) {
    if (tally->commas > tally->points) {
        return ',';
    }
    return tally->points > 0 ? '.' : '\0';
}

/* Other columns count only where decimal commas are usual: elsewhere 12,5 is often a list. */
static void choose_decimal_mark(layout *l, const source *s, const mark_tally *named,
                                const mark_tally *all) {
    l->decimal_mark = commoner_mark(named);
    if (!l->decimal_mark) {
        l->decimal_mark = commoner_mark(all);
    }
    if (!l->decimal_mark && l->separator == ';' && named->doubtful) {
        l->decimal_mark = named->doubtful;
        say("%s: a number such as 1%c234 is read as a decimal; remove any thousands marks", s->name,
            named->doubtful);
    }
}

/* A table of one column shows no separator, and the answer needs one. */
static char separator_for_one_column(const layout *l, const source *s) {
    if (strstr(s->name, ".tsv")) {
        return '\t';
    }
    return l->decimal_mark == ',' ? ';' : ',';
}

void survey_rows(layout *l, source *s, place first_row) {
    mark_tally named = {0};
    mark_tally all = {0};
    size_t rows = 0;
    size_t loose_rows = 0;
    buffer text = {0};
    span body;
    for (place at = first_row; survey_next(s, first_row, &at, l->separator, &body);) {
        row_cells cells;
        split_row(&cells, body, l);
        rows += cells.filled > 0;
        loose_rows += cells.count > l->width && cells.filled <= l->width;
        for (size_t i = 0; i < l->column_count; i++) {
            tally_mark(&named, &text, cells.named[i]);
        }
        for (span cell; l->separator == ';' && next_cell(&body, l->separator, &cell);) {
            tally_mark(&all, &text, cell);
        }
    }
    buffer_free(&text);
    choose_decimal_mark(l, s, &named, &all);
    if (l->width == 1 && l->separator == SEPARATORS[0]) {
        l->separator = separator_for_one_column(l, s);
    }
    /* Among commas, a lone extra cell may be the second half of 251,527. */
    l->ends_loosely = l->separator != ',' || 2 * loose_rows > rows;
}
