/* What an audit remembers of its rows, in memory that does not grow with them. */
#ifndef TP_CLI_JUDGE_TALLY_H
#define TP_CLI_JUDGE_TALLY_H

#include "regime.h"
#include "ulps.h"

enum { WORST_ROWS = 5 };

/* A row that may be among the worst. The strings are its own, for free. */
typedef struct {
    size_t line;
    char *ulps; /* to six digits */
    char *got, *command;
    double rank; /* log10 of `ulps` */
    int step;
} suspect;

/* One row's part. */
typedef struct {
    shape_class shapes;
    tail_class tail;
    double depth; /* about -log10 of the true tail */
    int step;
    fault fault;
    bool correctly_rounded, is_over_limit;
    size_t digits;   /* that the result was written with */
    suspect suspect; /* all 0 if it cannot be among the worst */
} entry;

typedef struct {
    size_t rows, correctly_rounded, faults[FAULTS];
    size_t *at_step; /* how many rows have each error; NULL until there is one */
} statistics;

/* Start with {0}. */
typedef struct {
    statistics all, by_regime[SHAPE_CLASSES][TAIL_CLASSES];
    size_t over_limit, most_digits;
    suspect worst[WORST_ROWS]; /* the worst first, and of equals the earliest */
    size_t worst_count;
} tally;

/* Takes over the entry's strings. */
void tally_add(tally *t, entry *e);
void tally_free(tally *t);

/* The least error that `percent` of the rows do not exceed, as a step. There must be a row. */
int percentile_step(const statistics *s, size_t percent);

#endif
