/* The numbers in a posterior's report. */
#ifndef TP_CLI_BAYES_FINDINGS_H
#define TP_CLI_BAYES_FINDINGS_H

#include "cli/bayes/digest.h"

enum { NOT_ONE_SIDED = -1 };

typedef struct {
    bool highest_density;
    int one_sided; /* TP_LOWER, TP_UPPER or NOT_ONE_SIDED */
} extras;

/* A line of the table of batches. */
json_t *batch_findings(digest *p, const tp_model *model);

void add_findings(digest *p, const tp_model *model, tp_dist *posterior, extras wanted);

#endif
