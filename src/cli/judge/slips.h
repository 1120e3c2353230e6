/* The usual slips: what a claim that fails would have been right for. */
#ifndef TP_CLI_JUDGE_SLIPS_H
#define TP_CLI_JUDGE_SLIPS_H

#include <tailprob.h>

typedef struct {
    const char *name; /* one word, for tables and JSON */
    const char *explanation;
} slip;

enum { MAX_SLIPS = 12 };

/* A claim that has failed. */
typedef struct {
    const char *claim;
    const char *point; /* as it was written */
    const tp_subject *subject;
    const tp_verdict *verdict;
} failure;

/* Returns how many slips match. */
size_t find_slips(const slip *found[MAX_SLIPS], const failure *f);

#endif
