/* The text of a posterior's report. */
#ifndef TP_CLI_BAYES_WORDING_H
#define TP_CLI_BAYES_WORDING_H

#include "cli/bayes/digest.h"

/* What things are called in one model. */
typedef struct {
    const char *model;
    const char *symbol, *subject; /* the unknown, in a formula and on an axis */
    const char *size;             /* what a prior's sample size counts */
    const char *exact_method;
    const char *next, *prediction;  /* the next observation, and the figure given for it */
    const char *without_prior_mean; /* the mean's formula, when it is no weighted average */
} wording;

const wording *wording_of(const char *model);

void print_posterior(grid *g, const json_t *json);

#endif
