#include "cli/bayes/rows.h"

#include <stdlib.h>

static const char *annotation(const json_t *object, const char *key, const char *suffix) {
    char *name = format_string("%s_%s", key, suffix);
    const char *text = text_of(object, name);
    free(name);
    return text;
}

static const char *end_of(const json_t *interval, size_t index) {
    const char *text = json_string_value(json_array_get(interval, index));
    return text ? text : "?";
}

void add_row(grid *g, const char *label, const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (!value) {
        return;
    }
    const char *reason = annotation(object, key, "reason");
    const char *remark = reason ? reason : annotation(object, key, "note");
    buffer cell = {0};
    if (json_is_array(value)) {
        buffer_printf(&cell, "%s to %s", end_of(value, 0), end_of(value, 1));
    } else {
        buffer_add_string(&cell, json_is_null(value) ? "none" : json_string_value(value));
    }
    if (remark) {
        buffer_printf(&cell, " (%s)", remark);
    }
    grid_row(g, "%s\t%s", label, cell.data);
    buffer_free(&cell);
}

void add_event_row(grid *g, const char *subject, const json_t *entry) {
    char *label =
        format_string("P(%s %s %s)", subject, text_of(entry, "relation"), text_of(entry, "point"));
    add_row(g, label, entry, "probability");
    free(label);
}
