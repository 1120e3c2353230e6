/* Any command line ends in good time with one of the four statuses. The first line of the input is
   the command line, and the rest is a table. */
#include "cli/command.h"
#include "invocation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SECONDS = 30 };

/* Any word may be taken for the name of a file, which must lie in the scratch folder. */
static bool stays_in_folder(const char *line) {
    return line[0] != '/' && !strstr(line, " /") && !strstr(line, "=/") && !strstr(line, "..");
}

/* Options that rightly cost time in proportion. Values that are refused are let through. */
static bool is_costly(const request *r, const option *o) {
    static const struct {
        const char *name;
        long cheap, refused;
    } costs[] = {{"digits", 40, TP_MAX_DIGITS + 1},
                 {"threads", 4, LONG_MAX},
                 {"count", 20, LONG_MAX},
                 {"points", 20, LONG_MAX}};
    for (size_t i = 0; i < sizeof costs / sizeof *costs; i++) {
        tp_error ignored;
        long value = 0;
        if (strcmp(o->name, costs[i].name) == 0 &&
            option_integer(&value, r, o, costs[i].cheap + 1, costs[i].refused - 1, &ignored)) {
            return true;
        }
    }
    return false;
}

static bool is_cheap(int argc, char **argv) {
    const command *const *c = commands;
    while (*c && (argc < 2 || strcmp((*c)->name, argv[1]) != 0)) {
        c++;
    }
    if (!*c) {
        return true;
    }
    request r;
    tp_error error = {TP_OK, ""};
    bool is_read = request_read(&r, *c, argc - 1, argv + 1, &error);
    bool cheap = true;
    for (size_t i = 0; is_read && cheap && i < r.given_count; i++) {
        cheap = !is_costly(&r, r.given[i].option);
    }
    request_free(&r);
    return cheap;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    double start = seconds_used();
    const uint8_t *newline = memchr(data, '\n', size);
    size_t length = newline ? (size_t)(newline - data) : size;
    size_t skipped = newline ? length + 1 : size;
    char *line = as_text(data, length);
    char *argv[MAX_WORDS + 1];
    int argc = stays_in_folder(line) ? split_words(argv, line) : 0;
    if (argc > 0 && is_cheap(argc, argv)) {
        prepare_folder(data + skipped, size - skipped);
        invocation s = invoke(argc, argv);
        invocation_free(&s);
    }
    free(line);
    REQUIRE(seconds_used() - start < MAX_SECONDS);
    return 0;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static bool is_in(const char *set, uint8_t byte) { return byte != 0 && strchr(set, byte); }

/* Changes to single bytes seldom leave a line valid, so most changes put one number for another. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    static const char *const numbers[] = {
        "0",     "1",       "2",        "1/2",       "1/3", "0.999", "1-1e-30", "1e-9",
        "1e-30", "2^-1074", "1e-1000",  "1e-100000", "37",  "1e6",   "2^63",    "1e30",
        "1e308", "1e1000",  "1e100000", "inf",       "-1",  "-1e30", "1+1e-400"};
    size_t start = size > 0 ? (size_t)rand_r(&seed) % size : 0;
    while (start < size &&
           !(start > 0 && is_in(" =,\n", data[start - 1]) && is_in("0123456789", data[start]))) {
        start++;
    }
    size_t end = start;
    while (end < size && !is_in(" ,\n", data[end])) {
        end++;
    }
    const char *number = numbers[(size_t)rand_r(&seed) % (sizeof numbers / sizeof *numbers)];
    size_t length = strlen(number);
    if (start == size || size + length > room || rand_r(&seed) % 4 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    memmove(data + start + length, data + end, size - end);
    memmove(data + start, number, length); /* NOLINT: the data are bytes, with no final 0 */
    return start + length + size - end;
}
