/* Memory and growing strings. Running out of memory ends the program with a message. */
#ifndef TP_CLI_BUFFER_H
#define TP_CLI_BUFFER_H

#include "message.h"

#include <stdarg.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* As calloc and realloc, but never NULL. Release with free. */
void *allocate(size_t count, size_t size);
void *reallocate(void *block, size_t count, size_t size);

/* Makes GMP, which would abort, and Jansson, which would drop values, run out in the same way. */
void guard_library_memory(void);

/* A new string, made as by printf. Release with free. */
char *format_string(const char *format, ...) PRINTF_LIKE(1);

/* Start with {0}. Once anything is added, a null byte follows the data. */
typedef struct {
    char *data;
    size_t length, capacity;
} buffer;

/* Makes room for `extra` more bytes and a null byte. */
void buffer_reserve(buffer *b, size_t extra);

static inline void buffer_add(buffer *b, const void *bytes, size_t length) {
    if (b->capacity - b->length <= length) {
        buffer_reserve(b, length);
    }
    memcpy(b->data + b->length, bytes, length);
    b->length += length;
    b->data[b->length] = '\0';
}

static inline void buffer_add_char(buffer *b, char c) { buffer_add(b, &c, 1); }
static inline void buffer_add_string(buffer *b, const char *s) { buffer_add(b, s, strlen(s)); }

void buffer_printf(buffer *b, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(buffer *b, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void buffer_free(buffer *b);

#endif
