/* Gamma(z) = X^z e^-X (sum of t_n + z G)/z, with t_n = X^n/((z+1)...(z+n)), at an integer X so far
   out that the upper tail's G hardly counts. It needs no Bernoulli numbers
   (docs/error-bounds.md, "gamma-by-series"). */
#include "gamma/parts.h"
#include "sum/recurrence.h"
#include "sum/rough.h"

/* About the least X at which the terms rise by the factor z 2^prec. */
static long choose_point(double z, mpfr_prec_t prec) {
    double centre = z + 1, goal = 0.6932 * (double)prec + 2 * log(centre) + 8;
    double gap = goal + sqrt(2 * centre * goal);
    for (int i = 0; i < 6; i++)
        gap -= (gap - centre * log1p(gap / centre) - goal) * (centre + gap) / gap;
    return (long)(centre + gap) + 1;
}

/* Finds how many steps to take, their taper, and a bound on the terms that are left. */
static long look_ahead(taper *slack, bound *rest, double z, long point, mpfr_prec_t prec) {
    *slack = (taper){.bits_per_level = prec / (TAPER_LEVELS + 1)};
    rough term = rough_si(1);
    long n = 0;
    for (; z + (double)n < (double)point; n++)
        term = rough_mul(term, (rough){(double)point / (z + (double)(n + 1)), 0});
    long peak = rough_log2(term) - 2, margin = bit_length(point) + 2;
    for (long fallen = 0; fallen < prec; fallen = peak - rough_log2(term) - margin) {
        if (slack->levels < TAPER_LEVELS && fallen >= (slack->levels + 1) * slack->bits_per_level)
            slack->first_step[slack->levels++] = n;
        term = rough_mul(term, (rough){(double)point / (z + (double)++n), 0});
    }
    *rest = bound_pow2(rough_log2(term) + margin);
    return n;
}

static void sum_terms(ball *num, ball *den, mpq_srcptr z, long point, mpfr_prec_t prec) {
    enum { DEN, NUM };
    taper slack;
    bound rest;
    long steps = look_ahead(&slack, &rest, mpq_get_d(z), point, prec);
    mpz_t work;
    mpz_init(work);
    poly above, below;
    mpz_mul_si(work, mpq_denref(z), point);
    poly_init(&above, work, NULL);
    mpz_add(work, mpq_numref(z), mpq_denref(z));
    poly_init(&below, work, mpq_denref(z));
    recurrence sum = {
        .variables = 2,
        .rules = 2,
        .rule = {RULE_TIMES(DEN, &below, DEN), RULE_PLUS(NUM, &above, NUM, NULL, DEN)}};
    recurrence_run((ball *[]){den, num}, &sum, (unsigned long[]){1, 1}, steps, &slack, prec);
    ball_add_error(num, bound_mul(ball_bound(den), bound_add(rest, bound_from_d((double)point))));
    poly_clear(&above);
    poly_clear(&below);
    mpz_clear(work);
}

void gamma_by_series(gamma_form r, mpq_srcptr z, mpfr_prec_t prec) {
    long point = choose_point(mpq_get_d(z), prec);
    ball num, den;
    ball_inits(&num, &den, NULL);
    sum_terms(&num, &den, z, point, prec);
    ball_mul_q(&den, &den, z, prec);
    ball_mul(r.num, r.num, &num, prec);
    ball_mul(r.den, r.den, &den, prec);
    ball_clears(&num, &den, NULL);
    ball_set_si(r.base, point);
    ball_set_si(r.exponent, -point);
}
