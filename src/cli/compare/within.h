/* How far out from the centre each method stays within a tolerance. */
#ifndef TP_CLI_COMPARE_WITHIN_H
#define TP_CLI_COMPARE_WITHIN_H

#include "cli/compare/study.h"
#include "cli/json.h"

/* One method, on one side of the centre. */
typedef struct {
    char *x, *z;  /* the last point that was within; NULL if there was none */
    bool ended;   /* some point was not within */
    tp_error why; /* if that was for want of a value */
} reach;

typedef struct {
    reach (*reaches)[2]; /* for each method, below and above */
    size_t method_count, point_count;
    char *first, *last, *step;
} search;

/* Start with {0}, and call search_free even after a failure. */
bool search_run(search *found, study *s, tp_error *error);
void search_free(search *found);

void search_print(const search *found, const study *s);
void search_put_json(json_t *object, const search *found, const study *s);

#endif
