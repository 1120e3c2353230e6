#!/bin/sh
# The R example.
# shellcheck source=tests/scripts/common.sh
. "$TAILPROB_SOURCE/tests/scripts/common.sh"

command -v Rscript >/dev/null || skip "R is not installed"
Rscript "$TAILPROB_SOURCE/examples/audit-pt.R" | grep 'all 16 cases'
