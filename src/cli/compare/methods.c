#include "cli/compare/methods.h"

#include "cli/buffer.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static const char edgeworth[] = "edgeworth";

static const char *usual_methods(const tp_dist *dist) {
    const char *name = tp_dist_name(dist);
    if (tp_dist_is_discrete(dist)) {
        return "normal,normal-cc,edgeworth1-2,saddlepoint,chernoff";
    }
    if (strcmp(name, "gamma") == 0 || strcmp(name, "chisq") == 0) {
        return "laplace,normal,edgeworth1-2,wilson-hilferty,saddlepoint";
    }
    return "laplace,normal,edgeworth1-2,saddlepoint";
}

long method_order(const char *name) {
    size_t stem = strlen(edgeworth);
    return strncmp(name, edgeworth, stem) == 0 ? strtol(name + stem, NULL, 10) : 0;
}

static void add_once(method_list *methods, const char *name) {
    for (size_t i = 0; i < methods->count; i++) {
        if (strcmp(methods->names[i], name) == 0) {
            return;
        }
    }
    snprintf(methods->names[methods->count++], METHOD_NAME_SIZE, "%s", name);
}

/* From "edgeworth3", "edgeworth3-8" or "edgeworth3-edgeworth8". */
static bool add_orders(method_list *methods, char *word, tp_error *error) {
    char *dash = strchr(word, '-');
    const char *end = dash ? dash + 1 : word;
    char *last = format_string("%s%s", method_order(end) > 0 ? "" : edgeworth, end);
    if (dash) {
        *dash = '\0';
    }
    bool good = tp_method_check(word, error) == TP_OK && tp_method_check(last, error) == TP_OK;
    long low = method_order(word);
    long high = method_order(last);
    free(last);
    if (good && low > high) {
        return fail(error, "the orders %ld-%ld run backwards; put the lower first", low, high);
    }
    for (long order = low; good && order <= high; order++) {
        char name[METHOD_NAME_SIZE];
        snprintf(name, sizeof name, "%s%ld", edgeworth, order);
        add_once(methods, name);
    }
    return good;
}

static bool add_all(method_list *methods, tp_error *error) {
    const char *name;
    for (size_t i = 0; (name = tp_method_list(i)) != NULL; i++) {
        if (!methods_read(methods, strchr(name, 'K') ? "edgeworth1-4" : name, NULL, error)) {
            return false;
        }
    }
    return true;
}

static bool add_word(method_list *methods, char *word, tp_error *error) {
    if (strcmp(word, "all") == 0) {
        return add_all(methods, error);
    }
    if (method_order(word) > 0) {
        return add_orders(methods, word, error);
    }
    if (tp_method_check(word, error) != TP_OK) {
        return false;
    }
    add_once(methods, word);
    return true;
}

bool methods_read(method_list *methods, const char *text, const tp_dist *dist, tp_error *error) {
    char *words = format_string("%s", text ? text : usual_methods(dist));
    for (char *c = words; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    bool good = true;
    char *rest = NULL;
    for (char *word = strtok_r(words, ", ", &rest); good && word;
         word = strtok_r(NULL, ", ", &rest)) {
        good = add_word(methods, word, error);
    }
    free(words);
    if (good && methods->count == 0) {
        return fail(error, "--methods is empty; name some, as in --methods normal,edgeworth2");
    }
    return good;
}

void methods_prepare(const method_list *methods, tp_comparison *comparison) {
    const char *highest = "";
    for (size_t i = 0; i < methods->count; i++) {
        if (method_order(methods->names[i]) > method_order(highest)) {
            highest = methods->names[i];
        }
    }
    if (*highest) {
        tp_free(tp_comparison_value(comparison, highest, NULL));
    }
}
