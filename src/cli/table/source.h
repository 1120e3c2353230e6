/* A file, plain or gzip, as a run of records with room to look ahead. */
#ifndef TP_CLI_SOURCE_H
#define TP_CLI_SOURCE_H

#include "cells.h"
#include "intake.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { MAX_LINE_BYTES = 16 << 20 };

typedef struct {
    size_t offset; /* in bytes from the first that is not yet consumed */
    size_t line;   /* from 1 */
} place;

typedef struct {
    const char *name; /* for messages */
    intake file;
    buffer bytes;
    size_t consumed; /* of `bytes` */
    size_t line;     /* of the first byte that is not consumed */
    char newline;
    bool has_byte_order_mark;
    bool exhausted;
    tp_error fault; /* why the file ended early; it counts once the records before it are used */
} source;

/* Opens `path`, or standard input for "-". Call source_close even after a failure. */
bool source_open(source *s, const char *path, tp_error *error);
void source_close(source *s);

static inline place source_start(const source *s) { return (place){0, s->line}; }

/* Gives the record at *at, with its line ending, and moves *at past it; false if there is none.
   The span lasts until the next call. */
bool source_record(source *s, place *at, char separator, span *record);

/* All that lies before `end`. */
span source_span(const source *s, place end);
void source_consume(source *s, place end);

#endif
