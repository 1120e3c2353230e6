/* The regimes that vectors aims at and audit reports by: the size of the shapes, and of the tail.
 */
#ifndef TP_CLI_JUDGE_REGIME_H
#define TP_CLI_JUDGE_REGIME_H

#include "numerals.h"

typedef enum { TINY, ORDINARY, LARGE, VAST, MIXED, SHAPELESS, SHAPE_CLASSES } shape_class;
typedef enum { NEAR_ONE, CENTRE, TAIL, FAR_TAIL, EDGE, BEYOND, TAIL_CLASSES } tail_class;

/* A shape of class c, up to VAST, is at least 2^shape_limits[c] and below 2^shape_limits[c + 1].
   The first and the last limit bind only what is drawn. */
extern const long shape_limits[VAST + 2];

/* Likewise a tail of class c, from CENTRE, is below 2^-tail_limit(c) and at least the next. */
long tail_limit(int c, const float_format *format);

shape_class classify_shapes(const tp_dist *dist);

/* Sets *depth, if it is not NULL, to about -log10 p. */
tail_class classify_tail(tp_real *p, const float_format *format, double *depth, tp_error *error);

/* NULL for SHAPELESS. */
const char *shape_class_name(shape_class c);

/* Such as "huge-shape/far-tail". */
void add_regime_name(buffer *b, shape_class shapes, tail_class tail);

#endif
