/* Finding a table's header, and with it the layout. Nothing is consumed. */
#ifndef TP_CLI_HEADER_H
#define TP_CLI_HEADER_H

#include "source.h"

typedef struct {
    layout layout;
    place start, end; /* of the header; the same if there is none. The rows begin at `end`. */
} header;

/* The number in "@3", or 0 if the column is given by name. */
size_t column_number(const char *column);

/* The place, from 1, of the first cell of a header that has this name in any case; or 0. */
size_t header_place(span body, char separator, const char *name);

/* For a request with at least one column that is given by name, and for one with none. */
bool find_header_by_name(header *h, source *s, const request *r, tp_error *error);
bool find_header_by_number(header *h, source *s, const request *r, tp_error *error);

#endif
