ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/include -I$(srcdir)/src -D_POSIX_C_SOURCE=200809L
# The error bounds of double arithmetic count each rounding, so none may be fused away.
AM_CFLAGS = -std=c11 -Wall -Wextra -Wconversion -fvisibility=hidden -ffp-contract=off \
	-fno-math-errno

include_HEADERS = include/tailprob.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = tailprob.pc
EXTRA_DIST = CHANGELOG.md README.md LICENSE quickstart .clang-format .clang-tidy mypy.ini ruff.toml docs \
	build-aux/check-layers build-aux/hide-symbols build-aux/install-packages \
	build-aux/sanitize \
	examples/audit-pt.R examples/paris.c examples/python/tailprob.py examples/python/test_scipy.py
CLEANFILES =
include examples/local.mk

# The tests link this archive, where they can reach what the library hides.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =
libcore_la_LIBADD = -lmpfr -lgmp -lm

lib_LTLIBRARIES = libtailprob.la
libtailprob_la_SOURCES =
libtailprob_la_LIBADD = libcore.la
libtailprob_la_LDFLAGS = -version-info 0:0:0 -no-undefined

install-exec-hook:
	CC='$(CC)' AR='$(AR)' OBJCOPY='$(OBJCOPY)' \
	    $(srcdir)/build-aux/hide-symbols '$(DESTDIR)$(libdir)/libtailprob.a'

# A folder uses only those above it.
include src/base/local.mk
include src/ball/local.mk
include src/number/local.mk
include src/quick/local.mk
include src/real/local.mk
include src/sum/local.mk
include src/gamma/local.mk
include src/kernel/local.mk
include src/solve/local.mk
include src/form/local.mk
include src/dist/local.mk
include src/quantile/local.mk
include src/approx/local.mk
include src/claim/local.mk
include src/bayes/local.mk
include src/api/local.mk

if CLI
bin_PROGRAMS = tailprob
tailprob_SOURCES =
# With the library built in, the command starts sooner and runs from any prefix.
tailprob_LDADD = libcore.la -ljansson -lcsv -lz
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/tailprob
dist_man_MANS = man/tailprob.1
include src/cli/local.mk
include src/cli/table/local.mk
include src/cli/plot/local.mk
include src/cli/compare/local.mk
include src/cli/bayes/local.mk
include src/cli/judge/local.mk
include bench/local.mk
include bench/accuracy/local.mk
endif

if CAN_TEST
check_PROGRAMS =
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export TAILPROB='$(abs_builddir)/tailprob' \
	TAILPROB_SOURCE='$(abs_srcdir)' TAILPROB_CC='$(CC) $(CFLAGS) $(LDFLAGS)';
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = tests/support/main.c tests/support/support.h \
	tests/support/reference.c tests/support/reference.h tests/support/command.c tests/support/command.h
LDADD = tests/libsupport.a libcore.la $(CHECK_LIBS) $(ARB_LIBS)
include tests/ball/local.mk
include tests/quick/local.mk
include tests/real/local.mk
include tests/gamma/local.mk
include tests/kernel/local.mk
include tests/dist/local.mk
include tests/quantile/local.mk
include tests/approx/local.mk
include tests/bayes/local.mk
include tests/api/local.mk
if CLI
include tests/cli/local.mk
include tests/compare/local.mk
include tests/posterior/local.mk
include tests/judge/local.mk
include tests/scripts/local.mk
include tests/limits/local.mk
include tests/fuzz/local.mk
endif
else
check-local:
	@echo 'The tests need Check and Arb (Debian: check, libflint-arb-dev).' >&2; exit 1
endif

# Some files are listed only for the command or the tests.
dist-hook:
	@test -z '@CLI_TRUE@@CAN_TEST_TRUE@' || \
	    { echo 'A whole tarball needs a build with the command, Check and Arb.' >&2; exit 1; }
