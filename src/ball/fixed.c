#include "ball/fixed.h"

#include "ball/midpoint.h"

#include <stdlib.h>
#include <string.h>

/* from[index], or 0 outside from[0..have). */
static inline mp_limb_t limb_at(const mp_limb_t *from, mp_size_t have, mp_size_t index) {
    return (size_t)index < (size_t)have ? from[index] : 0;
}

void fixed_from_limbs(mp_limb_t *r, mp_size_t size, const mp_limb_t *from, mp_size_t have,
                      long bits) {
    mp_size_t need = bits > 0 ? fixed_limbs(bits) : 0;
    unsigned down = (unsigned)((unsigned long)-bits % 64);
    if (size <= BALL_INLINE_LIMBS) {
        mp_limb_t above = 0;
        for (mp_size_t i = size - 1; i >= 0; i--) {
            mp_limb_t limb = limb_at(from, have, have - need + i);
            r[i] = limb >> down | above << 1 << (63 - down);
            above = limb;
        }
        return;
    }
    mp_size_t used = have < need ? have : need, gap = need - used;
    memset(r, 0, (size_t)gap * sizeof *r);
    memset(r + need, 0, (size_t)(size - need) * sizeof *r);
    if (down == 0 || used == 0) {
        memcpy(r + gap, from + have - used, (size_t)used * sizeof *r);
        return;
    }
    mp_limb_t spill = mpn_rshift(r + gap, from + have - used, used, down);
    if (gap > 0)
        r[gap - 1] = spill;
}

void fixed_from_mpfr(mp_limb_t *r, mp_size_t size, mpfr_srcptr x, long shift) {
    fixed_from_limbs(r, size, mpfr_custom_get_significand(x), fixed_limbs(mpfr_get_prec(x)),
                     mpfr_zero_p(x) ? 0 : mpfr_get_exp(x) + shift);
}

void ball_set_limbs(ball *r, const mp_limb_t *limbs, mp_size_t size, long exp, bound error,
                    mpfr_prec_t prec) {
    midpoint_set(r, (digits){limbs, labs(size), exp + 64 * labs(size), size < 0}, error, prec);
}
