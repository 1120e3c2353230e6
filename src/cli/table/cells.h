/* Where records and cells begin and end, and what a cell says.

   Rows pass through byte for byte, and libcsv reports no positions, so the bounds are found here
   and libcsv decodes and writes the quoted cells. A quote opens a cell only at the cell's start,
   and only if its partner ends a cell; any other quote is text. */
#ifndef TP_CLI_CELLS_H
#define TP_CLI_CELLS_H

#include "cli/buffer.h"
#include "layout.h"

typedef struct {
    const char *start, *end;
} span;

static inline size_t span_length(span s) { return (size_t)(s.end - s.start); }

/* The end of the record that starts `text`, past its newline; NULL if that depends on what
   follows `text`, unless `complete` says that nothing does. Counts the lines that it spans. */
const char *record_end(span text, char separator, char newline, bool complete, size_t *lines);

/* A record less its line ending. */
span record_body(span record);

/* Takes the next cell off a record's body; false after the last. */
bool next_cell(span *rest, char separator, span *cell);

/* What a row is made of, under some layout. */
typedef struct {
    size_t count;
    size_t filled;           /* cells up to the last that is not empty */
    const char *end;         /* of the cells that have a column */
    size_t unclosed;         /* the number, from 1, of a cell whose quote never closes; or 0 */
    span named[MAX_COLUMNS]; /* empty where the row is too short */
} row_cells;

void split_row(row_cells *cells, span body, const layout *l);

/* Sets `text` to what the cell says, without quotes, outer spaces or control characters. */
char *cell_text(buffer *text, span cell);

/* Adds text as one cell, quoted if it must be. */
void write_cell(buffer *out, const char *text, char separator);

/* Adds the record's own line ending, or the table's if it has none. */
void add_line_ending(buffer *out, span record, const layout *l);

#endif
