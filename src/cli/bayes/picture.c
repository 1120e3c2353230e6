#include "cli/bayes/picture.h"

#include "cli/plot/plot.h"
#include "cli/reals.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLES = 240, POINTS = 2 * (SAMPLES + 1) };

static const double DEVIATIONS = 4.5; /* how much of a density is shown */

void picture_add(picture *pic, char *label, tp_dist *dist, bool framed) {
    if (dist) {
        pic->curves[pic->count++] = (curve){label, dist, framed};
    } else {
        free(label);
    }
}

void picture_free(picture *pic) {
    for (size_t i = 0; i < pic->count; i++) {
        free(pic->curves[i].label);
        tp_dist_free(pic->curves[i].dist);
    }
    tp_free(pic->low);
    tp_free(pic->high);
}

/* Coordinate c stands for origin + c unit, so that doubles serve at any scale. */
typedef struct {
    tp_real *origin, *unit;
    char *origin_text;
    plot_axis axis;
} frame;

typedef struct {
    double low, high;
} span;

static double take_log10(tp_real *x) {
    double value = plot_log10(x);
    tp_free(x);
    return value;
}

static double log10_deviation(tp_dist *dist) {
    return take_log10(tp_dist_property(dist, TP_VARIANCE, NULL)) / 2;
}

/* Plain coordinates, unless the framed curves are too narrow or too extreme for them. */
static frame choose_frame(const picture *pic) {
    double width = -INFINITY;
    tp_real *centre = NULL;
    for (const curve *c = pic->curves; c < pic->curves + pic->count; c++) {
        if (c->framed) {
            tp_real *mean = tp_dist_property(c->dist, TP_MEAN, NULL);
            width = fmax(fmax(width, log10_deviation(c->dist)), take_log10(tp_sub(mean, centre)));
            tp_free(centre);
            centre = mean;
        }
    }
    frame f = {.axis.label = pic->subject};
    double digits = plot_log10(centre) - width;
    if (digits > 6) {
        f.axis.origin = f.origin_text = tp_format(centre, (long)digits + 2, MPFR_RNDN, NULL);
    }
    if (f.origin_text || fabs(width) > 6) {
        f.axis.exponent = (long)floor(width);
    }
    char *unit = format_string("1e%ld", f.axis.exponent);
    f.unit = tp_parse(unit, NULL);
    f.origin = tp_parse(f.origin_text ? f.origin_text : "0", NULL);
    if (f.origin_text) {
        tp_free_string(f.origin_text);
        f.axis.origin = f.origin_text = tp_format_exact(f.origin, NULL);
    }
    free(unit);
    tp_free(centre);
    return f;
}

/* NaN for NULL. */
static double coordinate(const frame *f, tp_real *x) {
    pool p = {0};
    double c = tp_get_d(keep(&p, tp_div(keep(&p, tp_sub(x, f->origin)), f->unit)), NULL);
    pool_free(&p);
    return c;
}

static double coordinate_of(const frame *f, tp_dist *dist, tp_property property) {
    tp_real *x = tp_dist_property(dist, property, NULL);
    double c = coordinate(f, x);
    tp_free(x);
    return c;
}

static span overlap(span x, span y) { return (span){fmax(x.low, y.low), fmin(x.high, y.high)}; }

static span support_of(const frame *f, tp_dist *dist) {
    return (span){coordinate_of(f, dist, TP_SUPPORT_LOW), coordinate_of(f, dist, TP_SUPPORT_HIGH)};
}

static span bulk_of(const frame *f, tp_dist *dist) {
    double mean = coordinate_of(f, dist, TP_MEAN);
    double reach = DEVIATIONS * pow(10, log10_deviation(dist) - (double)f->axis.exponent);
    return overlap((span){mean - reach, mean + reach}, support_of(f, dist));
}

static void widen(span *s, double c) {
    if (isfinite(c)) {
        *s = (span){fmin(s->low, c), fmax(s->high, c)};
    }
}

/* The density at x, in the frame's units. */
static double height_of(const frame *f, tp_dist *dist, tp_real *x) {
    tp_real *log_density = tp_log_density(dist, x, NULL);
    double height = exp(tp_get_d(log_density, NULL) + (double)f->axis.exponent * log(10));
    tp_free(log_density);
    return height;
}

static double height_at(const frame *f, tp_dist *dist, double c) {
    pool p = {0};
    double height = height_of(f, dist, plus_times(&p, f->origin, keep(&p, tp_from_d(c)), f->unit));
    pool_free(&p);
    return height;
}

/* A density with a pole is shown up to its height a little way from the ends. */
static double height_to_show(const frame *f, tp_dist *dist) {
    tp_real *mode = tp_dist_property(dist, TP_MODE, NULL);
    double peak = height_of(f, dist, mode);
    tp_free(mode);
    span bulk = bulk_of(f, dist);
    double inset = (bulk.high - bulk.low) / 100;
    return isfinite(peak) ? peak
                          : 1.2 * fmax(height_at(f, dist, bulk.low + inset),
                                       height_at(f, dist, bulk.high - inset));
}

static int compare_doubles(const void *x, const void *y) {
    double first = *(const double *)x, second = *(const double *)y;
    return (first > second) - (first < second);
}

static void spread_points(double *x, span s) {
    for (int i = 0; i < SAMPLES; i++) {
        x[i] = s.low + (s.high - s.low) * i / SAMPLES;
    }
    x[SAMPLES] = s.high;
}

/* Samples the window, and the curve's own bulk too, which may be a small part of it. */
static plot_series sample(double *x, const frame *f, const curve *c, span window, double top) {
    double *y = x + POINTS;
    span shown = overlap(window, support_of(f, c->dist));
    span bulk = overlap(shown, bulk_of(f, c->dist));
    spread_points(x, shown);
    spread_points(x + SAMPLES + 1, bulk.low < bulk.high ? bulk : shown);
    qsort(x, POINTS, sizeof *x, compare_doubles);
    for (int i = 0; i < POINTS; i++) {
        y[i] = height_at(f, c->dist, x[i]);
        y[i] = y[i] > 2 * top ? 2 * top : y[i];
    }
    return (plot_series){c->label, PLOT_LINE, POINTS, x, y};
}

static bool place_marks(plot *figure, plot_mark *marks, const frame *f, const digest *p,
                        tp_error *error) {
    for (const event *e = p->marks; e < p->marks + p->mark_count; e++) {
        double c = coordinate(f, e->point);
        if (!(fabs(c) < 1e100)) {
            return fail(error, "--mark %.60s is too far away to draw; give a nearer point",
                        e->text);
        }
        marks[figure->mark_count++] = (plot_mark){e->text, c};
    }
    return true;
}

static void mark_events(plot *figure, plot_mark *marks, const frame *f, const digest *p,
                        span near) {
    double reach = 2 * (near.high - near.low);
    for (const event *e = p->events; e < p->events + p->event_count; e++) {
        double c = coordinate(f, e->point);
        bool wanted = c > near.low - reach && c < near.high + reach;
        for (size_t i = 0; i < figure->mark_count; i++) {
            wanted = wanted && marks[i].x != c;
        }
        if (wanted) {
            marks[figure->mark_count++] = (plot_mark){e->text, c};
        }
    }
}

/* Makes room for the band and the marks, with a margin that stops where the support does. */
static span final_window(span window, span support, const plot *figure) {
    widen(&window, figure->band.low);
    widen(&window, figure->band.high);
    for (size_t i = 0; i < figure->mark_count; i++) {
        widen(&window, figure->marks[i].x);
    }
    double margin = (window.high - window.low) / 25;
    span padded = {window.low - margin, window.high + margin};
    return window.low < support.low || window.high > support.high ? padded
                                                                  : overlap(padded, support);
}

static bool draw(const picture *pic, const digest *p, const frame *f, plot_mark *marks,
                 tp_error *error) {
    span window = {INFINITY, -INFINITY};
    double top = 0;
    for (const curve *c = pic->curves; c < pic->curves + pic->count; c++) {
        if (c->framed) {
            span bulk = bulk_of(f, c->dist);
            window = (span){fmin(window.low, bulk.low), fmax(window.high, bulk.high)};
            top = fmax(top, 1.08 * height_to_show(f, c->dist));
        }
    }
    plot_series series[MAX_CURVES];
    plot figure = {.title = pic->title,
                   .subtitle = pic->subtitle,
                   .x = f->axis,
                   .series = series,
                   .series_count = pic->count,
                   .marks = marks};
    if (!place_marks(&figure, marks, f, p, error)) {
        return false;
    }
    if (pic->marks_events) {
        mark_events(&figure, marks, f, p, window);
    }
    char *band = format_string("%s credible interval", p->level_text);
    figure.band = (plot_band){band, coordinate(f, pic->low), coordinate(f, pic->high)};
    window = final_window(window, support_of(f, pic->curves[0].dist), &figure);
    figure.x.low = window.low;
    figure.x.high = window.high;
    figure.y = (plot_axis){.label = "density", .high = top, .exponent = -f->axis.exponent};
    double *points = allocate(pic->count, 2 * POINTS * sizeof *points);
    for (size_t i = 0; i < pic->count; i++) {
        series[i] = sample(points + 2 * i * POINTS, f, &pic->curves[i], window, top);
    }
    tp_status status = plot_write(&figure, option_value(p->request, &picture_option), error);
    free(points);
    free(band);
    return status == TP_OK;
}

bool picture_write(const picture *pic, const digest *p, tp_error *error) {
    frame f = choose_frame(pic);
    plot_mark *marks = allocate(p->request->given_count, sizeof *marks);
    bool written = draw(pic, p, &f, marks, error);
    free(marks);
    tp_free(f.origin);
    tp_free(f.unit);
    tp_free_string(f.origin_text);
    return written;
}
