/* What the fuzzers share. */
#ifndef TP_TESTS_FUZZ_H
#define TP_TESTS_FUZZ_H

#include <stdint.h>
#include <tailprob.h>

/* Each fuzzer defines this, and libFuzzer calls it with one input after another. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ends the run, so that libFuzzer keeps the input, unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))
_Noreturn void give_up(const char *file, int line, const char *condition);

/* The bytes as a string. Release it with free. */
char *as_text(const uint8_t *data, size_t size);

/* The sign of x - y, which must be decided. */
int compare(tp_real *x, tp_real *y);

/* x rounded to decimal and read back; NULL if that is past a limit. */
tp_real *rounded(tp_real *x, long digits, mpfr_rnd_t rnd);

/* The processor time so far. Unlike libFuzzer's time-out, it does not count a busy machine. */
double seconds_used(void);

#endif
