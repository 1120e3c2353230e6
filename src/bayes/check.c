#include "bayes/check.h"

#include "base/error.h"
#include "form/form.h"
#include "form/words.h"

tp_status check_tail_probability(unsigned tail, const tp_real *p, tp_error *error) {
    if (!p) {
        return error_missing(error);
    }
    if (tail > TP_UPPER) {
        return error_set(error, TP_INVALID, "%u is not a tail; use TP_LOWER or TP_UPPER", tail);
    }
    tp_status status = form_check_point(p, error);
    const number *value = real_number(p);
    if (!status && (value->infinity || mpq_sgn(value->q) < 0 || mpq_cmp_ui(value->q, 1, 1) > 0)) {
        return error_set(error, TP_INVALID, "%s is not a probability; give one from 0 to 1",
                         excerpt_of_real(p).text);
    }
    return status;
}
