#include "draw.h"

#include "regime.h"

/* Libraries sum a hypergeometric tail term by term, so a larger one would only test patience. */
enum { POPULATION_BITS = 24, SMALLEST_PROBABILITY_BITS = 20, SPREAD_BITS = 10 };

typedef struct {
    uint64_t state;
    const float_format *format;
} dice;

/* Steele, Lea and Flood's SplitMix64. */
static uint64_t roll(dice *d) {
    uint64_t z = d->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

static long below(dice *d, long limit) { return (long)(roll(d) % (uint64_t)limit); }

/* Sets x to a number from 2^low up to 2^high, in any binade alike, with all its bits random. */
static void draw_size(mpfr_ptr x, dice *d, long low, long high) {
    mpfr_set_ui(x, 1, MPFR_RNDZ);
    for (long bits = 1; bits < d->format->bits; bits += 32) {
        mpfr_mul_2ui(x, x, 32, MPFR_RNDZ);
        mpfr_add_ui(x, x, (unsigned long)(roll(d) >> 32), MPFR_RNDZ);
    }
    mpfr_set_exp(x, low + 1 + below(d, high - low));
}

/* Libraries have special paths for whole and half shapes. */
static void draw_shape(mpfr_ptr x, dice *d, role kind, shape_class c) {
    long low = shape_limits[c], high = shape_limits[c + 1];
    draw_size(x, d, kind != SHAPE && low < 1 ? 1 : low,
              kind == POPULATION && high > POPULATION_BITS ? POPULATION_BITS : high);
    if (kind != SHAPE) {
        mpfr_floor(x, x);
    } else if (c != TINY && below(d, 4) == 0) {
        mpfr_mul_2ui(x, x, 1, MPFR_RNDN);
        mpfr_ceil(x, x);
        mpfr_div_2ui(x, x, 1, MPFR_RNDN);
    }
}

/* Half are within a factor of 4 of 1/2; the rest may be close to 0 or to 1. */
static void draw_probability(mpfr_ptr x, dice *d) {
    draw_size(x, d, below(d, 2) ? -3 : -SMALLEST_PROBABILITY_BITS, -1);
    if (below(d, 2)) {
        mpfr_ui_sub(x, 1, x, MPFR_RNDZ);
    }
}

static void draw_part(mpfr_ptr x, dice *d, tp_real *total) {
    MPFR_DECL_INIT(whole, WIDEST_BITS);
    tp_get_mpfr(whole, total, MPFR_RNDN, NULL);
    draw_size(x, d, -6, 0);
    mpfr_mul(x, x, whole, MPFR_RNDZ);
    mpfr_floor(x, x);
    mpfr_add_ui(x, x, mpfr_zero_p(x) ? 1 : 0, MPFR_RNDZ);
}

/* A standard member has location 0 and scale 1. */
static void draw_placement(mpfr_ptr x, dice *d, role kind, bool standard) {
    draw_size(x, d, -SPREAD_BITS, SPREAD_BITS);
    mpfr_setsign(x, x, kind == LOCATION && below(d, 2), MPFR_RNDN);
    if (standard) {
        mpfr_set_ui(x, kind == SCALE, MPFR_RNDN);
    }
}

/* The classes of the first and the second shape, taken in turn. */
static void choose_classes(shape_class classes[], dice *d, const family *f, uint64_t turn) {
    if (is_count(&f->parameters[0])) {
        classes[0] = (shape_class)(ORDINARY + turn % VAST);
        return;
    }
    bool has_two = f->parameters[1].name && is_shape(&f->parameters[1]);
    classes[0] = classes[1] = (shape_class)(turn % (has_two ? MIXED + 1 : MIXED));
    if (classes[0] == MIXED) {
        classes[0] = (shape_class)below(d, MIXED);
        classes[1] = (shape_class)((classes[0] + 1 + below(d, MIXED - 1)) % MIXED);
    }
}

static tp_dist *draw_member(dice *d, const case_source *from, uint64_t turn, tp_error *error) {
    const parameter *parameters = from->family->parameters;
    shape_class classes[FAMILY_PARAMETERS] = {TINY};
    choose_classes(classes, d, from->family, turn);
    bool standard = parameters[0].role != LOCATION || turn % 2 == 0;
    tp_real *values[FAMILY_PARAMETERS] = {NULL};
    mpfr_t x;
    mpfr_init2(x, d->format->bits);
    for (size_t i = 0; i < from->count; i++) {
        if (is_shape(&parameters[i])) {
            draw_shape(x, d, parameters[i].role, classes[i]);
        } else if (parameters[i].role == PART) {
            draw_part(x, d, values[0]);
        } else if (parameters[i].role == PROBABILITY) {
            draw_probability(x, d);
        } else {
            draw_placement(x, d, parameters[i].role, standard);
        }
        values[i] = tp_from_mpfr(x);
    }
    mpfr_clear(x);
    tp_dist *dist = tp_dist_new(from->family->name, from->count, from->names, values, error);
    for (size_t i = 0; i < from->count; i++) {
        tp_free(values[i]);
    }
    return dist;
}

/* The quantile of a tail drawn from class c, as near as the format has it. */
static tp_real *aim(dice *d, tp_dist *dist, tail_class c, tp_error *error) {
    long low = tail_limit((int)c, d->format), high = tail_limit((int)c + 1, d->format);
    long whole = low + below(d, high - low);
    tp_real *bits = tp_from_d((double)whole + (double)below(d, 1 << 30) / (1 << 30));
    tp_real *quantile =
        tp_quantile(dist, below(d, 2) ? TP_UPPER : TP_LOWER, bits, TP_FORM_BITS, error);
    tp_real *point = tp_round_binary(quantile, d->format->id, MPFR_RNDN, error);
    tp_free(quantile);
    tp_free(bits);
    return point;
}

static bool is_at(tp_real *point, tp_dist *dist, tp_property edge) {
    tp_real *end = tp_dist_property(dist, edge, NULL);
    int sign = 1;
    tp_compare(&sign, point, end, NULL);
    tp_free(end);
    return sign == 0;
}

/* A tail that the format cannot reach gives a point at an end of the support, where every library
   is right. This draws one near that end instead. */
static tp_real *step_inside(dice *d, tp_real *end, bool discrete) {
    const float_format *format = d->format;
    mpfr_t x, edge;
    mpfr_inits2(format->bits, x, edge, (mpfr_ptr)NULL);
    tp_get_mpfr(edge, end, MPFR_RNDN, NULL);
    if (mpfr_inf_p(edge)) {
        draw_size(x, d, discrete ? format->bits : 0, format->emax);
        mpfr_copysign(x, x, edge, MPFR_RNDN);
    } else if (discrete) {
        mpfr_sub_ui(x, edge, 1, MPFR_RNDD);
    } else if (mpfr_zero_p(edge)) {
        draw_size(x, d, 1 - format->emax, -1);
    } else {
        draw_size(x, d, -format->bits, -1);
        mpfr_sub(x, edge, x, MPFR_RNDD);
    }
    tp_real *point = tp_from_mpfr(x);
    mpfr_clears(x, edge, (mpfr_ptr)NULL);
    tp_free(end);
    return point;
}

bool draw_case(test_case *c, const case_source *from, uint64_t number, tp_error *error) {
    enum { AIMS = TAIL_CLASSES - CENTRE };
    dice d = {from->seed, from->format};
    d.state = roll(&d) ^ number;
    d.state = roll(&d);
    /* Even a few cases vary in both ways, and in time each aim meets each class of shape. */
    uint64_t turn = number / AIMS + number % AIMS;
    c->dist = from->fixed ? tp_dist_parse(from->fixed, error) : draw_member(&d, from, turn, error);
    c->point = c->dist ? aim(&d, c->dist, (tail_class)(CENTRE + number % AIMS), error) : NULL;
    if (!c->point) {
        return false;
    }
    bool discrete = tp_dist_is_discrete(c->dist), at_low = is_at(c->point, c->dist, TP_SUPPORT_LOW);
    if (at_low ? !discrete : is_at(c->point, c->dist, TP_SUPPORT_HIGH)) {
        c->point = step_inside(&d, c->point, discrete);
    }
    return true;
}

void case_free(test_case *c) {
    tp_dist_free(c->dist);
    tp_free(c->point);
}
