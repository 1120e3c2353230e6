/* tailprob posterior: from counts to a conjugate posterior, and what follows from it. */
#include "cli/bayes/findings.h"
#include "cli/bayes/picture.h"
#include "cli/bayes/study.h"
#include "cli/bayes/wording.h"
#include "cli/command.h"

#include <stdlib.h>

static const option hdi_option = {.name = "hdi", .help = "add the highest-density interval"};
static const option one_sided_option = {
    .name = "one-sided",
    .value = "SIDE",
    .help = "add the lower or upper one-sided limits; with a\ncount of 0 they are shown anyway"};

static bool read_extras(extras *wanted, const request *r, tp_error *error) {
    static const char *const sides[] = {[TP_LOWER] = "lower", [TP_UPPER] = "upper", NULL};
    *wanted = (extras){option_value(r, &hdi_option) != NULL, NOT_ONE_SIDED};
    return option_choice(&wanted->one_sided, r, &one_sided_option, sides, error);
}

static void add_prior(digest *p, const study *s) {
    tp_dist *prior = tp_model_dist(s->model, TP_PRIOR, NULL);
    json_put_text(p->json, "model", tp_model_name(s->model));
    digest_words(p, p->json, "prior", tp_model_prior_words(s->model));
    if (s->prior_name || !prior) {
        char *note = format_string("%s%s%s", s->prior_name ? s->prior_name : "",
                                   s->prior_name && !prior ? ", " : "", prior ? "" : "improper");
        json_put_text(p->json, "prior_note", note);
        free(note);
    }
    tp_dist_free(prior);
}

/* When there are too many batches to draw, an even choice of them that ends with the last. */
static bool is_drawn(const study *s) {
    const size_t room = MAX_CURVES - 2;
    return s->batches_read * room / s->batch_count > (s->batches_read - 1) * room / s->batch_count;
}

static bool take_batches(digest *p, study *s, picture *pic, tp_error *error) {
    if (s->batch_count < 2) {
        return s->batch_count == 0 || study_advance(s, error);
    }
    json_t *lines = json_array();
    json_object_set_new(p->json, "batches", lines);
    while (s->batches_read < s->batch_count) {
        if (!study_advance(s, error)) {
            return false;
        }
        json_t *line = batch_findings(p, s->model);
        json_array_append_new(lines, line);
        if (is_drawn(s)) {
            picture_add(pic, format_string("%s", text_of(line, "data")),
                        tp_model_dist(s->model, TP_POSTERIOR, NULL), true);
        }
    }
    return true;
}

/* The first curve gets the solid line. */
static void put_latest_first(picture *pic) {
    for (size_t i = 0, j = pic->count - 1; i < j; i++, j--) {
        curve earlier = pic->curves[i];
        pic->curves[i] = pic->curves[j];
        pic->curves[j] = earlier;
    }
}

static void draw(const digest *p, const study *s, picture *pic, tp_dist *posterior,
                 tp_error *error) {
    char *subtitle =
        format_string("prior %s, data %s", text_of(p->json, "prior"), text_of(p->json, "data"));
    pic->subtitle = subtitle;
    pic->subject = wording_of(tp_model_name(s->model))->subject;
    pic->marks_events = true;
    if (s->batch_count > 1) {
        pic->title = "The posterior as the data arrive";
        put_latest_first(pic);
    } else {
        pic->title = "The posterior";
        picture_add(pic, format_string("posterior"), tp_model_dist(s->model, TP_POSTERIOR, NULL),
                    true);
        picture_add(pic, format_string("Laplace's normal"),
                    tp_model_dist(s->model, TP_LAPLACE, NULL), false);
        pic->low = tp_quantile(posterior, TP_LOWER, p->half_outside, TP_FORM_P, NULL);
        pic->high = tp_quantile(posterior, TP_UPPER, p->half_outside, TP_FORM_P, NULL);
    }
    picture_add(pic, format_string("prior"), tp_model_dist(s->model, TP_PRIOR, NULL), false);
    picture_write(pic, p, error);
    free(subtitle);
}

static void conclude(digest *p, study *s, extras wanted, tp_error *error) {
    picture pic = {0};
    add_prior(p, s);
    tp_dist *posterior =
        take_batches(p, s, &pic, error) ? tp_model_dist(s->model, TP_POSTERIOR, error) : NULL;
    if (posterior) {
        add_findings(p, s->model, posterior, wanted);
        digest_print(p, print_posterior, error);
        if (option_value(p->request, &picture_option)) {
            draw(p, s, &pic, posterior, error);
        }
    }
    tp_dist_free(posterior);
    picture_free(&pic);
}

static int run(const request *r, tp_error *error) {
    digest p;
    study s = {0};
    extras wanted;
    if (digest_read(&p, r, NULL, error) && read_extras(&wanted, r, error) &&
        study_open(&s, r, error)) {
        conclude(&p, &s, wanted, error);
    }
    tp_model_free(s.model);
    digest_free(&p);
    return status_of(error);
}

static const option *const options[] = {&level_option,    &hdi_option,    &one_sided_option,
                                        EVENT_OPTIONS,    &as_option,     &picture_option,
                                        &mark_option,     &digits_option, &round_option,
                                        &binary64_option, &json_option,   NULL};

const command posterior_command = {
    .name = "posterior",
    .summary = "estimates, intervals and predictions from counts",
    .usage = "MODEL DATA [+ DATA]... [PRIOR] [OPTION]...",
    .about = "Updates a conjugate prior with data, and reports on the posterior.\n"
             "\n"
             "  MODEL     DATA                                 PRIOR\n"
             "  binomial  successes=, failures= or trials=     prior.a= prior.b=\n"
             "  poisson   events= exposure=                    prior.shape= prior.rate=\n"
             "  normal    n= mean=, and the known sd= (var=)   prior.mean= prior.sd=\n"
             "\n"
             "PRIOR may also be prior=uniform (the default) or prior=jeffreys. A '+' between\n"
             "batches of data adds a line for each batch.\n",
    .examples = "  tailprob posterior binomial successes=251527 failures=241945 --le 1/2\n"
                "  tailprob posterior poisson events=122 exposure=200 prior=jeffreys --hdi\n"
                "  tailprob posterior binomial successes=2 trials=3 + successes=58 trials=97\n",
    .options = options,
    .run = run};
