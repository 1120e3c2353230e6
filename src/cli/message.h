/* Failures, messages and exit statuses. */
#ifndef TP_CLI_MESSAGE_H
#define TP_CLI_MESSAGE_H

#include <tailprob.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,    /* a claim or an audit failed */
    STATUS_BAD_INPUT = 2, /* also a question with no answer, and a file that cannot be used */
    STATUS_LIMIT = 3      /* past a limit, or undecided */
};

/* Records bad input in `error` and returns false. Name the value, the cause and the mend. */
bool fail(tp_error *error, const char *format, ...) PRINTF_LIKE(2);

/* The same for something past a limit. */
bool fail_limit(tp_error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts "CONTEXT: " before the message of a failure, and returns false. */
bool fail_within(tp_error *error, const char *format, ...) PRINTF_LIKE(2);

/* The exit status that `error` earns: STATUS_DONE if it holds no failure. */
int status_of(const tp_error *error);

static inline int worse_status(int first, int second) { return first > second ? first : second; }

/* Writes "tailprob: TEXT" as a line of standard error, after any output so far. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* The same with no prefix, for a closing summary. */
void say_plainly(const char *format, ...) PRINTF_LIKE(1);

#endif
