#ifndef TP_BAYES_CHECK_H
#define TP_BAYES_CHECK_H

#include <tailprob.h>

/* Fails unless the tail is TP_LOWER or TP_UPPER, and p is an exact probability. */
tp_status check_tail_probability(unsigned tail, tp_real *p, tp_error *error);

#endif
