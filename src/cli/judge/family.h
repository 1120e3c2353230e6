/* The part that each parameter of a distribution plays in a test case. */
#ifndef TP_CLI_JUDGE_FAMILY_H
#define TP_CLI_JUDGE_FAMILY_H

#include <tailprob.h>

typedef enum { SHAPE, COUNT, POPULATION, PART, PROBABILITY, LOCATION, SCALE } role;

typedef struct {
    const char *name;
    role role;
    const char *other_name; /* another convention for it, or NULL */
} parameter;

enum { FAMILY_PARAMETERS = 3 };

typedef struct {
    const char *name;
    parameter parameters[FAMILY_PARAMETERS + 1]; /* ends at one with no name */
} family;

static inline bool is_shape(const parameter *p) { return p->role <= POPULATION; }
static inline bool is_count(const parameter *p) { return p->role >= COUNT && p->role <= PART; }

const family *family_of(const tp_dist *dist);

/* By any name that the library takes. */
const family *family_named(const char *name, tp_error *error);

#endif
