/* tailprob difference: which of two uncertain quantities is larger, and by how much. */
#include "cli/bayes/picture.h"
#include "cli/bayes/rows.h"
#include "cli/command.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static const option margin_option = {.name = "margin",
                                     .value = "X",
                                     .help = "add P(first - second > X), as --gt X does",
                                     .repeats = true};

static const option label_option = {
    .name = "label",
    .value = "NAME",
    .help = "with --plot, a name for the first curve, and then\nfor the second",
    .repeats = true};

/* The second distribution starts at the next word that is neither a number nor name=value. */
static bool is_name(const char *word) {
    return isalpha((unsigned char)word[0]) && !strchr(word, '=') &&
           strncasecmp(word, "inf", 3) != 0 && strcasecmp(word, "nan") != 0;
}

static bool read_pair(tp_dist *pair[2], const request *r, tp_error *error) {
    size_t second = 0;
    for (size_t i = 1; i < r->word_count; i++) {
        if (is_name(r->words[i]) && second > 0) {
            return fail(error,
                        "'%.40s' and '%.40s' both look like the name of the second distribution; "
                        "give two, as in 'beta 21 81 beta 13 89'",
                        r->words[second], r->words[i]);
        }
        second = is_name(r->words[i]) ? i : second;
    }
    if (second == 0) {
        return fail(error,
                    "two distributions are needed; name each, as in 'beta 21 81 beta 13 89'");
    }
    pair[0] = read_dist(r, r->words, second, error);
    if (!pair[0]) {
        return fail_within(error, "first");
    }
    pair[1] = read_dist(r, r->words + second, r->word_count - second, error);
    return pair[1] || fail_within(error, "second");
}

static tp_real *combine(tp_real *(*operation)(tp_real *, tp_real *), tp_dist *const pair[2],
                        tp_property property) {
    tp_real *first = tp_dist_property(pair[0], property, NULL);
    tp_real *second = tp_dist_property(pair[1], property, NULL);
    tp_real *result = operation(first, second);
    tp_free(first);
    tp_free(second);
    return result;
}

static bool fill(digest *p, tp_dist *const pair[2], tp_error *error) {
    tp_dist *x = pair[0], *y = pair[1];
    tp_real *zero = tp_from_si(0), *greater = tp_difference_tail(x, y, TP_GT, zero, error);
    tp_real *less = tp_difference_tail(x, y, TP_LT, zero, error);
    tp_free(zero);
    if (!greater) {
        return false;
    }
    digest_words(p, p->json, "first", tp_dist_words(x));
    digest_words(p, p->json, "second", tp_dist_words(y));
    digest_probability(p, p->json, "p_greater", greater);
    digest_probability(p, p->json, "p_less", less);
    digest_number(p, p->json, "mean", combine(tp_sub, pair, TP_MEAN));
    tp_real *variance = combine(tp_add, pair, TP_VARIANCE);
    digest_number(p, p->json, "sd", tp_sqrt(variance));
    tp_free(variance);
    json_put_text(p->json, "level", p->level_text);
    digest_interval(p, p->json, "interval",
                    tp_difference_quantile(x, y, TP_LOWER, p->half_outside, &p->why),
                    tp_difference_quantile(x, y, TP_UPPER, p->half_outside, &p->why));
    for (const event *e = p->events; e < p->events + p->event_count; e++) {
        digest_event(p, e, tp_difference_tail(x, y, e->side, e->point, &p->why));
    }
    return true;
}

static void print_text(grid *g, const json_t *json) {
    add_row(g, "first", json, "first");
    add_row(g, "second", json, "second");
    grid_row(g, "%s", "");
    add_row(g, "P(first > second)", json, "p_greater");
    add_row(g, "P(first < second)", json, "p_less");
    const json_t *events = json_object_get(json, "probabilities");
    for (size_t i = 0; i < json_array_size(events); i++) {
        add_event_row(g, "first - second", json_array_get(events, i));
    }
    grid_row(g, "%s", "");
    grid_row(g, "first - second");
    add_row(g, "  mean", json, "mean");
    add_row(g, "  standard deviation", json, "sd");
    char *label = format_string("  %s interval", text_of(json, "level"));
    add_row(g, label, json, "interval");
    free(label);
}

/* The names for the legend. */
static bool read_labels(const char *labels[2], const request *r, tp_error *error) {
    size_t count = 0;
    for (const given_option *g = r->given; g < r->given + r->given_count; g++) {
        if (g->option != &label_option) {
            continue;
        }
        if (count == 2 || !option_value(r, &picture_option)) {
            return fail(error, "--label '%.40s' names no curve; give it at most twice, with --plot",
                        g->value);
        }
        labels[count++] = g->value;
    }
    return true;
}

/* The smaller of the two probabilities, which says more. */
static char *make_subtitle(tp_dist *const pair[2], const char *const labels[2]) {
    tp_real *zero = tp_from_si(0);
    tp_real *greater = tp_difference_tail(pair[0], pair[1], TP_GT, zero, NULL);
    size_t top = tp_get_d(greater, NULL) > 0.5;
    figure chance = {0};
    figure_set(&chance, tp_difference_tail(pair[top], pair[!top], TP_GT, zero, NULL), 4, MPFR_RNDN);
    char *subtitle = chance.text
                         ? format_string("P(%s > %s) = %s", labels[top], labels[!top], chance.text)
                         : NULL;
    figure_free(&chance);
    tp_free(greater);
    tp_free(zero);
    return subtitle;
}

/* Takes over the pair. */
static void draw(const digest *p, tp_dist *pair[2], const char *const labels[2], tp_error *error) {
    char *title = format_string("Densities of %s and %s", labels[0], labels[1]);
    char *subtitle = make_subtitle(pair, labels);
    picture pic = {.title = title, .subtitle = subtitle, .subject = "value"};
    for (size_t i = 0; i < 2; i++) {
        const char *words = text_of(p->json, i == 0 ? "first" : "second");
        picture_add(&pic, format_string("%s: %s", labels[i], words), pair[i], true);
        pair[i] = NULL;
    }
    picture_write(&pic, p, error);
    picture_free(&pic);
    free(title);
    free(subtitle);
}

static int run(const request *r, tp_error *error) {
    digest p;
    tp_dist *pair[2] = {NULL, NULL};
    const char *labels[2] = {"first", "second"};
    if (digest_read(&p, r, &margin_option, error) && read_labels(labels, r, error) &&
        read_pair(pair, r, error) && fill(&p, pair, error)) {
        digest_print(&p, print_text, error);
        if (option_value(r, &picture_option)) {
            draw(&p, pair, labels, error);
        }
    }
    tp_dist_free(pair[0]);
    tp_dist_free(pair[1]);
    digest_free(&p);
    return status_of(error);
}

static const option *const options[] = {
    &level_option, &margin_option, EVENT_OPTIONS, &as_option,       &picture_option, &mark_option,
    &label_option, &digits_option, &round_option, &binary64_option, &json_option,    NULL};

const command difference_command = {
    .name = "difference",
    .summary = "which of two posteriors is larger, and by how much",
    .usage = "FIRST SECOND [OPTION]...",
    .about = "For two independent betas, gammas or normals, prints P(first > second) and\n"
             "P(first < second), each however small, and the mean and the equal-tailed\n"
             "credible interval of first - second. For betas and gammas the interval has at\n"
             "most 300 digits, as have the probabilities that need quadrature.\n"
             "\n"
             "FIRST and SECOND are both one of these:\n"
             "  beta    a b\n"
             "  gamma   shape [rate=R | scale=S]\n"
             "  normal  [mean] [sd=S | var=V]\n",
    .examples = "  tailprob difference beta 484383 453842 beta 251528 241946\n"
                "  tailprob difference beta 120.5 880.5 beta 100.5 900.5 --margin 1% --digits 4\n"
                "  tailprob difference gamma 31 rate=20 gamma 18 rate=19 --plot rates.svg\n",
    .options = options,
    .run = run};
