/* Any bytes as a table: the threads change nothing, and the table's own cells pass through. */
#include "invocation.h"

#include <stdio.h>
#include <string.h>

static const char *const questions[] = {
    "tail normal --le @x --input table", "tail normal mean=@a sd=@b --ge @x --input -",
    "tail normal --gt @2 --input table", "tail normal mean=@1 sd=1 --lt @x --input table"};

static invocation ask(const char *question, int threads) {
    char line[100];
    char *argv[MAX_WORDS + 1];
    snprintf(line, sizeof line, "%s --digits 3 --threads %d", question, threads);
    return invoke(split_words(argv, line), argv);
}

static bool same(const char *x, size_t x_size, const char *y, size_t y_size) {
    return x_size == y_size && memcmp(x, y, x_size) == 0;
}

static bool ends_line(char c) { return c == '\n' || c == '\r'; }

/* Empty cells at the end of a row may be dropped. */
static bool is_padding(char c) { return c != '\0' && strchr(" \t,;\"", c); }

/* Each line of the output starts with that line of the input, but for padding at its end. */
static void check_lines(const char *in, const char *in_end, const char *out, const char *out_end) {
    while (in < in_end) {
        while (in < in_end && out < out_end && *in == *out) {
            in++;
            out++;
        }
        while (in < in_end && is_padding(*in)) {
            in++;
        }
        while (out < out_end && !ends_line(*out)) {
            out++;
        }
        REQUIRE(in == in_end || (out < out_end && *in == *out));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    const char *question = questions[data[0] % (sizeof questions / sizeof *questions)];
    const char *table = (const char *)data + 1;
    size--;
    prepare_folder(table, size);
    invocation one = ask(question, 1);
    invocation many = ask(question, 3);
    REQUIRE(one.status == many.status);
    REQUIRE(same(one.out, one.out_size, many.out, many.out_size));
    REQUIRE(same(one.err, one.err_size, many.err, many.err_size));

    bool is_gzip = size >= 2 && memcmp(table, "\x1f\x8b", 2) == 0;
    if (!is_gzip && (one.status == 0 || one.out_size > 0)) {
        check_lines(table, table + size, one.out, one.out + one.out_size);
    }
    invocation_free(&one);
    invocation_free(&many);
    return 0;
}
