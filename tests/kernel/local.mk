check_PROGRAMS += tests/kernel/methods tests/kernel/recurrence
tests_kernel_methods_SOURCES = tests/kernel/methods.c
tests_kernel_recurrence_SOURCES = tests/kernel/recurrence.c
