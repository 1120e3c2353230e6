/* Small questions about rationals. */
#ifndef TP_BASE_RATIONAL_H
#define TP_BASE_RATIONAL_H

#include <gmp.h>
#include <stdbool.h>

static inline bool rational_is_integer(mpq_srcptr x) { return mpz_cmp_ui(mpq_denref(x), 1) == 0; }

static inline bool rational_is_one(mpq_srcptr x) {
    return rational_is_integer(x) && mpz_cmp_ui(mpq_numref(x), 1) == 0;
}

/* The length as stored, in whole limbs; 0 for NULL. */
static inline long rational_bits(mpq_srcptr x) {
    return x ? (long)(mpz_size(mpq_numref(x)) + mpz_size(mpq_denref(x))) * GMP_NUMB_BITS : 0;
}

/* An e with 2^(e-1) < |x| < 2^(e+1), for x other than 0. */
static inline long rational_size(mpq_srcptr x) {
    return (long)mpz_sizeinbase(mpq_numref(x), 2) - (long)mpz_sizeinbase(mpq_denref(x), 2);
}

#endif
