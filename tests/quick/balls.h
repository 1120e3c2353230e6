/* Quick balls beside Arb's. */
#ifndef TP_TESTS_QUICK_BALLS_H
#define TP_TESTS_QUICK_BALLS_H

#include "../support/reference.h"
#include "../support/support.h"
#include "quick/span.h"

/* Enough to hold any pair, or the end of any ball, exactly. */
enum { EXACT_BITS = 2400 };

/* The point of x that lies `offset` radii from its midpoint. */
void arb_from_quick(arb_t r, const quick_ball *x, double offset);

bool quick_contains(const quick_ball *x, const arb_t value);

/* The same for a span, which span_contains stores first, as is done with every result. */
void arb_from_span(arb_t r, span x, double offset);
bool span_contains(span x, const arb_t value);

double random_sign(void);

/* Whether x's radius is at most 2^-bits of its midpoint. */
bool quick_is_within(const quick_ball *x, int bits);

/* A ball with a midpoint of about 2^exp, of either sign. */
quick_ball random_quick_ball(long exp, double relative_radius);

#endif
