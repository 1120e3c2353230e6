/* A line on standard error, if that is a terminal, for work that runs past a second.
   main starts and stops it; a command need only count its steps, if it has any. */
#ifndef TP_CLI_PROGRESS_H
#define TP_CLI_PROGRESS_H

#include <stddef.h>

void progress_start(void);
void progress_stop(void);

/* Reports `done` steps of `total` (0 if unknown). `unit` is a literal plural such as "rows". */
void progress_count(size_t done, size_t total, const char *unit);

/* Put this pair around writing that may reach the terminal while work goes on. */
void progress_hide(void);
void progress_allow(void);

#endif
