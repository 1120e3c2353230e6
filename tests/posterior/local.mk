check_PROGRAMS += tests/posterior/commands
tests_posterior_commands_SOURCES = tests/posterior/commands.c
tests_posterior_commands_LDADD = $(LDADD) -ljansson
