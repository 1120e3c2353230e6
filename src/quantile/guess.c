/* Where to look for a discrete quantile: at that of a continuous distribution with the same first
   three cumulants. Near the centre that is right to a unit or so, however wide the distribution. */
#include "quantile/count.h"
#include "solve/equation.h"
#include "solve/solve.h"

enum { MEAN, VARIANCE, THIRD, CUMULANTS };
enum { ROUGH_BITS = 32 };

static tp_status get_ball(ball *r, tp_real *x, mpfr_prec_t prec, tp_error *error) {
    enclosure value;
    enclosure_init(&value);
    tp_status status = real_enclose(&value, x, (effort){prec, false}, error);
    enclosure_get_ball(r, &value, prec);
    enclosure_clear(&value);
    return status;
}

/* Cornish and Fisher's mean + z sd + (z^2 - 1) lean/6, where lean is third/variance. */
static tp_status guess_by_normal(ball *x, mpq_t *cumulants, mpq_srcptr lean,
                                 const count_problem *problem, tp_error *error) {
    /* Far from the centre the formula is too crude to deserve many bits. */
    long width = larger(fraction_size(cumulants[VARIANCE]) / 2, 0);
    mpfr_prec_t prec =
        ROUGH_BITS + larger(smaller(width + problem->depth / 2, 2 * width - problem->depth), 0);
    ball z, bend;
    ball_inits(&z, &bend, NULL);
    tp_real *sigma = solve_sigma(problem->q);
    tp_status status = get_ball(&z, sigma, prec, error);
    tp_free(sigma);
    if (!problem->upper) {
        ball_neg(&z, &z);
    }
    ball_set_q(x, cumulants[VARIANCE], prec);
    ball_sqrt(x, x, prec);
    ball_mul(x, x, &z, prec);
    ball_mul(&bend, &z, &z, prec);
    ball_add_si(&bend, &bend, -1, prec);
    ball_mul_q(&bend, &bend, lean, prec);
    ball_div_si(&bend, &bend, 6, prec);
    if (ball_sign(&bend) == ball_sign(x) || ball_size(&bend) < larger(ball_size(x), 1)) {
        ball_add(x, x, &bend, prec); /* unless the parabola has turned back */
    }
    ball_add_q(x, x, cumulants[MEAN], ROUGH_BITS + larger(fraction_size(cumulants[MEAN]), prec));
    ball_clears(&z, &bend, NULL);
    return status;
}

/* A negative binomial with a small p is nearly a Gamma of shape r and scale lean/2, shifted. */
static tp_status guess_by_gamma(ball *x, mpq_srcptr mean, mpq_srcptr lean,
                                const count_problem *problem, tp_error *error) {
    mpq_srcptr shape = problem->dist->parameter[0];
    mpq_t location, scale;
    mpq_inits(location, scale, NULL);
    mpq_div_2exp(scale, lean, 1);
    mpq_mul(location, shape, scale);
    mpq_sub(location, mean, location);
    root_problem matched = {.a = shape, .scale = scale, .upper = problem->upper};
    tp_real *root = solve_root(&matched, problem->q);
    tp_status status = get_ball(x, root, ROUGH_BITS, error);
    mpfr_prec_t prec = larger(ball_size(x), 0) + ROUGH_BITS / 2;
    /* The error of the match itself is about p^2 times the distance from the mean. */
    prec = smaller(prec, ROUGH_BITS + 2 * fraction_size(lean) + larger(fraction_size(shape), 0));
    if (status == TP_OK && prec > ROUGH_BITS) {
        status = get_ball(x, root, prec, error);
    }
    ball_add_q(x, x, location, prec);
    tp_free(root);
    mpq_clears(location, scale, NULL);
    return status;
}

tp_status count_guess(mpz_t k, long *breadth, const count_problem *problem, tp_error *error) {
    mpq_t cumulants[CUMULANTS], lean;
    ball x;
    mpq_inits(cumulants[MEAN], cumulants[VARIANCE], cumulants[THIRD], lean, NULL);
    ball_init(&x);
    dist_cumulants(cumulants, CUMULANTS, problem->dist, NULL);
    mpq_div(lean, cumulants[THIRD], cumulants[VARIANCE]);
    long width = fraction_size(cumulants[VARIANCE]) / 2,
         skew = mpq_sgn(lean) ? fraction_size(lean) : 0;
    *breadth = larger(larger(width, skew), 0);
    tp_status status;
    if (problem->dist->kind == &dist_negbinomial && skew > 4 &&
        width < 2 * (skew + problem->depth)) {
        status = guess_by_gamma(&x, cumulants[MEAN], lean, problem, error);
    } else {
        status = guess_by_normal(&x, cumulants, lean, problem, error);
    }
    mpz_set_ui(k, 0);
    if (ball_is_finite(&x)) {
        mpfr_get_z(k, x.mid, MPFR_RNDN); /* P(X <= k) matches the curve at k + 1/2 */
    }
    mpq_clears(cumulants[MEAN], cumulants[VARIANCE], cumulants[THIRD], lean, NULL);
    ball_clear(&x);
    return status;
}
