#include "regime.h"

#include "family.h"

#include <math.h>

const long shape_limits[] = {-40, -4, 7, 20, 40};

enum { CENTRE_BITS = 7, DEPTH_BITS = 12 };

long tail_limit(int c, const float_format *format) {
    long underflow = format->emax - 1 + format->bits;
    const long limits[] = {[CENTRE] = 1,         [TAIL] = CENTRE_BITS,
                           [FAR_TAIL] = 40,      [EDGE] = format->emax - 11,
                           [BEYOND] = underflow, [TAIL_CLASSES] = 16 * underflow};
    return limits[c];
}

static shape_class classify_shape(const tp_dist *dist, const char *name) {
    MPFR_DECL_INIT(size, DEPTH_BITS);
    tp_real *shape = tp_dist_parameter(dist, name, NULL);
    tp_get_mpfr(size, shape, MPFR_RNDZ, NULL);
    tp_free(shape);
    shape_class c = TINY;
    while (c < VAST && mpfr_cmp_si_2exp(size, 1, shape_limits[c + 1]) >= 0) {
        c++;
    }
    return c;
}

shape_class classify_shapes(const tp_dist *dist) {
    shape_class all = SHAPELESS;
    for (const parameter *p = family_of(dist)->parameters; p->name; p++) {
        if (is_shape(p)) {
            shape_class c = classify_shape(dist, p->name);
            all = all == SHAPELESS || all == c ? c : MIXED;
        }
    }
    return all;
}

/* Rounding down keeps p on its side of every limit. */
tail_class classify_tail(tp_real *p, const float_format *format, double *depth, tp_error *error) {
    MPFR_DECL_INIT(size, DEPTH_BITS);
    tp_get_mpfr(size, p, MPFR_RNDZ, error);
    long exponent = 0;
    double fraction = mpfr_get_d_2exp(&exponent, size, MPFR_RNDZ);
    if (depth) {
        *depth = -log10(fraction) - log10(2) * (double)exponent;
    }
    if (!mpfr_regular_p(size)) {
        return BEYOND;
    }
    if (exponent > 0 || (exponent == 0 && fraction >= 1 - 1.0 / (1 << CENTRE_BITS))) {
        return NEAR_ONE;
    }
    tail_class c = CENTRE;
    while (c < BEYOND && -exponent >= tail_limit((int)c + 1, format)) {
        c++;
    }
    return c;
}

const char *shape_class_name(shape_class c) {
    static const char *const names[SHAPE_CLASSES] = {"tiny-shape", "ordinary-shape", "large-shape",
                                                     "huge-shape", "mixed-shapes"};
    return names[c];
}

void add_regime_name(buffer *b, shape_class shapes, tail_class tail) {
    static const char *const names[] = {"near-one", "centre",         "tail",
                                        "far-tail", "underflow-edge", "below-underflow"};
    if (shapes != SHAPELESS) {
        buffer_printf(b, "%s/", shape_class_name(shapes));
    }
    buffer_add_string(b, names[tail]);
}
