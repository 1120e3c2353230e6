/* What `posterior` and `difference` share. The digest of a run is built as a JSON object, and its
   text is a view of that. If one number is missing, the others are still given. */
#ifndef TP_CLI_BAYES_DIGEST_H
#define TP_CLI_BAYES_DIGEST_H

#include "cli/grid.h"
#include "cli/json.h"

extern const option level_option, picture_option, mark_option;

/* Unlike the shared side options, these may be repeated and mixed. */
extern const option event_options[4];

#define EVENT_OPTIONS &event_options[0], &event_options[1], &event_options[2], &event_options[3]

/* A tail that was asked for, or with no side a --mark. */
typedef struct {
    tp_side side;
    const char *text;
    tp_real *point;
} event;

typedef struct {
    const request *request;
    json_t *json;
    tp_error why;   /* for the calls that make the next number */
    tp_error limit; /* the first number that was past a limit, or undecided */

    const char *level_text;
    tp_real *level, *outside, *half_outside; /* outside = 1 - level */
    event *events, *marks;
    size_t event_count, mark_count;
} digest;

/* Reads the level, events and marks; `also_gt`, if not NULL, is another name for --gt. Call
   digest_free even after a failure. */
bool digest_read(digest *p, const request *r, const option *also_gt, tp_error *error);
void digest_free(digest *p);

/* Each frees what it is given. In place of a NULL, it records the reason in p->why. A probability
   is put in the form that --as names. */
void digest_number(digest *p, json_t *object, const char *key, tp_real *x);
void digest_probability(digest *p, json_t *object, const char *key, tp_real *x);
void digest_interval(digest *p, json_t *object, const char *key, tp_real *low, tp_real *high);
void digest_words(digest *p, json_t *object, const char *key, char *words);

/* Appends an object for the event to "probabilities" and returns it. The first event's probability
   is also the report's "probability". */
json_t *digest_event(digest *p, const event *e, tp_real *probability);

/* Prints the report, as JSON or by `print_text`; a number past a limit is then left in `error`. */
void digest_print(digest *p, void (*print_text)(grid *g, const json_t *json), tp_error *error);

/* The string under a key, or NULL. */
const char *text_of(const json_t *object, const char *key);

#endif
