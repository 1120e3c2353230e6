/* All that verify has to say about one claim. */
#ifndef TP_CLI_JUDGE_FINDING_H
#define TP_CLI_JUDGE_FINDING_H

#include "cli/figure.h"
#include "cli/question.h"
#include "slips.h"

typedef struct {
    const char *claim; /* a claim, or @COLUMN */
    bool rounded_point;
    long least_digits; /* of the true value */
    bool fits_digits;  /* and a few more than the claim has */
} verify_job;

typedef struct {
    bool holds;
    figure truth, relative_error;
    long digits_written; /* 0 for an exact value or a bound */
    long digits_right;   /* -1 for a bound, and for an exact value that holds */
    const slip *slips[MAX_SLIPS];
    size_t slip_count;
} finding;

/* On success, call finding_free. */
bool finding_make(finding *f, const verify_job *job, question *q, tp_error *error);
void finding_free(finding *f);

/* Fails if the text is no claim. */
bool check_claim(const char *claim, tp_error *error);

#endif
