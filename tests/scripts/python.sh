#!/bin/sh
# The Python module, and SciPy held to it.
# shellcheck source=tests/scripts/common.sh
. "$TAILPROB_SOURCE/tests/scripts/common.sh"

export TAILPROB_LIBRARY="$build/.libs/libtailprob.so" PYTHONDONTWRITEBYTECODE=1
export PYTHONPATH="$TAILPROB_SOURCE/examples/python"
[ -e "$TAILPROB_LIBRARY" ] || skip "the shared library was not built"
if grep -q '__[at]san_init' "$TAILPROB_LIBRARY"; then
    skip "Python cannot load a sanitized library"
fi
for python in python3 /usr/bin/python3; do
    if "$python" -c 'import pytest, scipy' 2>/dev/null; then
        "$python" -m pytest -q -p no:cacheprovider --doctest-modules "$PYTHONPATH" \
            "$TAILPROB_SOURCE/tests/scripts/test_module.py"
        exit
    fi
done
skip "no Python with pytest and SciPy"
