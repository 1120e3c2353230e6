/* The plot of an audit: the error against the size of the tail. */
#ifndef TP_CLI_JUDGE_SCATTER_H
#define TP_CLI_JUDGE_SCATTER_H

#include "tally.h"

/* Rows that would be drawn on top of each other are kept as one, so its size is fixed. */
typedef struct scatter scatter;

scatter *scatter_new(void); /* release with free */
void scatter_add(scatter *s, const entry *e);
bool scatter_write(const scatter *s, const char *title, const float_format *format,
                   const char *path, tp_error *error);

#endif
