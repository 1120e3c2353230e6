#include "numeral.h"

#include "cli/buffer.h"
#include "table.h"

#include <ctype.h>
#include <strings.h>

static const char digits[] = "0123456789";

/* What may come before the digits: the bytes of a bound's relation and of a sign. */
static size_t prefix_length(const char *cell) { return strspn(cell, u8"<>=≤≥ +-−"); }

bool is_missing(const char *cell) {
    static const char *const words[] = {"",    ".",    "-",    "NA",   "#NA",  "N/A", "#N/A",
                                        "NaN", "-NaN", "<NA>", "null", "None", "\\N"};
    if (isdigit((unsigned char)cell[cell[0] == '-'])) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(cell, words[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Past the whole part of a number that is written in groups of three, or NULL. */
static const char *skip_groups(const char *number, char mark) {
    size_t lead = strspn(number, digits);
    const char *p = number + lead;
    if (lead == 0 || lead > 3 || *number == '0' || *p != mark) {
        return NULL;
    }
    while (*p == mark && strspn(p + 1, digits) == 3) {
        p += 4;
    }
    return *p == mark ? NULL : p;
}

char numeral_mark(const char *cell, bool *in_doubt) {
    const char *number = cell + prefix_length(cell);
    const char *mark = number + strspn(number, digits);
    *in_doubt = false;
    if ((*mark != '.' && *mark != ',') || !isdigit((unsigned char)mark[1])) {
        return 0;
    }
    const char *rest = mark + 1 + strspn(mark + 1, digits);
    if (strpbrk(rest, ".,")) {
        return 0;
    }
    *in_doubt = *rest == '\0' && skip_groups(number, *mark);
    return *mark;
}

/* 1,234,567 and 1.234,5 and 1 234 can be read in one way only. */
static void drop_thousands_marks(char *cell) {
    char *number = cell + prefix_length(cell);
    char mark = number[strspn(number, digits)];
    const char *end = mark && strchr(".,' ", mark) ? skip_groups(number, mark) : NULL;
    if (!end) {
        return;
    }
    char *out = number;
    for (const char *in = number; *in; in++) {
        if (in == end && *in == ',') {
            *out++ = '.';
        } else if (in >= end || *in != mark) {
            *out++ = *in;
        }
    }
    *out = '\0';
}

/* Any but a single point. */
static bool has_marks(const char *cell) {
    int points = 0;
    for (; *cell && *cell != ',' && *cell != ' ' && *cell != '\''; cell++) {
        points += *cell == '.';
    }
    return *cell || points > 1;
}

static void use_decimal_point(char *cell, char mark) {
    if (mark) {
        *strchr(cell, mark) = '.';
    } else if (has_marks(cell)) {
        drop_thousands_marks(cell);
    }
}

static char expected_mark(const layout *l) {
    if (l->decimal_mark) {
        return l->decimal_mark;
    }
    return l->separator == ';' ? ',' : '.';
}

bool numeral_normalize(char *cell, const layout *l, tp_error *error) {
    if (l->decimal_mark != ',' && !has_marks(cell)) {
        return true;
    }
    bool in_doubt = false;
    char mark = numeral_mark(cell, &in_doubt);
    if (in_doubt && mark != expected_mark(l)) {
        return fail(error,
                    "'%s' is ambiguous: its %s may mark thousands or decimals; write it with no "
                    "thousands mark, and with a decimal %s",
                    cell, mark == ',' ? "comma" : "point", mark == ',' ? "point" : "comma");
    }
    use_decimal_point(cell, mark);
    return true;
}

bool is_numeral(char *cell) {
    bool in_doubt = false;
    use_decimal_point(cell, numeral_mark(cell, &in_doubt));
    tp_error why = {TP_OK, ""};
    tp_free(tp_parse(cell + prefix_length(cell), &why));
    return why.status != TP_INVALID;
}
