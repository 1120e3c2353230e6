/* The methods that a run compares. */
#ifndef TP_CLI_COMPARE_METHODS_H
#define TP_CLI_COMPARE_METHODS_H

#include "cli/message.h"

enum { METHOD_NAME_SIZE = 32, MAX_METHODS = TP_MAX_EDGEWORTH_ORDER + 16 };

typedef struct {
    size_t count;
    char names[MAX_METHODS][METHOD_NAME_SIZE];
} method_list;

/* Adds names with commas between, of which "edgeworth1-8" is a run of orders. A NULL text stands
   for the usual methods of the distribution. */
bool methods_read(method_list *methods, const char *text, const tp_dist *dist, tp_error *error);

/* The order of an Edgeworth method, and 0 for any other. */
long method_order(const char *name);

/* Has the comparison find at once all the cumulants that the methods need. */
void methods_prepare(const method_list *methods, tp_comparison *comparison);

#endif
