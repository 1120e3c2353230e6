/* Answering a question for each row of a table: one mechanism for every command.

   The table streams through on all cores, and comes out in order with new cells at the end of each
   row. A row with a missing value gets NA; a bad row gets NA and a message. */
#ifndef TP_CLI_TABLE_H
#define TP_CLI_TABLE_H

#include "cli/message.h"
#include "cli/question.h"

/* The row that is being answered. */
typedef struct row row;

/* Add the row's next new cell. A number is written with the table's decimal mark, and a text is
   quoted if it must be. Cells that are NULL, or never added, are NA. */
void row_add_number(row *r, const char *number);
void row_add_text(row *r, const char *text);

/* Hands `result` on to the job's `gather`, which then owns it. At most once a row. */
void row_keep(row *r, void *result);

/* The line of the file where the row starts, from 1. */
size_t row_line(const row *r);

/* Whether a cell says that there is no value: empty, NA, NaN, "." and the like. */
bool is_missing(const char *cell);

typedef struct {
    const char *point; /* the question's point: a number, @COLUMN, or NULL */

    /* The names of the new columns; NULL ends them. With no list, the table is not written out. */
    const char *const *headings;

    /* Answers one row, whose question is loaded; question_text gives its other cells. Returns
       STATUS_DONE or STATUS_FAILED, unless it leaves a failure in `error`: the row is then bad,
       and the message is printed with its line and column. Many threads call this at once, so
       it may only read `context`, which must hold no tp_real or tp_dist that it uses. */
    int (*answer)(const void *context, question *q, row *r, tp_error *error);

    /* Optional. Takes what row_keep was given, in row order, on one thread at a time. */
    void (*gather)(void *context, void *result);

    /* Optional. An @COLUMN whose cell goes to `answer` even when it is missing. */
    const char *may_be_missing;

    void *context;
} table_job;

/* Rows by outcome. Empty rows and comments are not counted. */
typedef struct {
    size_t done, failed, missing, bad;
} table_counts;

/* Runs the job on the request's input, and returns the highest status that any row earned.
   A failure of the table as a whole is left in `error`. `counts` may be NULL. */
int table_run(const request *r, const table_job *job, table_counts *counts, tp_error *error);

#endif
