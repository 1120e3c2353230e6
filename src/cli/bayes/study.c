#include "cli/bayes/study.h"

#include "cli/buffer.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

/* Named values, as the library takes them. */
typedef struct {
    size_t count;
    const char **names;
    tp_real **values;
} fields;

static fields fields_new(const request *r) {
    return (fields){0, allocate(r->word_count, sizeof(char *)),
                    allocate(r->word_count, sizeof(tp_real *))};
}

static void fields_free(fields *f) {
    for (size_t i = 0; i < f->count; i++) {
        free((void *)f->names[i]);
        tp_free(f->values[i]);
    }
    free(f->names);
    free(f->values);
}

/* A message about the value names it after `prefix`. */
static bool add_field(fields *f, const request *r, const char *prefix, const char *word,
                      tp_error *error) {
    const char *value = word_value(word);
    if (value == word && isalpha((unsigned char)word[0])) {
        return fail(error,
                    "'%.40s' stands alone; write name=value, as in successes=3 or prior=jeffreys",
                    word);
    }
    size_t i = f->count++;
    f->names[i] = value == word ? NULL : format_string("%.*s", (int)(value - word - 1), word);
    f->values[i] = read_number(r, value, error);
    return f->values[i] || (f->names[i] && fail_within(error, "%s%.40s", prefix, f->names[i]));
}

static bool is_separator(const char *word) { return strcmp(word, "+") == 0; }

/* What follows "prior" in a word such as prior=uniform or prior.a=2; NULL for other words. */
static const char *after_prior(const char *word) {
    const size_t length = strlen("prior");
    bool matches = strncasecmp(word, "prior", length) == 0 && word[length] != '\0' &&
                   strchr("=._-", word[length]);
    return matches ? word + length : NULL;
}

static bool read_prior(study *s, fields *prior, tp_error *error) {
    const request *r = s->request;
    for (size_t i = 1; i < r->word_count; i++) {
        const char *rest = after_prior(r->words[i]);
        if (rest && *rest == '=' && s->prior_name) {
            return fail(error, "the prior is named twice, as '%.40s' and '%.40s'; name it once",
                        s->prior_name, rest + 1);
        }
        if (rest && *rest == '=') {
            s->prior_name = rest + 1;
        } else if (rest && !add_field(prior, r, "prior.", rest + 1, error)) {
            return false;
        }
    }
    return true;
}

static bool count_batches(study *s, tp_error *error) {
    const request *r = s->request;
    bool open = false, separated = false;
    for (size_t i = 1; i < r->word_count && (open || !is_separator(r->words[i])); i++) {
        if (is_separator(r->words[i])) {
            open = false;
            separated = true;
        } else if (!open && !after_prior(r->words[i])) {
            open = true;
            s->batch_count++;
        }
        s->next_word = i + 1;
    }
    if (s->next_word < r->word_count || (separated && !open)) {
        return fail(error, "batch %zu is empty; put '+' only between two batches of data",
                    s->batch_count + 1);
    }
    s->next_word = 1;
    return true;
}

bool study_open(study *s, const request *r, tp_error *error) {
    *s = (study){.request = r, .next_word = 1};
    if (r->word_count == 0 || strchr(r->words[0], '=')) {
        return fail(error, "no model is given; start with binomial, poisson or normal");
    }
    fields prior = fields_new(r);
    if (read_prior(s, &prior, error)) {
        s->model =
            tp_model_new(r->words[0], s->prior_name, prior.count, prior.names, prior.values, error);
    }
    if (!s->prior_name && prior.count == 0) {
        s->prior_name = "uniform";
    }
    fields_free(&prior);
    return s->model && count_batches(s, error);
}

static bool check_new(const fields *batch, tp_error *error) {
    const char *last = batch->names[batch->count - 1];
    for (size_t i = 0; last && i + 1 < batch->count; i++) {
        if (batch->names[i] && strcmp(batch->names[i], last) == 0) {
            return fail(error, "%.40s is given twice; give it once, or put '+' between batches",
                        last);
        }
    }
    return true;
}

bool study_advance(study *s, tp_error *error) {
    const request *r = s->request;
    fields batch = fields_new(r);
    bool ok = true;
    for (; ok && s->next_word < r->word_count; s->next_word++) {
        const char *word = r->words[s->next_word];
        if (is_separator(word)) {
            break;
        }
        ok = after_prior(word) ||
             (add_field(&batch, r, "", word, error) && check_new(&batch, error));
    }
    s->next_word++;
    s->batches_read++;
    ok = ok && tp_model_update(s->model, batch.count, batch.names, batch.values, error) == TP_OK;
    fields_free(&batch);
    return ok || (s->batch_count > 1 && fail_within(error, "batch %zu", s->batches_read));
}
