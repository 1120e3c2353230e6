#include "tally.h"

#include <stdlib.h>

static void count(statistics *s, const entry *e) {
    if (!s->at_step) {
        s->at_step = allocate(STEPS, sizeof *s->at_step);
    }
    s->rows++;
    s->at_step[e->step]++;
    s->faults[e->fault]++;
    s->correctly_rounded += e->correctly_rounded;
}

static void suspect_free(suspect *s) {
    free(s->ulps);
    free(s->got);
    free(s->command);
}

/* An insertion sort, in which the row that is pushed off the end is dropped. */
static void rank(tally *t, suspect held) {
    size_t place = t->worst_count;
    while (place > 0 && t->worst[place - 1].rank < held.rank) {
        place--;
    }
    for (; place < t->worst_count; place++) {
        suspect next = t->worst[place];
        t->worst[place] = held;
        held = next;
    }
    if (t->worst_count < WORST_ROWS) {
        t->worst[t->worst_count++] = held;
    } else {
        suspect_free(&held);
    }
}

void tally_add(tally *t, entry *e) {
    count(&t->all, e);
    count(&t->by_regime[e->shapes][e->tail], e);
    t->over_limit += e->is_over_limit;
    t->most_digits = e->digits > t->most_digits ? e->digits : t->most_digits;
    if (e->suspect.ulps) {
        rank(t, e->suspect);
    }
}

void tally_free(tally *t) {
    free(t->all.at_step);
    for (size_t shapes = 0; shapes < SHAPE_CLASSES; shapes++) {
        for (size_t tail = 0; tail < TAIL_CLASSES; tail++) {
            free(t->by_regime[shapes][tail].at_step);
        }
    }
    for (size_t i = 0; i < t->worst_count; i++) {
        suspect_free(&t->worst[i]);
    }
}

/* Rounding keeps the order, so this is the true percentile, rounded. */
int percentile_step(const statistics *s, size_t percent) {
    int step = 0;
    for (size_t seen = s->at_step[0]; 100 * seen < percent * s->rows; seen += s->at_step[step]) {
        step++;
    }
    return step;
}
