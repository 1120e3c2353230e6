/* Standard output. Commands print with stdio, and main checks at the end that all of it arrived.
   A loop that prints much should stop once ferror(stdout) is set. */
#ifndef TP_CLI_OUTPUT_H
#define TP_CLI_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

void output_open(void);

/* Sends bytes on at once, while work goes on. False if any output so far was lost. */
bool output_send(const char *bytes, size_t length);

/* False, with a message, if any output was lost. */
bool output_close(void);

#endif
