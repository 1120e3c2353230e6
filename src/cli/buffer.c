#include "buffer.h"

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *checked(void *block) {
    if (!block) {
        fputs("tailprob: out of memory; ask for fewer digits or fewer threads\n", stderr);
        _Exit(STATUS_LIMIT);
    }
    return block;
}

void *allocate(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

void *reallocate(void *block, size_t count, size_t size) {
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, count ? count * size : 1));
}

static void *library_allocate(size_t size) { return checked(malloc(size ? size : 1)); }

static void *library_reallocate(void *block, size_t old_size, size_t size) {
    (void)old_size;
    return reallocate(block, size, 1);
}

void guard_library_memory(void) {
    mp_set_memory_functions(library_allocate, library_reallocate, NULL);
    json_set_alloc_funcs(library_allocate, free);
}

char *format_string(const char *format, ...) {
    buffer b = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&b, format, arguments);
    va_end(arguments);
    return b.data;
}

void buffer_reserve(buffer *b, size_t extra) {
    size_t needed = b->length + extra + 1;
    if (needed > b->capacity) {
        b->capacity = needed + needed / 2;
        b->data = reallocate(b->data, b->capacity, 1);
    }
}

void buffer_printf(buffer *b, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(b, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(buffer *b, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int measured = vsnprintf(NULL, 0, format, again);
    va_end(again);

    size_t length = measured > 0 ? (size_t)measured : 0;
    buffer_reserve(b, length);
    vsnprintf(b->data + b->length, length + 1, format, arguments);
    b->length += length;
}

void buffer_free(buffer *b) {
    free(b->data);
    *b = (buffer){0};
}
