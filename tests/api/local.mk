check_PROGRAMS += tests/api/contract
tests_api_contract_SOURCES = tests/api/contract.c tests/api/functions.c tests/api/functions.h
check_PROGRAMS += tests/api/values
tests_api_values_SOURCES = tests/api/values.c tests/api/functions.c tests/api/functions.h
check_PROGRAMS += tests/api/threads
tests_api_threads_SOURCES = tests/api/threads.c
