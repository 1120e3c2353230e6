#include "solve/quick_site.h"

bool quick_complement(quick_ball *r, const quick_ball *x) {
    quick_ball one;
    return quick_set_d(&one, 1) && quick_sub(r, &one, x);
}

quick_site quick_site_at(double a, double b, double x) {
    quick_site s = {.x = x, .y = b > 0 ? 1 - x : 1, .is_beta = b > 0};
    s.lambda = s.is_beta ? a * s.y - b * x : a - x;
    s.spread = s.is_beta ? (a + b) * x * s.y : x;
    s.reach = fabs(s.lambda) + sqrt(s.spread) + 2;
    return s;
}

/* A step of the second order (docs/error-bounds.md, "root-quick"). */
bool quick_site_solve(quick_ball *root, const quick_site *s, const quick_ball *gap, int bits) {
    double middle = quick_middle(gap), radius = quick_radius(gap);
    double size = fabs(middle) + radius + 0x1p-300, extent = s->reach * size;
    double error = 7 * size * extent * extent;
    if (!(extent < 0x1p-5 && error < ldexp(1, -bits - 8))) {
        return false;
    }
    double bend = s->is_beta ? s->y - s->x : 1;
    quick_ball x, y, step = {(bend - s->lambda) * middle * middle / 2, 0, 0, 0};
    step.rad = error + 2 * extent * radius + 0x1p-47 * (s->reach + s->spread) * size * size;
    return quick_set_d(&x, s->x) && quick_add(&step, &step, gap) &&
           (!s->is_beta || (quick_complement(&y, &x) && quick_mul(&step, &step, &y))) &&
           quick_mul(&step, &step, &x) && quick_add(root, &x, &step);
}
