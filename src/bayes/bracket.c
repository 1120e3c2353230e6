#include "bayes/bracket.h"

#include "bayes/rational.h"

enum { GUARD_BITS = 12, FIRST_BITS = 32 };

/* Positions are whole numbers of ticks from the origin, and 2^bits ticks make a unit. */
typedef struct {
    const rising_function *f;
    long bits;
    mpq_t origin;
    mpz_t low, high;
    mpz_t point[2]; /* the last two whose signs were proved, newest first */
    ball value[2];
    int known;
    long step[2]; /* the lengths in bits of the last two steps */
    long margin;  /* the sign is expected to show 2^margin ticks from the root */
    mpfr_prec_t least_prec;
} search;

static long length(mpz_srcptr n) { return (long)mpz_sizeinbase(n, 2); }

static long distance_bits(mpz_srcptr x, mpz_srcptr y) {
    mpz_t gap;
    mpz_init(gap);
    mpz_sub(gap, x, y);
    long bits = length(gap);
    mpz_clear(gap);
    return bits;
}

static void to_ticks(mpz_t ticks, const search *s, mpq_srcptr w, bool up) {
    mpq_t offset;
    mpq_init(offset);
    mpq_sub(offset, w, s->origin);
    rational_mul_2exp(offset, offset, s->bits - s->f->unit);
    (up ? mpz_cdiv_q : mpz_fdiv_q)(ticks, mpq_numref(offset), mpq_denref(offset));
    mpq_clear(offset);
}

static void from_ticks(mpq_t w, const search *s, mpz_srcptr ticks) {
    mpq_set_z(w, ticks);
    rational_mul_2exp(w, w, s->f->unit - s->bits);
    mpq_add(w, w, s->origin);
}

static bool is_inside(const search *s, mpz_srcptr n) {
    return mpz_cmp(s->low, n) < 0 && mpz_cmp(n, s->high) < 0;
}

/* How many doublings beyond a unit from the origin n lies. */
static long reach(const search *s, mpz_srcptr n) { return larger(length(n) - s->bits, 0); }

/* Halves the bracket or, if it spans many scales, gallops out from its end nearer the origin. */
static void bisect(mpz_t next, const search *s) {
    bool upwards = mpz_cmpabs(s->low, s->high) < 0;
    long near = reach(s, upwards ? s->low : s->high), far = reach(s, upwards ? s->high : s->low);
    if (far > near + 1) {
        mpz_set_si(next, upwards ? 1 : -1);
        mpz_mul_2exp(next, next, (mp_bitcnt_t)(s->bits + smaller((near + far - 1) / 2, 2 * near)));
    } else {
        mpz_add(next, s->low, s->high);
        mpz_fdiv_q_2exp(next, next, 1);
    }
}

static bool secant(mpz_t next, const search *s) {
    mpfr_t step;
    mpz_sub(next, s->point[0], s->point[1]);
    mpfr_init2(step, length(next) + FIRST_BITS);
    mpfr_sub(step, s->value[1].mid, s->value[0].mid, MPFR_RNDN);
    mpfr_div(step, s->value[0].mid, step, MPFR_RNDN);
    mpfr_mul_z(step, step, next, MPFR_RNDN);
    bool usable = mpfr_regular_p(step) && mpfr_get_exp(step) < s->step[1] &&
                  mpfr_get_exp(step) < s->bits + 2 * reach(s, s->point[0]) + 4;
    if (usable) {
        mpfr_get_z(next, step, MPFR_RNDN);
        mpz_add(next, next, s->point[0]);
    }
    mpfr_clear(step);
    return usable;
}

/* Moves 2^bits ticks towards the further end of the bracket. Two points set off in this way from
   the root have signs that show, and close the bracket. */
static void set_off(mpz_t next, const search *s, long bits) {
    mpz_t move;
    mpz_init(move);
    mpz_add(move, s->low, s->high);
    mpz_submul_ui(move, next, 2);
    mpz_set_si(move, mpz_sgn(move) < 0 ? -1 : 1);
    mpz_mul_2exp(move, move, (mp_bitcnt_t)bits);
    mpz_add(next, next, move);
    mpz_clear(move);
}

static void choose_next(mpz_t next, search *s) {
    if (s->known == 1) {
        mpz_set_si(next, -ball_sign(&s->value[0]));
        mpz_mul_2exp(next, next, (mp_bitcnt_t)(s->bits - 3));
        mpz_add(next, next, s->point[0]);
    } else if (secant(next, s)) {
        set_off(next, s, s->margin);
        s->step[1] = s->step[0];
        s->step[0] = distance_bits(next, s->point[0]);
    } else {
        mpz_set(next, s->low);
    }
}

/* A value serves for two secant steps, by when the error is about the 3.3rd power of this step. */
static mpfr_prec_t precision_at(const search *s, mpz_srcptr next) {
    long gained = s->known ? larger(s->bits - distance_bits(next, s->point[0]), 0) : 0;
    return smaller(larger(FIRST_BITS + 10 * gained / 3, s->least_prec), s->bits + GUARD_BITS);
}

static void record(search *s, mpz_srcptr next, ball *value) {
    mpz_set(ball_sign(value) < 0 ? s->low : s->high, next);
    mpz_swap(s->point[0], s->point[1]);
    ball_swap(&s->value[0], &s->value[1]);
    mpz_set(s->point[0], next);
    ball_swap(&s->value[0], value);
    s->known++;
}

static void narrow(search *s, mpq_t low, mpq_t high) {
    mpz_t next;
    mpq_t w;
    ball value;
    mpz_init(next);
    mpq_init(w);
    ball_init(&value);
    while (distance_bits(s->high, s->low) > s->margin + 3) {
        if (!is_inside(s, next)) {
            bisect(next, s);
            s->step[0] = s->step[1] = LONG_MAX;
        }
        mpfr_prec_t prec = precision_at(s, next);
        from_ticks(w, s, next);
        s->f->at(&value, w, s->f->context, prec);
        if (ball_sign(&value) != 0) {
            mpq_set(ball_sign(&value) < 0 ? low : high, w);
            record(s, next, &value);
            choose_next(next, s);
        } else if (!ball_is_finite(&value)) {
            break;
        } else if (prec < s->bits + GUARD_BITS) {
            s->least_prec = 2 * prec;
        } else {
            s->margin += 1 + s->margin / 2;
            set_off(next, s, s->margin);
        }
    }
    ball_clear(&value);
    mpq_clear(w);
    mpz_clear(next);
}

void bracket_root(mpq_t low, mpq_t high, const rising_function *f, mpfr_prec_t prec) {
    search s = {.f = f, .bits = larger(prec, 1) + 3, .step = {LONG_MAX, LONG_MAX}};
    mpq_init(s.origin);
    mpz_inits(s.low, s.high, s.point[0], s.point[1], NULL);
    ball_inits(&s.value[0], &s.value[1], NULL);
    /* The origin is the guess, rounded to a whole tick so that every point is dyadic. */
    to_ticks(s.point[0], &s, f->guess, false);
    mpq_t origin;
    mpq_init(origin);
    from_ticks(origin, &s, s.point[0]);
    mpq_swap(origin, s.origin);
    mpq_clear(origin);
    to_ticks(s.low, &s, low, false);
    to_ticks(s.high, &s, high, true);
    if (mpq_cmp(low, high) < 0) {
        narrow(&s, low, high);
    }
    ball_clears(&s.value[0], &s.value[1], NULL);
    mpz_clears(s.low, s.high, s.point[0], s.point[1], NULL);
    mpq_clear(s.origin);
}
