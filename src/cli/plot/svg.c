#include "cli/plot/svg.h"

#include "cli/plot/scale.h"
#include "cli/plot/text.h"

#include <math.h>

/* Sizes in pixels, and in characters for text that is cut short. */
enum { WIDTH = 600, HEIGHT = 380, TOP = 64, BOTTOM = 56, LEGEND_ROW = 22 };
enum { MAX_TITLE = 76, MAX_LABEL = 100, MAX_LEGEND = 48 };

/* Okabe and Ito's palette for colour-blind readers, without its faint yellow. The lengths of the
   three lists share no factor, so 35 series or more pass before a look comes back. */
static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#000000", "#56b4e9"};
static const char *const dashes[] = {"none", "9 5", "2 4", "12 4 2 4", "5 4", "16 5"};
static const char *const symbols[] = {"m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "m-3-3h6v6h-6z",
                                      "m0-4l4 7h-8z", "m0-4l4 4l-4 4l-4-4z", "m0 4l4-7h-8z"};
#define CYCLE(list, index) ((list)[(index) % (sizeof(list) / sizeof *(list))])

typedef struct {
    FILE *out;
    const plot *figure;
    scale x, y;
    double left;
} canvas;

/* Far points are pulled in, as renderers lose lines with huge coordinates. */
static double tame(double fraction) { return fmin(fmax(fraction, -20), 20); }

static double pixel_x(const canvas *c, double x) {
    return c->left + WIDTH * tame(scale_fraction(&c->x, x));
}

static double pixel_y(const canvas *c, double y) {
    return TOP + HEIGHT * (1 - tame(scale_fraction(&c->y, y)));
}

static bool is_drawn(const plot_series *series, size_t i) {
    return i < series->count && isfinite(series->x[i]) && isfinite(series->y[i]);
}

static bool has_band(const plot *figure) { return figure->band.low < figure->band.high; }

static void take_in(double range[2], double value) {
    if (isfinite(value)) {
        range[0] = fmin(range[0], value);
        range[1] = fmax(range[1], value);
    }
}

static void fit_scales(canvas *c) {
    const plot *figure = c->figure;
    double x[2] = {INFINITY, -INFINITY};
    double y[2] = {INFINITY, -INFINITY};
    bool scattered = false;
    for (size_t s = 0; s < figure->series_count; s++) {
        const plot_series *series = &figure->series[s];
        scattered |= series->style == PLOT_POINTS;
        for (size_t i = 0; i < series->count; i++) {
            take_in(x, series->x[i]);
            take_in(y, is_drawn(series, i) ? series->y[i] : NAN);
        }
    }
    for (size_t m = 0; m < figure->mark_count; m++) {
        take_in(x, figure->marks[m].x);
    }
    take_in(x, has_band(figure) ? figure->band.low : NAN);
    take_in(x, has_band(figure) ? figure->band.high : NAN);
    scale_fit(&c->x, &figure->x, x[0], x[1], scattered);
    scale_fit(&c->y, &figure->y, y[0], y[1], true);
}

static void draw_tick_label(FILE *out, double x, double y, const char *anchor, const tick *t) {
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s", x, y, anchor, t->text);
    if (t->power[0]) {
        fprintf(out, "<tspan dy=\"-6\" font-size=\"10\">%s</tspan>", t->power);
    }
    fputs("</text>\n", out);
}

static void draw_axis_label(FILE *out, double x, double y, int angle, const plot_axis *axis,
                            const scale *s) {
    fprintf(out, "<text transform=\"translate(%.1f %.1f) rotate(%d)\" text-anchor=\"middle\">", x,
            y, angle);
    text_put(out, axis->label, MAX_LABEL);
    if (axis->origin || s->offset[0]) {
        fputs(", as an offset from ", out);
        text_put(out, axis->origin, MAX_LEGEND);
        fprintf(out, "%s%s", axis->origin && s->offset[0] ? " + " : "", s->offset);
    }
    fputs("</text>\n", out);
}

static void draw_axes(const canvas *c) {
    for (int i = 0; i < c->x.tick_count; i++) {
        double x = pixel_x(c, c->x.ticks[i].at);
        fprintf(c->out, "<path d=\"M%.1f %dv%d\" stroke=\"#e3e3e3\"/>\n", x, TOP, HEIGHT);
        draw_tick_label(c->out, x, TOP + HEIGHT + 20, "middle", &c->x.ticks[i]);
    }
    for (int i = 0; i < c->y.tick_count; i++) {
        double y = pixel_y(c, c->y.ticks[i].at);
        fprintf(c->out, "<path d=\"M%.1f %.1fh%d\" stroke=\"#e3e3e3\"/>\n", c->left, y, WIDTH);
        draw_tick_label(c->out, c->left - 8, y + 4, "end", &c->y.ticks[i]);
    }
    fprintf(c->out, "<path d=\"M%.1f %dv%dh%d\" fill=\"none\" stroke=\"#555\"/>\n", c->left, TOP,
            HEIGHT, WIDTH);
    draw_axis_label(c->out, c->left + WIDTH / 2.0, TOP + HEIGHT + 44, 0, &c->figure->x, &c->x);
    draw_axis_label(c->out, 20, TOP + HEIGHT / 2.0, -90, &c->figure->y, &c->y);
}

static void shade(FILE *out, double x, double y, double width, int height) {
    fprintf(out, "<path d=\"M%.1f %.1fh%.1fv%dH%.1fz\" fill=\"#56b4e9\" opacity=\".2\"/>\n", x, y,
            width, height, x);
}

static void open_line(FILE *out, size_t index) {
    fprintf(out, "<path fill=\"none\" stroke=\"%s\" stroke-dasharray=\"%s\" ",
            CYCLE(colours, index), CYCLE(dashes, index));
    fputs("stroke-width=\"2\" stroke-linejoin=\"round\" d=\"", out);
}

static void draw_symbol(FILE *out, size_t index, double x, double y) {
    fprintf(out, "<path d=\"M%.1f %.1f%s\" fill=\"%s\" fill-opacity=\".75\"/>\n", x, y,
            CYCLE(symbols, index), CYCLE(colours, index));
}

static void draw_series(const canvas *c, size_t index) {
    const plot_series *series = &c->figure->series[index];
    if (series->style == PLOT_LINE) {
        open_line(c->out, index);
        for (size_t i = 0; i < series->count; i++) {
            if (is_drawn(series, i)) {
                fprintf(c->out, "%c%.1f %.1f", is_drawn(series, i - 1) ? 'L' : 'M',
                        pixel_x(c, series->x[i]), pixel_y(c, series->y[i]));
            }
        }
        fputs("\"/>\n", c->out);
    }
    for (size_t i = 0; i < series->count; i++) {
        bool alone = !is_drawn(series, i - 1) && !is_drawn(series, i + 1);
        if (is_drawn(series, i) && (alone || series->style == PLOT_POINTS)) {
            draw_symbol(c->out, index, pixel_x(c, series->x[i]), pixel_y(c, series->y[i]));
        }
    }
}

static void draw_mark(const canvas *c, size_t index) {
    const plot_mark *mark = &c->figure->marks[index];
    double fraction = scale_fraction(&c->x, mark->x);
    if (fraction >= 0 && fraction <= 1) {
        double x = pixel_x(c, mark->x);
        bool to_left = fraction > 0.7;
        fprintf(c->out, "<path d=\"M%.1f %dv%d\" stroke=\"#444\" stroke-dasharray=\"5 4\"/>\n", x,
                TOP, HEIGHT);
        text_draw(c->out, x + (to_left ? -5 : 5), TOP + 14 + 16 * (double)index,
                  to_left ? "text-anchor=\"end\"" : "", mark->label, MAX_LEGEND);
    }
}

static void draw_data(const canvas *c) {
    const plot *figure = c->figure;
    fprintf(c->out, "<clipPath id=\"frame\"><path d=\"M%.1f %dh%dv%dh-%dz\"/></clipPath>\n",
            c->left - 1, TOP - 4, WIDTH + 5, HEIGHT + 8, WIDTH + 5);
    fputs("<g clip-path=\"url(#frame)\">\n", c->out);
    if (has_band(figure)) {
        double low = pixel_x(c, figure->band.low);
        shade(c->out, low, TOP, fmax(pixel_x(c, figure->band.high) - low, 1), HEIGHT);
    }
    for (size_t s = 0; s < figure->series_count; s++) {
        draw_series(c, s);
    }
    fputs("</g>\n", c->out);
    for (size_t m = 0; m < figure->mark_count; m++) {
        draw_mark(c, m);
    }
}

static void draw_legend(const canvas *c) {
    const plot *figure = c->figure;
    double x = c->left + WIDTH + 20;
    double y = TOP + 10;
    for (size_t s = 0; s < figure->series_count; s++) {
        if (!figure->series[s].label) {
            continue;
        }
        if (figure->series[s].style == PLOT_LINE) {
            open_line(c->out, s);
            fprintf(c->out, "M%.1f %.1fh36\"/>\n", x, y);
        } else {
            draw_symbol(c->out, s, x + 18, y);
        }
        text_draw(c->out, x + 44, y + 4, "", figure->series[s].label, MAX_LEGEND);
        y += LEGEND_ROW;
    }
    if (has_band(figure) && figure->band.label) {
        shade(c->out, x, y - 7, 36, 14);
        text_draw(c->out, x + 44, y + 4, "", figure->band.label, MAX_LEGEND);
    }
}

static double tick_label_width(const scale *s) {
    double width = 0;
    for (int i = 0; i < s->tick_count; i++) {
        width = fmax(width, text_width(s->ticks[i].text, MAX_LABEL) +
                                text_width(s->ticks[i].power, MAX_LABEL));
    }
    return width;
}

static double legend_width(const plot *figure) {
    double width = text_width(figure->band.label, MAX_LEGEND);
    for (size_t s = 0; s < figure->series_count; s++) {
        width = fmax(width, text_width(figure->series[s].label, MAX_LEGEND));
    }
    return width > 0 ? 1.1 * width + 76 : 48;
}

void svg_draw(FILE *out, const plot *figure) {
    canvas c = {.out = out, .figure = figure};
    fit_scales(&c);
    c.left = 46 + 1.15 * tick_label_width(&c.y);
    double heading =
        fmax(1.35 * text_width(figure->title, MAX_TITLE), text_width(figure->subtitle, MAX_LABEL));
    double width = c.left + fmax(WIDTH + legend_width(figure), heading + 16);
    double height = TOP + fmax(HEIGHT + BOTTOM, LEGEND_ROW * (double)(figure->series_count + 2));
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n"
            "<title>",
            width, height, width, height);
    text_put(out, figure->title, MAX_LABEL);
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
    text_draw(out, c.left, figure->subtitle ? 26 : 38, "font-size=\"16\" font-weight=\"bold\"",
              figure->title, MAX_TITLE);
    text_draw(out, c.left, 46, "fill=\"#555\"", figure->subtitle, MAX_LABEL);
    draw_axes(&c);
    draw_data(&c);
    draw_legend(&c);
    fputs("</svg>\n", out);
}
