#include "message.h"

#include "progress.h"

#include <stdarg.h>
#include <stdio.h>

static void record(tp_error *error, tp_status status, const char *format, va_list arguments) {
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, arguments);
}

bool fail(tp_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record(error, TP_INVALID, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_limit(tp_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record(error, TP_LIMIT, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_within(tp_error *error, const char *format, ...) {
    tp_error context;
    va_list arguments;
    va_start(arguments, format);
    record(&context, error->status, format, arguments);
    va_end(arguments);

    tp_error cause = *error;
    fail(error, "%s: %s", context.message, cause.message);
    error->status = cause.status;
    return false;
}

int status_of(const tp_error *error) {
    if (error->status == TP_OK) {
        return STATUS_DONE;
    }
    return error->status == TP_LIMIT ? STATUS_LIMIT : STATUS_BAD_INPUT;
}

static void write_line(const char *prefix, const char *format, va_list arguments) {
    progress_hide();
    fflush(stdout);
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    progress_allow();
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("tailprob: ", format, arguments);
    va_end(arguments);
}

void say_plainly(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("", format, arguments);
    va_end(arguments);
}
