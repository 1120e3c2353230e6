/* The four functions in MPFR's style behind one signature. */
#ifndef TP_TESTS_API_FUNCTIONS_H
#define TP_TESTS_API_FUNCTIONS_H

#include <tailprob.h>

enum { BETA_TAIL, GAMMA_TAIL, BETA_QUANTILE, GAMMA_QUANTILE, FUNCTIONS };

/* A Gamma ignores b. `at` is the point or the probability. */
typedef struct {
    int function;
    mpfr_t a, b, at;
    unsigned flags;
} request;

static inline bool is_beta(int function) { return function % 2 == 0; }
static inline bool is_quantile(int function) { return function >= BETA_QUANTILE; }

void request_init(request *q, int function, mpfr_prec_t prec);
void request_clear(request *q);

/* Moderate shapes, any flags, and a point from the centre to a far tail. */
void request_randomise(request *q);
int request_call(mpfr_ptr rop, const request *q, mpfr_rnd_t rnd);

mpfr_rnd_t random_rounding(void);

static inline int sign_of(int x) { return (x > 0) - (x < 0); }

/* Equal and of one sign, or both NaN. */
bool same_number(mpfr_srcptr x, mpfr_srcptr y);

#endif
