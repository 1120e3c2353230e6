#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void give_up(const char *file, int line, const char *condition) {
    dprintf(STDERR_FILENO, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

char *as_text(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    return memcpy(text, data, size);
}

int compare(tp_real *x, tp_real *y) {
    int sign = 0;
    REQUIRE(tp_compare(&sign, x, y, NULL) == TP_OK);
    return sign;
}

tp_real *rounded(tp_real *x, long digits, mpfr_rnd_t rnd) {
    tp_error error = {TP_OK, ""};
    char *text = tp_format(x, digits, rnd, &error);
    tp_real *figure = tp_parse(text, &error);
    tp_free_string(text);
    REQUIRE(figure || error.status == TP_LIMIT);
    return figure;
}

double seconds_used(void) { return (double)clock() / CLOCKS_PER_SEC; }
