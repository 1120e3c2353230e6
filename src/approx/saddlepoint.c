/* The formula of Lugannani and Rice: the upper tail is Q(w) + phi(w) (1/u - 1/w). The density
   phi(w) is taken out of both terms, so that nothing depends on how far out the point is
   (docs/error-bounds.md, "saddlepoint"). */
#include "approx/method.h"
#include "approx/tilt.h"
#include "form/form.h"

typedef struct {
    tilt tilt;
    bool upper;
} saddlepoint;

static void set_root_two_pi(ball *r, mpfr_prec_t prec) {
    ball_const_pi(r, prec);
    ball_mul_2exp(r, r, 1);
    ball_sqrt(r, r, prec);
}

static void add_reciprocal(ball *sum, long sign, const ball *x, mpfr_prec_t prec) {
    ball term;
    ball_init(&term);
    ball_set_si(&term, sign);
    ball_div(&term, &term, x, prec);
    ball_add(sum, sum, &term, prec);
    ball_clear(&term);
}

/* e^x times a tail of Gamma(1/2) at x; the lower one only for x < 1. It is evaluated at one exact
   point of x, and changes no faster than x^2 does. */
static void scaled_gamma_tail(ball *r, const ball *x, bool upper, mpfr_prec_t prec) {
    ball_set_round(r, x, prec);
    bound spread = bound_div(r->rad, ball_bound_down(r));
    if (ball_sign(r) <= 0 || !bound_less(spread, bound_pow2(-2))) {
        ball_set_unknown(r);
        return;
    }
    enclosure tail, growth;
    mpq_t point;
    enclosure_init(&tail);
    enclosure_init(&growth);
    mpq_init(point);
    mpfr_get_q(point, r->mid);
    kernel_tail(&tail, &(tail_problem){form_half(), NULL, point, upper}, (effort){prec, false});
    ball_set_si(&growth.factor, 1);
    mpq_neg(growth.decay, point);
    enclosure_mul(&tail, &tail, &growth, prec);
    enclosure_get_ball(r, &tail, prec);
    ball_add_relative_error(r, bound_mul_2exp(spread, 2));
    mpq_clear(point);
    enclosure_clear(&tail);
    enclosure_clear(&growth);
}

/* (Q(w) - 1/2)/phi(w) - 1/w if `central`, and otherwise Q(w)/phi(w) - 1/w, for w > 0. The result is
   to be added to 1/u at the precision `wide`. */
static void normal_part(ball *r, const ball *half_square, bool central, mpfr_prec_t prec,
                        mpfr_prec_t wide) {
    ball w, root;
    ball_inits(&w, &root, NULL);
    ball_mul_2exp(&w, half_square, 1);
    ball_sqrt(&w, &w, wide);
    bound least = ball_bound_down(half_square);
    if (bound_less(bound_pow2(prec), least)) {
        ball_pow_ui(&w, &w, 3, prec);
        ball_set_si(r, 0);
        add_reciprocal(r, -1, &w, prec);
        ball_add_relative_error(r, bound_div(bound_pow2(1), least));
    } else {
        prec = central ? prec : wide;
        scaled_gamma_tail(r, half_square, !central, prec);
        set_root_two_pi(&root, prec);
        ball_mul(r, r, &root, prec);
        ball_div_si(r, r, central ? -2 : 2, prec);
        add_reciprocal(r, -1, &w, wide);
    }
    ball_clears(&w, &root, NULL);
}

/* Next to the mean 1/u and 1/w are large, and what is left of them may be as small as u. Far out
   Q(w)/phi(w) is close to 1/w, and what is left may be as small as 1/u. */
static mpfr_prec_t cancelled_bits(mpq_srcptr u_square, mpfr_prec_t prec) {
    long bits = (long)mpz_sizeinbase(mpq_denref(u_square), 2) -
                (long)mpz_sizeinbase(mpq_numref(u_square), 2);
    return bits > 0 ? bits : -bits / 2 < prec ? -bits / 2 : prec;
}

/* The tail that lies away from the mean, but for a factor 1/sqrt(2 pi) in its rest. */
static void enclose_outer_tail(enclosure *r, const tilt *t, mpfr_prec_t prec) {
    mpfr_prec_t wide = prec + cancelled_bits(t->u_square, prec);
    ball half_square, u;
    ball_inits(&half_square, &u, NULL);
    tilt_logs(&r->exponent, t, wide);
    ball_add_q(&half_square, &r->exponent, t->decay, wide);
    ball_neg(&r->exponent, &r->exponent);
    mpq_set(r->decay, t->decay);
    bool central = bound_less(ball_bound(&half_square), bound_pow2(-3));
    if (central) {
        mpq_set_ui(r->exact.q, 1, 2);
    }
    normal_part(&r->factor, &half_square, central, prec, wide);
    ball_set_q(&u, t->u_square, wide);
    ball_sqrt(&u, &u, wide);
    add_reciprocal(&r->factor, 1, &u, prec);
    ball_clears(&half_square, &u, NULL);
}

/* The limit of the upper tail at w = 0, but for the same factor. */
static void enclose_centre(enclosure *r, const tilt *t, mpfr_prec_t prec) {
    ball sd;
    ball_init(&sd);
    mpq_set_ui(r->exact.q, 1, 2);
    ball_set_q(&sd, t->variance, prec);
    ball_sqrt(&sd, &sd, prec);
    ball_mul_si(&sd, &sd, -6, prec);
    ball_set_q(&r->factor, t->lean, prec);
    ball_div(&r->factor, &r->factor, &sd, prec);
    ball_clear(&sd);
}

static tp_status enclose_saddlepoint(enclosure *r, void *state, effort how, tp_error *error) {
    (void)error;
    const saddlepoint *s = state;
    mpfr_prec_t prec = how.prec + 8;
    ball root;
    ball_init(&root);
    enclosure_set_si(r, 0);
    (s->tilt.sign == 0 ? enclose_centre : enclose_outer_tail)(r, &s->tilt, prec);
    set_root_two_pi(&root, prec);
    ball_div(&r->factor, &r->factor, &root, prec);
    if (s->upper != (s->tilt.sign >= 0)) {
        enclosure_complement(r, r, prec);
    }
    ball_clear(&root);
    return TP_OK;
}

static void release_saddlepoint(void *state) { tilt_clear(&((saddlepoint *)state)->tilt); }

static const real_class saddlepoint_class = {.enclose = enclose_saddlepoint,
                                             .release = release_saddlepoint};

tp_real *method_saddlepoint(tp_comparison *c, method_request how, tp_error *error) {
    if (!comparison_is_inside(c)) {
        return not_applicable(error, "no saddlepoint: the tail is empty or the whole support");
    }
    tp_real *value = real_new(&saddlepoint_class, sizeof(saddlepoint), comparison_bits(c));
    saddlepoint *state = real_state(value);
    tilt_init(&state->tilt, c->dist, c->edge);
    state->upper = c->upper;
    return as_requested(value, how, error);
}
