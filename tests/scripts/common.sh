# shellcheck shell=sh
# Sourced by the test scripts: a scratch folder to work in, and `tailprob` on the PATH.
set -eu
build=${TAILPROB%/*}
PATH=$build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

skip() {
    echo "skipped: $*"
    exit 77
}
