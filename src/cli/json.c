#include "json.h"

#include "buffer.h"

#include <stdlib.h>

/* Jansson takes valid UTF-8 only, and a message may quote any bytes. */
static json_t *ascii_string(const char *text) {
    char *ascii = format_string("%s", text);
    for (char *c = ascii; *c; c++) {
        if ((unsigned char)*c > 0x7F) {
            *c = '?';
        }
    }
    json_t *string = json_string(ascii);
    free(ascii);
    return string;
}

void json_put_text(json_t *object, const char *key, const char *text) {
    json_t *value = text ? json_string(text) : json_null();
    json_object_set_new(object, key, text && !value ? ascii_string(text) : value);
}

void json_put_figure(json_t *object, const char *key, const figure *f) {
    json_put_text(object, key, f->text);
    if (!f->text) {
        char *reason_key = format_string("%s_reason", key);
        json_put_text(object, reason_key, f->why.message);
        free(reason_key);
    }
}

json_t *json_question(const question *q) {
    json_t *object = json_object();
    char *words = tp_dist_words(q->dist);
    json_put_text(object, "distribution", words);
    tp_free_string(words);
    if (q->request->point) {
        json_put_text(object, "side", side_name(q->request->side));
        json_put_text(object, "point", q->request->point);
    }
    return object;
}

void json_print(json_t *value) {
    json_dumpf(value, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(value);
}
