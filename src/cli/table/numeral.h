/* Numbers as tables write them: missing values, decimal commas, thousands marks. */
#ifndef TP_CLI_NUMERAL_H
#define TP_CLI_NUMERAL_H

#include "layout.h"

/* The point or comma in a number that has one, or 0. *in_doubt tells whether it could also mark
   thousands, as in 251,527. */
char numeral_mark(const char *cell, bool *in_doubt);

/* Rewrites a cell in place as tp_parse takes it. Fails if it could mean two numbers. */
bool numeral_normalize(char *cell, const layout *l, tp_error *error);

/* Whether a cell could be a number or a bound, under any decimal mark. It may be rewritten. */
bool is_numeral(char *cell);

#endif
