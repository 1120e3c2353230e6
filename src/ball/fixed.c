#include "ball/fixed.h"

#include "ball/midpoint.h"

#include <stdlib.h>

void fixed_from_mpfr(mp_limb_t *r, mp_size_t size, mpfr_srcptr x, long shift) {
    for (mp_size_t i = 0; i < size; i++)
        r[i] = 0;
    long bits = mpfr_zero_p(x) ? 0 : mpfr_get_exp(x) + shift;
    if (bits <= 0)
        return;
    const mp_limb_t *from = mpfr_custom_get_significand(x);
    mp_size_t have = fixed_limbs(mpfr_get_prec(x)), need = fixed_limbs(bits);
    mp_size_t used = have < need ? have : need;
    unsigned down = (unsigned)(64 * need - bits);
    if (down == 0) {
        mpn_copyi(r + need - used, from + have - used, used);
        return;
    }
    mp_limb_t spill = mpn_rshift(r + need - used, from + have - used, used, down);
    if (need > used)
        r[need - used - 1] = spill;
}

void ball_set_limbs(ball *r, const mp_limb_t *limbs, mp_size_t size, long exp, bound error,
                    mpfr_prec_t prec) {
    midpoint_set(r, (digits){limbs, labs(size), exp + 64 * labs(size), size < 0}, error, prec);
}
