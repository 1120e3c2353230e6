/* The forms in which a probability is written; tp_to_form and tp_from_form are the public pair. */
#ifndef TP_FORM_FORM_H
#define TP_FORM_FORM_H

#include "real/real.h"

/* tp_to_form without its checks, for a p that is known to lie in [0, 1]. */
tp_real *form_apply(tp_real *p, tp_form form);

/* The upper tail of the standard normal at z, or if `two_sided` its two tails beyond |z|. The z
   may be a recipe, or infinite. Near z = 0 the result is 1/2 + tiny, or 1 - tiny. */
tp_real *form_normal_tail(tp_real *z, bool two_sided);

#endif
