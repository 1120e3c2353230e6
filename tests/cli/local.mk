check_PROGRAMS += tests/cli/answers tests/cli/arguments tests/cli/formats tests/cli/streaming
tests_cli_answers_SOURCES = tests/cli/answers.c tests/cli/expect.h
tests_cli_arguments_SOURCES = tests/cli/arguments.c tests/cli/expect.h
tests_cli_formats_SOURCES = tests/cli/formats.c tests/cli/expect.h
tests_cli_streaming_SOURCES = tests/cli/streaming.c tests/cli/expect.h
