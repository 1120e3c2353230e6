/* How one table is written. */
#ifndef TP_CLI_LAYOUT_H
#define TP_CLI_LAYOUT_H

#include "cli/request.h"

/* As a separator: any run of spaces and tabs. */
enum { BLANKS = ' ' };

typedef struct {
    char separator;
    size_t width;       /* cells in a full row */
    size_t named_width; /* the same, less any unnamed columns at the end */
    bool ends_loosely;  /* empty cells past the last column are harmless */

    size_t column_count;
    size_t positions[MAX_COLUMNS]; /* of the request's columns, from 0 */

    char decimal_mark;   /* what the numbers were seen to use; 0 if none shows it */
    char line_ending[3]; /* for a last line that has none */
} layout;

#endif
