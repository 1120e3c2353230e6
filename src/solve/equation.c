/* Choosing how to solve the equation, and where to start. */
#include "solve/equation.h"

#include "base/error.h"
#include "real/rest.h"
#include "solve/quick_root.h"

#include <math.h>
#include <stdlib.h>

enum {
    ROUGH_BITS = 48,
    SEARCH_BITS = 400, /* past this, a rough root comes first, so that the search is cheap */
    MAX_DEPTH = 1 << 20
};

void equation_tail(enclosure *q, equation *e, bool upper, mpfr_prec_t prec) {
    if (e->status == TP_OK) {
        e->status = real_enclose(q, e->p, (effort){prec, e->tie}, e->error);
    }
    if (e->status != TP_OK) {
        enclosure_set_unknown(q);
        return;
    }
    long offset = upper ? e->offset : 1 - e->offset, slope = upper ? e->slope : -e->slope;
    if (offset == 0 && slope == 1) {
        return;
    }
    enclosure term;
    enclosure_init(&term);
    enclosure_set_si(&term, slope);
    enclosure_mul(q, q, &term, prec);
    enclosure_set_si(&term, offset);
    enclosure_add(q, q, &term, prec);
    enclosure_clear(&term);
    /* 1 - 2p may cancel to any depth, which must happen at this precision and not at a rough one.
     */
    if (labs(slope) == 2 && !enclosure_is_exact(q) && !rest_is_minor(q)) {
        rest_set_whole(q, q, prec);
        number_set_si(&q->exact, 0);
    }
}

bool equation_quick_tail(quick_ball *q, const equation *e, bool upper, int bits) {
    long offset = upper ? e->offset : 1 - e->offset, slope = upper ? e->slope : -e->slope;
    quick_ball term;
    return real_quick(q, e->p, bits) &&
           (slope == 1 || (quick_set_d(&term, (double)slope) && quick_mul(q, q, &term))) &&
           (offset == 0 || (quick_set_d(&term, (double)offset) && quick_add(q, q, &term)));
}

static void set_odds(approach *at, const equation *e, const ball *x, bool mirrored,
                     mpfr_prec_t prec) {
    ball_set_round(&at->odds, x, prec);
    if (e->b) {
        ball rest;
        ball_init(&rest);
        ball_add_si(&rest, x, -1, prec);
        ball_neg(&rest, &rest);
        ball_div(&at->odds, mirrored ? &rest : x, mirrored ? x : &rest, prec);
        ball_clear(&rest);
    }
    at->close = true;
}

static bool start_quickly(approach *at, const equation *e) {
    quick_root root;
    if (!quick_root_of(&root, e, 0)) {
        return false;
    }
    ball x;
    ball_init(&x);
    ball_set_d(&x, root.point);
    set_odds(at, e, &x, root.mirrored, 64);
    ball_clear(&x);
    at->upper = root.upper;
    at->depth = larger(0, ilogb(root.log_tail));
    at->loss = ilogb(root.give) + 1;
    return true;
}

/* Where a sub-Gamma bound on the tail is exp(-level): a little outside the root. A shape below 1 is
   raised to 1, and a Gamma is a Beta whose second shape is as good as infinite. */
static void start_outside(approach *at, const equation *e, ball *level) {
    mpfr_prec_t prec = ROUGH_BITS + equation_narrowness(e);
    ball shapes[2], fall, part;
    ball_inits(shapes, shapes + 1, &fall, &part, NULL);
    ball_set_q(&shapes[0], e->a, prec);
    ball_set_si(&shapes[1], 1);
    ball_mul_2exp(&shapes[1], &shapes[1], 4L * MAX_DEPTH);
    if (e->b) {
        ball_set_q(&shapes[1], e->b, prec);
    }
    ball *near = &shapes[at->upper], *far = &shapes[!at->upper];
    if (ball_size(far) <= 0) { /* the tail is about `far` times what it is for a shape of 1 */
        ball_log(&part, far, ROUGH_BITS);
        ball_add(level, level, &part, ROUGH_BITS);
        ball_set_si(far, 1);
    }
    if (ball_size(near) <= 0) {
        ball_set_si(near, 1);
    }
    if (ball_sign(level) <= 0) {
        ball_set_si(level, 0);
    }
    /* The distance from the end is exp(-fall) times that of the mean. */
    ball_div(level, level, near, ROUGH_BITS);
    ball_add(&part, near, far, ROUGH_BITS);
    ball_div(&fall, far, &part, ROUGH_BITS);
    ball_mul(&fall, &fall, level, ROUGH_BITS);
    ball_mul_2exp(&fall, &fall, 1);
    ball_sqrt(&fall, &fall, ROUGH_BITS);
    ball_add(&fall, &fall, level, ROUGH_BITS);
    /* On the side of the tail, 1/odds = (far + (near + far) expm1(fall))/near. */
    ball_expm1(&fall, &fall, ROUGH_BITS);
    ball_addmul(far, &part, &fall, prec);
    ball_div(&at->odds, &shapes[0], &shapes[1], prec);
    if (!e->b) {
        ball_mul_2exp(&at->odds, &at->odds, 4L * MAX_DEPTH);
    }
    at->loss = -equation_narrowness(e);
    ball_clears(shapes, shapes + 1, &fall, &part, NULL);
}

typedef enum { END_IS_FAR, END_IS_NEAR, END_IS_ALL } end_verdict;

/* Whether the leading term at one end gives the root, or else a start, which it sets. */
static end_verdict try_end(approach *at, equation *e, bool upper, mpfr_prec_t prec) {
    mpq_srcptr own = upper ? e->b : e->a, other = upper ? e->a : e->b;
    long depth = upper == at->upper ? at->depth : 0;
    if (!own || ratio_size(own) > depth + 3) {
        return END_IS_FAR;
    }
    ball log;
    ball_init(&log);
    lead_log(&log, e, upper, depth, ROUGH_BITS);
    /* About log2 of the distance from the end, on the scale of the other shape. */
    double size =
        ball_get_d(&log) / 0.6931471805599453 + (other ? (double)larger(ratio_size(other), 0) : 0);
    end_verdict verdict = size < -(double)prec / 2 - 8 ? END_IS_ALL
                          : size < 0                   ? END_IS_NEAR
                                                       : END_IS_FAR;
    if (verdict == END_IS_NEAR) {
        if (upper) {
            ball_neg(&log, &log);
        }
        ball_exp(&at->odds, &log, ROUGH_BITS);
        at->loss = upper == at->upper ? -ratio_size(own) : 0;
    }
    ball_clear(&log);
    return verdict;
}

/* Sets the side and the depth, and `level` to -ln q. False if q is 0 or is not known well enough,
   and then the root is set. */
static bool choose_side(approach *at, ball *level, solution *root, equation *e, mpfr_prec_t prec) {
    enclosure q;
    enclosure_init(&q);
    equation_tail(&q, e, true, prec);
    enclosure_get_ball(level, &q, ROUGH_BITS);
    at->upper = ball_get_d(level) <= 0.5;
    if (!at->upper) {
        equation_tail(&q, e, false, prec);
    }
    bool at_end = enclosure_is_exact(&q) && number_is_zero(&q.exact);
    if (at_end) {
        enclosure_set_si(&root->value, 0);
        root->mirrored = at->upper && e->b;
        if (at->upper && !e->b) {
            number_set_infinity(&root->value.exact, 1);
        }
    } else {
        enclosure_set_unknown(&root->value);
        enclosure_log(&q, &q, ROUGH_BITS);
        enclosure_get_ball(level, &q, ROUGH_BITS);
        ball_neg(level, level);
        at->depth = larger(ball_size(level), 0);
    }
    enclosure_clear(&q);
    return !at_end && ball_sign(level) > 0;
}

/* False if no search is called for, and then the root is set. */
static bool start_anywhere(approach *at, solution *root, equation *e, mpfr_prec_t prec) {
    ball level;
    ball_init(&level);
    bool open = choose_side(at, &level, root, e, prec);
    end_verdict verdict = END_IS_FAR;
    for (int i = 0; open && i < 2 && verdict == END_IS_FAR; i++) {
        bool upper = at->upper != (i == 1);
        verdict = try_end(at, e, upper, prec);
        if (verdict == END_IS_ALL) {
            lead_solve(root, e, upper, i == 0 ? at->depth : 0, prec);
            open = false;
        }
    }
    if (open && at->depth > MAX_DEPTH) {
        e->status = error_set(e->error, TP_LIMIT,
                              "the probability is too close to 0 or 1 to find its quantile: keep "
                              "its exponent within %d digits",
                              TP_MAX_EXPONENT_DIGITS);
        open = false;
    }
    if (open && verdict == END_IS_FAR) {
        start_outside(at, e, &level);
    }
    ball_clear(&level);
    return open;
}

/* For huge shapes the root is the mean, exactly, and a small offset. */
static void split_at_mean(solution *root, const equation *e, mpfr_prec_t prec) {
    mpq_t mean;
    mpq_init(mean);
    mpq_set(mean, root->mirrored ? e->b : e->a);
    if (e->b) {
        mpq_add(mean, e->a, e->b);
        mpq_div(mean, root->mirrored ? e->b : e->a, mean);
    }
    ball offset;
    ball_init(&offset);
    ball_set_q(&offset, mean,
               mpfr_get_prec(root->value.factor.mid) + prec + equation_narrowness(e));
    ball_sub(&offset, &root->value.factor, &offset, prec);
    if (ball_is_finite(&offset) && ball_size(&offset) < ratio_size(mean) - 16) {
        ball_swap(&root->value.factor, &offset);
        number_set_q(&root->value.exact, mean);
    }
    ball_clear(&offset);
    mpq_clear(mean);
}

static bool is_median_of_symmetric(equation *e, mpfr_prec_t prec) {
    if (!e->b || !mpq_equal(e->a, e->b)) {
        return false;
    }
    enclosure q;
    enclosure_init(&q);
    equation_tail(&q, e, true, prec);
    bool median =
        enclosure_is_exact(&q) && number_is_plain(&q.exact) && mpq_cmp_ui(q.exact.q, 1, 2) == 0;
    enclosure_clear(&q);
    return median;
}

void equation_solve(solution *root, equation *e, mpfr_prec_t prec) {
    if (is_median_of_symmetric(e, prec)) {
        enclosure_set_si(&root->value, 1);
        mpq_div_2exp(root->value.exact.q, root->value.exact.q, 1);
        root->mirrored = false;
        return;
    }
    approach at = {0};
    ball_init(&at.odds);
    bool open = start_quickly(&at, e) || start_anywhere(&at, root, e, prec);
    if (open && !at.close && prec > SEARCH_BITS) {
        newton_solve(root, e, &at, 2L * ROUGH_BITS);
        if (!enclosure_is_unknown(&root->value)) {
            set_odds(&at, e, &root->value.factor, root->mirrored,
                     2L * ROUGH_BITS + equation_narrowness(e));
        }
    }
    if (open) {
        newton_solve(root, e, &at, prec);
        if (equation_narrowness(e) > ROUGH_BITS) {
            split_at_mean(root, e, prec);
        }
    }
    ball_clear(&at.odds);
}
