/* A computed number as it is shown, or the reason that there is none. */
#ifndef TP_CLI_FIGURE_H
#define TP_CLI_FIGURE_H

#include <tailprob.h>

/* Start with {0}, and let the call that makes the number report to `why`:

       figure mean = {0};
       figure_set(&mean, tp_dist_property(dist, TP_MEAN, &mean.why), digits, MPFR_RNDN);   */
typedef struct {
    char *text; /* NULL if there is no number */
    tp_error why;
} figure;

/* Rounds x, which may be NULL, and frees it. False if there is no number. */
bool figure_set(figure *f, tp_real *x, long digits, mpfr_rnd_t rounding);
void figure_free(figure *f);

#endif
