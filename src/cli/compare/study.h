/* What one run of `compare` is about, and the parts that report on it. */
#ifndef TP_CLI_COMPARE_STUDY_H
#define TP_CLI_COMPARE_STUDY_H

#include "cli/compare/methods.h"
#include "cli/figure.h"
#include "cli/question.h"

extern const option sweep_option, from_option, to_option, points_option, plot_option, within_option;

typedef struct {
    const request *request;
    question question;
    method_list methods;
    long brief_digits; /* for what is shown beside the tails */
    tp_error limit;    /* the first figure that was past a limit; it costs no other figure */
} study;

/* A method's value, or if `method` is NULL the exact tail. */
typedef struct {
    tp_comparison *comparison;
    const char *method;
    tp_real *value, *miss; /* the relative error is a method's only */
} estimate;

/* If there is no value, `value` and `miss` are NULL and *why says why. */
estimate estimate_make(tp_comparison *comparison, const char *method, tp_error *why);
void estimate_free(estimate *e);

/* The value in the form of --as, for the caller to free. */
tp_real *in_asked_form(const request *r, const estimate *e, tp_error *why);

/* If `why` is a limit, cuts it down to its cause, and keeps the first such in `limit`. */
void note_limit(tp_error *limit, tp_error *why);

/* Rounds x, which is borrowed and may be NULL, and notes a limit that it meets. */
bool study_figure(study *s, figure *f, tp_real *x, long digits);

/* The same for an estimate's value, in the form of --as. */
bool study_tail_figure(study *s, figure *f, const estimate *e);

/* "P(X <= 1/2) for X ~ beta 2 3", for the caller to free. */
char *study_title(const study *s, const char *point);

#endif
