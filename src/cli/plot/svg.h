/* Drawing a plot. */
#ifndef TP_CLI_PLOT_SVG_H
#define TP_CLI_PLOT_SVG_H

#include "cli/plot/plot.h"

#include <stdio.h>

/* The caller checks `out` for errors. */
void svg_draw(FILE *out, const plot *figure);

#endif
