check_PROGRAMS += tests/kernel/recurrence
tests_kernel_recurrence_SOURCES = tests/kernel/recurrence.c
