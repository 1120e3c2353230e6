/* Densities drawn on one pair of axes, at any scale. */
#ifndef TP_CLI_BAYES_PICTURE_H
#define TP_CLI_BAYES_PICTURE_H

#include "cli/bayes/digest.h"

enum { MAX_CURVES = 8 };

typedef struct {
    char *label;
    tp_dist *dist;
    bool framed; /* the axes are chosen to show all of it */
} curve;

/* Start with the fields that are wanted, and the rest zero. */
typedef struct {
    const char *title, *subtitle, *subject;
    curve curves[MAX_CURVES];
    size_t count;
    tp_real *low, *high; /* the credible interval */
    bool marks_events;   /* the points of --le and its kin get dashed lines, if they are near */
} picture;

/* Takes over the label and the distribution. A NULL distribution is left out. */
void picture_add(picture *pic, char *label, tp_dist *dist, bool framed);

/* Writes the file that --plot names, with the lines that --mark names. */
bool picture_write(const picture *pic, const digest *p, tp_error *error);
void picture_free(picture *pic);

#endif
