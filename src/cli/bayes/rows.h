/* The entries of a digest, as rows of text. */
#ifndef TP_CLI_BAYES_ROWS_H
#define TP_CLI_BAYES_ROWS_H

#include "cli/bayes/digest.h"

/* Adds a row with the number, interval or words under `key`, or the reason that there are none. A
   key that is absent adds nothing. */
void add_row(grid *g, const char *label, const json_t *object, const char *key);

/* Adds a row for the probability of an event, such as "P(subject <= 1/2)". */
void add_event_row(grid *g, const char *subject, const json_t *entry);

#endif
