#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <tailprob.h>

gmp_randstate_t test_random;

static void set_up(void) {
    const char *seed = getenv("TAILPROB_SEED");
    gmp_randinit_lc_2exp_size(test_random, 128);
    gmp_randseed_ui(test_random, seed ? strtoul(seed, NULL, 10) : 1745);
}

static void tear_down(void) {
    gmp_randclear(test_random);
    tp_free_cache();
}

TCase *add_case(Suite *suite, const char *name) {
    TCase *added = tcase_create(name);
    tcase_add_checked_fixture(added, set_up, tear_down);
    tcase_set_timeout(added, 120);
    suite_add_tcase(suite, added);
    return added;
}

double random_uniform(double low, double high) {
    return low + (high - low) * ldexp((double)gmp_urandomb_ui(test_random, 53), -53);
}

double random_log_uniform(double low, double high) {
    return exp(random_uniform(log(low), log(high)));
}

long random_between(long low, long high) {
    return low + (long)gmp_urandomm_ui(test_random, (unsigned long)(high - low) + 1);
}

int main(void) {
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
