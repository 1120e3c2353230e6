/* Judging a layout by the first rows of a table. */
#ifndef TP_CLI_SURVEY_H
#define TP_CLI_SURVEY_H

#include "source.h"

enum { SURVEY_LINES = 1000 };

/* In order of preference. */
#define SEPARATORS "\t;, "

/* As source_record, for a body, but it looks no further than SURVEY_LINES lines past `from`. */
bool survey_next(source *s, place from, place *at, char separator, span *body);

enum { HOLDS_NUMBERS = 1, HOLDS_TEXT = 2 };

/* What the named cells hold: either of those or both, or 0 for missing values alone. */
unsigned named_contents(const row_cells *cells, const layout *l);

/* Whether a row has the layout's width, and no text where numbers belong. */
bool row_fits(span body, const layout *l);

/* Completes a layout from the rows that begin at `first_row`. */
void survey_rows(layout *l, source *s, place first_row);

#endif
