/* tailprob vectors: test cases for the authors of other libraries. */
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/question.h"
#include "sheet.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { DEFAULT_COUNT = 1000, FURTHER_DIGITS = 6, MAX_THREADS = 64, BATCH_DIGITS = 10000 };

static const option count_option = {
    .name = "count", .value = "N", .help = "how many cases (default 1000)"};
static const option seed_option = {.name = "seed", .value = "N", .help = "which cases (default 1)"};
static const option decimal_option = {
    .name = "decimal", .help = "floats as decimals that read back, not in hexadecimal"};
static const option precise_option = {
    .name = "digits", .value = "N", .help = "of the precise columns (default 15, 23 or 42)"};

/* ---- What to draw ---- */

static bool is_in_format(const tp_dist *dist, const char *name, const float_format *format) {
    tp_real *value = tp_dist_parameter(dist, name, NULL);
    tp_real *rounded = tp_round_binary(value, format->id, MPFR_RNDN, NULL);
    int sign = 1;
    if (tp_is_exact(value)) {
        tp_compare(&sign, value, rounded, NULL);
    }
    tp_free(rounded);
    tp_free(value);
    return sign == 0;
}

/* A column keeps the convention that was typed: scale=3 is a float, and a rate of 1/3 is not. */
static const char *heading_for(const parameter *p, const question *q, const float_format *format) {
    bool other = p->other_name && !is_in_format(q->dist, p->name, format);
    for (size_t i = 0; p->other_name && i < q->count; i++) {
        other = other || (q->names[i] && strcasecmp(q->names[i], p->other_name) == 0);
    }
    return other ? p->other_name : p->name;
}

/* A name alone stands for the whole family. */
static bool read_source(case_source *from, const request *r, tp_error *error) {
    question q = {0};
    if (r->word_count == 1) {
        from->family = family_named(r->words[0], error);
    } else if (question_read(&q, r, NULL, error)) {
        from->family = family_of(q.dist);
        from->fixed = tp_dist_words(q.dist);
    }
    for (const parameter *p = from->family ? from->family->parameters : NULL; p && p->name; p++) {
        from->names[from->count++] = from->fixed ? heading_for(p, &q, from->format) : p->name;
    }
    question_free(&q);
    return from->family != NULL;
}

static bool read_sheet(sheet *s, const request *r, tp_error *error) {
    request rounding;
    long seed = 1;
    *s = (sheet){.source.format = read_format(&rounding, r, error),
                 .decimal = option_value(r, &decimal_option) != NULL,
                 .json = r->json};
    if (!s->source.format || !option_integer(&seed, r, &seed_option, 0, LONG_MAX, error)) {
        return false;
    }
    s->source.seed = (uint64_t)seed;
    s->digits = s->source.format->digits + FURTHER_DIGITS;
    return option_integer(&s->digits, r, &precise_option, 1, TP_MAX_DIGITS, error) &&
           read_source(&s->source, &rounding, error);
}

/* ---- Writing, on all cores ---- */

/* Each thread takes a batch of cases, and writes it once all those before it are written. */
typedef struct {
    const sheet *sheet;
    uint64_t count, batch;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t wrote;
    uint64_t taken, written;
    bool stopped;
    tp_error *error;
} press;

static void *print_batches(void *shared) {
    press *p = shared;
    buffer text = {0};
    buffer_reserve(&text, 0);
    pthread_mutex_lock(&p->lock);
    while (!p->stopped && p->taken < p->count) {
        uint64_t first = p->taken, end = p->count - first > p->batch ? first + p->batch : p->count;
        p->taken = end;
        pthread_mutex_unlock(&p->lock);
        tp_error error = {TP_OK, ""};
        text.length = 0;
        for (uint64_t i = first; i < end && error.status == TP_OK; i++) {
            sheet_add_case(&text, p->sheet, i, &error);
        }
        pthread_mutex_lock(&p->lock);
        while (p->written != first) {
            pthread_cond_wait(&p->wrote, &p->lock);
        }
        if (!p->stopped) {
            *p->error = error;
            p->stopped = !output_send(text.data, text.length) || error.status != TP_OK;
        }
        p->written = end;
        progress_count(end, p->count, "cases");
        pthread_cond_broadcast(&p->wrote);
    }
    pthread_mutex_unlock(&p->lock);
    buffer_free(&text);
    return NULL;
}

static void print_cases(const sheet *s, long count, long threads, tp_error *error) {
    press p = {.sheet = s,
               .count = (uint64_t)count,
               .batch = (uint64_t)(1 + BATCH_DIGITS / (s->digits + 50)),
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .wrote = PTHREAD_COND_INITIALIZER,
               .error = error};
    pthread_t others[MAX_THREADS];
    long started = 0;
    while (started + 1 < threads && started + 1 < MAX_THREADS &&
           pthread_create(&others[started], NULL, print_batches, &p) == 0) {
        started++;
    }
    print_batches(&p);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
}

static void print_part(void (*add)(buffer *, const sheet *), const sheet *s) {
    buffer text = {0};
    add(&text, s);
    output_send(text.data, text.length);
    buffer_free(&text);
}

static int run(const request *r, tp_error *error) {
    sheet s;
    long count = DEFAULT_COUNT;
    if (read_sheet(&s, r, error) && option_integer(&count, r, &count_option, 1, LONG_MAX, error)) {
        print_part(sheet_add_header, &s);
        print_cases(&s, count, r->threads > 0 ? r->threads : sysconf(_SC_NPROCESSORS_ONLN), error);
    }
    if (error->status == TP_OK) {
        print_part(sheet_add_footer, &s);
    }
    tp_free_string((char *)s.source.fixed);
    return status_of(error);
}

static const option *const options[] = {
    &count_option,   &seed_option, &format_option,  &decimal_option,
    &precise_option, &json_option, &threads_option, NULL};

const command vectors_command = {
    .name = "vectors",
    .summary = "test cases for the authors of other libraries",
    .usage = "DIST [--count N] [--seed N] [OPTION]...",
    .about = "Writes seeded test cases as CSV: inputs that are exact in a binary format, with\n"
             "P(X <= x), P(X > x) and their logarithms, correctly rounded and to more digits.\n"
             "A name alone draws the parameters too; with parameters, only x is drawn.\n",
    .examples = "  tailprob vectors beta --count 10000 --seed 7 > beta.csv\n"
                "  tailprob vectors t 5 --format binary32 --json\n",
    .options = options,
    .run = run};
