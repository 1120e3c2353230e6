/* Running the command as a user would. */
#ifndef TP_TESTS_COMMAND_H
#define TP_TESTS_COMMAND_H

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    char *out, *err;
} outcome;

/* Runs a line of shell, made as by printf, in a scratch folder that lasts for this test. In it,
   `tailprob` is the command under test. The outcome is valid until the next call. */
const outcome *run(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
