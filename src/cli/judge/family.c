#include "family.h"

#include "cli/buffer.h"

#define PLAIN(word, part)                                                                          \
    { .name = (word), .role = (part) }

static const family families[] = {
    {"beta", {PLAIN("a", SHAPE), PLAIN("b", SHAPE)}},
    {"gamma", {PLAIN("shape", SHAPE), {"rate", SCALE, "scale"}}},
    {"normal", {PLAIN("mean", LOCATION), {"sd", SCALE, "var"}}},
    {"chisq", {PLAIN("df", SHAPE)}},
    {"t", {PLAIN("df", SHAPE)}},
    {"f", {PLAIN("df1", SHAPE), PLAIN("df2", SHAPE)}},
    {"binomial", {PLAIN("n", COUNT), PLAIN("p", PROBABILITY)}},
    {"poisson", {PLAIN("mean", SHAPE)}},
    {"negbinomial", {PLAIN("r", SHAPE), PLAIN("p", PROBABILITY)}},
    {"hypergeom", {PLAIN("total", POPULATION), PLAIN("marked", PART), PLAIN("draws", PART)}}};

/* A test checks that every distribution has a row. */
const family *family_of(const tp_dist *dist) {
    const char *name = tp_dist_name(dist);
    const family *f = families;
    while (f < families + COUNT_OF(families) - 1 && strcmp(f->name, name) != 0) {
        f++;
    }
    return f;
}

/* Every distribution has a member whose parameters are all 1. */
const family *family_named(const char *name, tp_error *error) {
    tp_real *one = tp_from_si(1), *const ones[FAMILY_PARAMETERS] = {one, one, one};
    tp_error why = {TP_OK, ""};
    tp_dist *member = NULL;
    for (size_t count = 1; !member && count <= FAMILY_PARAMETERS; count++) {
        member = tp_dist_new(name, count, NULL, ones, &why);
    }
    const family *f = member ? family_of(member) : NULL;
    if (!f) {
        *error = why;
    }
    tp_dist_free(member);
    tp_free(one);
    return f;
}
