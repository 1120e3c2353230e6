/* The report of an audit, as text or as JSON. */
#ifndef TP_CLI_JUDGE_SUMMARY_H
#define TP_CLI_JUDGE_SUMMARY_H

#include "tally.h"

typedef struct {
    const tally *tally; /* of at least one row */
    const float_format *format;
    const char *limit;   /* --max-ulps, or NULL */
    size_t skipped, bad; /* rows with a missing input, and rows that could not be judged */
    bool is_whole;       /* the table was read to its end */
} summary;

void summary_print(const summary *s);
void summary_print_json(const summary *s);

#endif
