/* Auditing one row. */
#ifndef TP_CLI_JUDGE_INSPECT_H
#define TP_CLI_JUDGE_INSPECT_H

#include "cli/question.h"
#include "tally.h"

typedef struct {
    const char *got;   /* a number, or @COLUMN */
    const char *limit; /* a number of ulps, or NULL */
    const float_format *format;
} inspection;

/* Fills the entry, with its suspect if the error reaches `suspect_step`, but for the line. */
bool inspect_row(entry *e, const inspection *job, question *q, int suspect_step, tp_error *error);

#endif
