/* Running a table's rows on many threads, with the results in order. */
#ifndef TP_CLI_STREAM_H
#define TP_CLI_STREAM_H

#include "row.h"
#include "source.h"

/* Answers every record that is left in the source, and returns the highest status. */
int stream_rows(const table *t, source *input, table_counts *counts);

#endif
