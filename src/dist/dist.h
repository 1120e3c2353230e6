/* What the library knows of a distribution. Each kind is one descriptor, in one file. */
#ifndef TP_DIST_DIST_H
#define TP_DIST_DIST_H

#include "real/real.h"

enum { DIST_MAX_PARAMETERS = 3 };

/* How a continuous X follows from V, which is Beta(a, b) or Gamma(a). With W = V/(1-V) if `odds`
   and W = V otherwise, X is location + scale W, or if `folded` location +- sqrt(scale W) with a
   fair sign. */
typedef struct {
    bool is_beta, odds, folded;
    mpq_t a, b, location, scale;
} dist_link;

typedef struct dist_class dist_class;

/* The parameters are in the order of the manual; gamma keeps its rate and normal its variance. */
struct tp_dist {
    const dist_class *kind;
    mpq_t parameter[DIST_MAX_PARAMETERS];
    long references;
};

tp_dist *dist_share(tp_dist *dist);

/* For a continuous distribution. dist_link_init fills a link; dist_link_clear frees it. */
void dist_link_init(dist_link *link, const tp_dist *dist);
void dist_link_clear(dist_link *link);

/* Sets cumulants[0..count), initialised by the caller, to those of order 1..count. TP_UNDEFINED,
   with the reason, if one does not exist. */
tp_status dist_cumulants(mpq_t *cumulants, size_t count, const tp_dist *dist, tp_error *error);

#endif
