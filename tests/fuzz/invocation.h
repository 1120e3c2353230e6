/* Running the command inside the fuzzer, in a scratch folder, with its output kept in memory. */
#ifndef TP_TESTS_INVOCATION_H
#define TP_TESTS_INVOCATION_H

#include "fuzz.h"

enum { MAX_WORDS = 32 };

typedef struct {
    int status;
    char *out, *err;
    size_t out_size, err_size;
} invocation;

/* Moves into a scratch folder whose only file, "table", holds these bytes. */
void prepare_folder(const void *table, size_t size);

/* Cuts `line` at its spaces into an argv, which NULL ends, and returns argc. */
int split_words(char *argv[MAX_WORDS + 1], char *line);

/* Runs the command with "table" as its standard input too. */
invocation invoke(int argc, char **argv);
void invocation_free(invocation *s);

#endif
