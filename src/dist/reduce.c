/* From a point of a distribution to a Beta or Gamma tail, exactly. */
#include "dist/parts.h"

void support_whole_line(number *low, number *high, const tp_dist *dist) {
    (void)dist;
    number_set_infinity(low, -1);
    number_set_infinity(high, 1);
}

/* Only a folded link has a location, and only one on the odds has a scale for its Beta. */
int dist_link_locate(const dist_link *link, mpq_srcptr x) {
    if (link->folded) {
        return 0;
    }
    if (mpq_sgn(x) <= 0) {
        return -1;
    }
    return link->is_beta && !link->odds && mpz_cmp(mpq_numref(x), mpq_denref(x)) >= 0;
}

/* A point may be very long, so each gcd here has a parameter as one of its operands. */
void dist_link_point(mpq_t v, const dist_link *link, mpq_srcptr x) {
    mpq_srcptr w = x;
    if (mpq_sgn(link->location) != 0) {
        mpq_sub(v, w, link->location);
        w = v;
    }
    if (link->folded) {
        mpq_mul(v, w, w);
        w = v;
    }
    if (rational_is_one(link->scale)) {
        mpq_set(v, w);
    } else {
        mpq_div(v, w, link->scale);
    }
    if (link->odds) {
        mpz_add(mpq_denref(v), mpq_denref(v), mpq_numref(v));
    }
}

void dist_problem_init(dist_problem *problem) {
    mpq_inits(problem->a, problem->b, problem->x, NULL);
    problem->problem = (tail_problem){problem->a, problem->b, problem->x, false};
}

void dist_problem_clear(dist_problem *problem) {
    mpq_clears(problem->a, problem->b, problem->x, NULL);
}

bool dist_count_problem(dist_problem *problem, const tp_dist *dist, mpz_srcptr k, bool upper) {
    if (!dist->kind->problem) {
        return false;
    }
    problem->problem = (tail_problem){problem->a, problem->b, problem->x, false};
    dist->kind->problem(problem, dist, k);
    problem->problem.upper ^= upper;
    return true;
}

int dist_count_locate(const tp_dist *dist, mpz_srcptr k) {
    number low, high;
    number_init(&low);
    number_init(&high);
    dist_support(&low, &high, dist);
    int place = mpq_cmp_z(low.q, k) > 0 ? -1 : !high.infinity && mpq_cmp_z(high.q, k) <= 0;
    number_clear(&low);
    number_clear(&high);
    return place;
}

void dist_count_tail(enclosure *r, const tp_dist *dist, mpz_srcptr k, bool upper, effort how) {
    int place = dist_count_locate(dist, k);
    if (place != 0) {
        enclosure_set_si(r, (place > 0) != upper);
    } else if (dist->kind->tail) {
        dist->kind->tail(r, dist, k, upper, how);
    } else {
        dist_problem reduced;
        dist_problem_init(&reduced);
        dist_count_problem(&reduced, dist, k, upper);
        kernel_tail(r, &reduced.problem, how);
        dist_problem_clear(&reduced);
    }
}
