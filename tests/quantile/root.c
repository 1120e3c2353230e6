/* Enclosures of roots: Arb's tails at their two ends must lie on either side of p. */
#include "../support/reference.h"
#include "../support/support.h"

#include "base/scope.h"
#include "solve/site.h"
#include "solve/solve.h"

#include <math.h>

typedef struct {
    mpq_t a, b, p;
    root_problem problem;
} question;

/* Half of the shapes are doubles, and half are not. */
static void set_shape(mpq_t r, double low, double high) {
    mpq_set_d(r, random_log_uniform(low, high));
    if (random_between(0, 1)) {
        mpz_mul_ui(mpq_denref(r), mpq_denref(r), 3);
        mpq_canonicalize(r);
    }
}

static void question_init(question *q, double low, double high) {
    mpq_inits(q->a, q->b, q->p, NULL);
    set_shape(q->a, low, high);
    set_shape(q->b, low, high);
    mpq_set_d(q->p,
              random_between(0, 2) ? random_uniform(0.001, 0.999) : random_log_uniform(1e-30, 0.1));
    q->problem = (root_problem){
        .a = q->a, .b = random_between(0, 1) ? q->b : NULL, .upper = random_between(0, 1)};
}

static void question_clear(question *q) { mpq_clears(q->a, q->b, q->p, NULL); }

/* The sign of x - root. */
static int side_of(const question *q, mpq_srcptr x) {
    if (mpq_sgn(x) <= 0 || (q->problem.b && mpq_cmp_ui(x, 1, 1) >= 0)) {
        return mpq_sgn(x) <= 0 ? -1 : 1;
    }
    arb_t tail, p;
    arb_init(tail);
    arb_init(p);
    int sign = 0;
    for (slong bits = 128; sign == 0; bits *= 2) {
        ck_assert_int_lt(bits, 20000);
        arb_reference_tail(tail, q->a, q->problem.b, x, q->problem.upper, bits);
        arb_from_mpq(p, q->p, bits);
        sign = arb_gt(tail, p) - arb_lt(tail, p);
    }
    arb_clear(tail);
    arb_clear(p);
    return q->problem.upper ? -sign : sign;
}

static void check_holds_root(const question *q, const ball *root) {
    ck_assert(ball_is_finite(root));
    if (ball_bound(root).exp < -3000) {
        return; /* too long to hand to Arb as a fraction */
    }
    mpq_t mid, rad, end;
    mpq_inits(mid, rad, end, NULL);
    mpfr_get_q(mid, root->mid);
    mpq_set_d(rad, root->rad.man);
    (root->rad.exp < 0 ? mpq_div_2exp : mpq_mul_2exp)(rad, rad, (mp_bitcnt_t)labs(root->rad.exp));
    for (int side = -1; side <= 1; side += 2) {
        (side < 0 ? mpq_sub : mpq_add)(end, mid, rad);
        ck_assert_msg(side_of(q, end) == side, "a=%.17g b=%.17g p=%.17g upper=%d", mpq_get_d(q->a),
                      q->problem.b ? mpq_get_d(q->b) : 0, mpq_get_d(q->p), q->problem.upper);
    }
    mpq_clears(mid, rad, end, NULL);
}

/* A probability with no quick form, so that the root is sought from the general start. */
static tp_status enclose_rational(enclosure *r, void *state, effort how, tp_error *error) {
    (void)error;
    enclosure_set_si(r, 0);
    ball_set_q(&r->factor, *(mpq_srcptr *)state, how.prec);
    return TP_OK;
}

static tp_real *slow_probability(mpq_srcptr p) {
    static const real_class kind = {.enclose = enclose_rational};
    tp_real *x = real_new(&kind, sizeof(mpq_srcptr), 64);
    *(mpq_srcptr *)real_state(x) = p;
    return x;
}

static void check_enclosure(const question *q, bool slow, mpfr_prec_t prec) {
    scope saved = scope_enter();
    tp_real *p = slow ? slow_probability(q->p) : tp_from_mpq(q->p);
    tp_real *root = solve_root(&q->problem, p);
    enclosure value;
    ball whole;
    enclosure_init(&value);
    ball_init(&whole);
    ck_assert_int_eq(real_enclose(&value, root, (effort){prec, false}, NULL), TP_OK);
    enclosure_get_ball(&whole, &value, 2 * prec + 200);
    check_holds_root(q, &whole);
    if (ball_sign(&whole) != 0) { /* it may be below a ball's range */
        ck_assert_int_ge(ball_accuracy(&whole), prec - 4);
    }
    enclosure_clear(&value);
    ball_clear(&whole);
    tp_free(root);
    tp_free(p);
    scope_leave(&saved);
}

START_TEST(enclosures_hold_the_root_at_very_low_precision) {
    for (int i = 0; i < 400; i++) {
        question q;
        question_init(&q, i % 4 < 2 ? 1e-3 : 0.3, i % 4 < 2 ? 3 : 300);
        check_enclosure(&q, i % 2, random_between(2, 24));
        question_clear(&q);
    }
}
END_TEST

START_TEST(enclosures_hold_the_root_at_high_precision) {
    for (int i = 0; i < 80; i++) {
        question q;
        question_init(&q, 0.01, 100);
        check_enclosure(&q, i % 2, (mpfr_prec_t)random_log_uniform(50, 1500));
        question_clear(&q);
    }
}
END_TEST

static void set_from_quick(ball *r, const quick_ball *x) {
    ball low;
    ball_init(&low);
    ball_set_d(r, x->hi);
    ball_set_d(&low, x->lo);
    ball_add(r, r, &low, 2200);
    ball_add_error(r, bound_from_d(x->rad));
    ball_mul_2exp(r, r, x->exp);
    ball_clear(&low);
}

START_TEST(quick_enclosures_hold_the_root) {
    scope saved = scope_enter();
    int served = 0;
    for (int i = 0; i < 500; i++) {
        question q;
        question_init(&q, 0.2, 300);
        tp_real *p = tp_from_mpq(q.p), *root = solve_root(&q.problem, p);
        quick_ball quick;
        if (real_quick(&quick, root, (int)random_between(1, QUICK_MAX_BITS))) {
            ball whole;
            ball_init(&whole);
            set_from_quick(&whole, &quick);
            check_holds_root(&q, &whole);
            ball_clear(&whole);
            served++;
        }
        tp_free(root);
        tp_free(p);
        question_clear(&q);
    }
    ck_assert_int_gt(served, 450);
    scope_leave(&saved);
}
END_TEST

static void set_from_arb(ball *r, const arb_t x) {
    mpfr_t low, high;
    mpfr_inits2(300, low, high, NULL);
    arb_get_interval_mpfr(low, high, x);
    ball_set_interval(r, low, high, 300);
    mpfr_clears(low, high, NULL);
}

/* The probability from x to `root` over the density at x, for a Gamma if b is NULL. */
static void set_gap(ball *gap, mpq_srcptr a, mpq_srcptr b, mpq_srcptr x, mpq_srcptr root) {
    enum { PREC = 300, A = 0, B, X, TAIL, SUM, TERM, COUNT };
    arb_ptr v = _arb_vec_init(COUNT);
    arb_from_mpq(v + A, a, PREC);
    arb_from_mpq(v + X, x, PREC);
    arb_log(v + TERM, v + X, PREC);
    arb_lgamma(v + SUM, v + A, PREC);
    arb_submul(v + SUM, v + A, v + TERM, PREC);
    arb_add(v + SUM, v + SUM, v + TERM, PREC);
    if (b) {
        arb_from_mpq(v + B, b, PREC);
        arb_lgamma(v + TERM, v + B, PREC);
        arb_add(v + SUM, v + SUM, v + TERM, PREC);
        arb_add(v + TERM, v + A, v + B, PREC);
        arb_lgamma(v + TERM, v + TERM, PREC);
        arb_sub(v + SUM, v + SUM, v + TERM, PREC);
        arb_neg(v + X, v + X);
        arb_log1p(v + X, v + X, PREC);
        arb_submul(v + X, v + X, v + B, PREC);
    }
    arb_add(v + SUM, v + SUM, v + X, PREC);
    arb_exp(v + SUM, v + SUM, PREC);
    arb_reference_tail(v + TAIL, a, b, root, false, PREC);
    arb_reference_tail(v + TERM, a, b, x, false, PREC);
    arb_sub(v + TAIL, v + TAIL, v + TERM, PREC);
    arb_mul(v + TAIL, v + TAIL, v + SUM, PREC);
    set_from_arb(gap, v + TAIL);
    _arb_vec_clear(v, COUNT);
}

/* A search ends much closer than the certificate needs, so this tries it at the edge. */
START_TEST(the_series_reaches_a_root_that_is_barely_near) {
    scope saved = scope_enter();
    int near = 0;
    for (int i = 0; i < 300; i++) {
        question q;
        question_init(&q, 0.01, 30);
        mpq_t x, root;
        ball point, gap, found;
        mpq_inits(x, root, NULL);
        ball_inits(&point, &gap, &found, NULL);
        mpq_set_d(x, random_uniform(0.001, q.problem.b ? 0.5 : 20));
        ball_set_q(&point, x, 64);
        site s;
        site_init(&s, q.a, q.problem.b, &point, 300);
        double scale = ball_get_d(&s.width) / ldexp(s.reach.man, (int)s.reach.exp);
        mpq_set_d(root, mpq_get_d(x) + scale * random_uniform(-0.0625, 0.0625));
        set_gap(&gap, q.a, q.problem.b, x, root);
        if (site_is_near(&s, &gap)) {
            mpfr_prec_t prec = (mpfr_prec_t)random_log_uniform(2, 150);
            site_solve(&found, &s, &gap, prec);
            ck_assert_int_ge(ball_accuracy(&found), prec - 2);
            mpq_neg(root, root);
            ball_add_q(&found, &found, root, 400);
            ck_assert_int_eq(ball_sign(&found), 0);
            near++;
        }
        site_clear(&s);
        ball_clears(&point, &gap, &found, NULL);
        mpq_clears(x, root, NULL);
        question_clear(&q);
    }
    ck_assert_int_gt(near, 250);
    scope_leave(&saved);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("root");
    TCase *cases = add_case(suite, "root");
    tcase_add_test(cases, enclosures_hold_the_root_at_very_low_precision);
    tcase_add_test(cases, enclosures_hold_the_root_at_high_precision);
    tcase_add_test(cases, quick_enclosures_hold_the_root);
    tcase_add_test(cases, the_series_reaches_a_root_that_is_barely_near);
    return suite;
}
