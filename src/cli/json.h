/* JSON output. Computed numbers are strings, because JSON readers turn 1e-400 into 0. */
#ifndef TP_CLI_JSON_H
#define TP_CLI_JSON_H

#include "figure.h"
#include "question.h"

#include <jansson.h>

/* Sets `key` to the text, or to null for NULL. */
void json_put_text(json_t *object, const char *key, const char *text);

/* Sets `key` to the figure; or to null, with the reason under KEY_reason. */
void json_put_figure(json_t *object, const char *key, const figure *f);

/* A new object with "distribution" and, if the request has a point, "side" and "point". */
json_t *json_question(const question *q);

/* Prints the value and releases it. */
void json_print(json_t *value);

#endif
