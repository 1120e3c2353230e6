#include "grid.h"

#include <stdio.h>
#include <stdlib.h>

void grid_row(grid *g, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&g->cells, format, arguments);
    va_end(arguments);
    buffer_add_char(&g->cells, '\n');
}

/* In characters of UTF-8. */
static int width_of(const char *cell, size_t length) {
    int width = 0;
    for (size_t i = 0; i < length; i++) {
        width += ((unsigned char)cell[i] & 0xC0) != 0x80;
    }
    return width;
}

static size_t cell_length(const char *cell, bool in_last_column) {
    return strcspn(cell, in_last_column ? "\n" : "\t\n");
}

static void measure(int widths[], size_t columns, const char *cell) {
    for (size_t column = 0; *cell; cell++) {
        size_t length = cell_length(cell, column == columns - 1);
        int width = width_of(cell, length);
        cell += length;
        bool runs_on = *cell == '\n' && column < columns - 1;
        if (!runs_on && width > widths[column]) {
            widths[column] = width;
        }
        column = *cell == '\n' ? 0 : column + 1;
    }
}

/* Blanks are held back until text follows them, so that no line ends in one. */
static const char *print_row(const grid *g, const int widths[], const char *cell) {
    int blanks = 0;
    fputs(g->indent && *cell != '\n' ? g->indent : "", stdout);
    for (size_t column = 0;; column++) {
        size_t length = cell_length(cell, !g->alignment[column + 1]);
        int slack = widths[column] - width_of(cell, length);
        int before = g->alignment[column] == 'r' && slack > 0 ? slack : 0;
        blanks += before;
        if (length > 0) {
            printf("%*s%.*s", blanks, "", (int)length, cell);
            blanks = 0;
        }
        blanks += slack - before + 2;
        cell += length;
        if (*cell++ == '\n') {
            putchar('\n');
            return cell;
        }
    }
}

void grid_print(grid *g) {
    const char *cell = g->cells.data ? g->cells.data : "";
    size_t columns = strlen(g->alignment);
    int *widths = allocate(columns, sizeof *widths);
    measure(widths, columns, cell);
    while (*cell) {
        cell = print_row(g, widths, cell);
    }
    free(widths);
    buffer_free(&g->cells);
}
