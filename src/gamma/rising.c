#include "gamma/parts.h"

void rising_multiply(ball *r, const ball *z, unsigned long n, mpfr_prec_t prec) {
    ball factor;
    ball_init(&factor);
    prec += bit_length((long)n);
    for (unsigned long j = 0; j < n; j++) {
        ball_add_si(&factor, z, (long)j, prec);
        ball_mul(r, r, &factor, prec);
    }
    ball_clear(&factor);
}
