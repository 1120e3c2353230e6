#!/bin/sh
# MLE against MAP. 3 heads of 5 and 60 of 100 have the same MLE, but a prior pulls the first further.
# Writes coin.svg in the current folder.
set -eu

tailprob posterior binomial successes=3 trials=5 prior.a=2 prior.b=2 --digits 6 --plot coin.svg
echo
tailprob posterior binomial successes=60 trials=100 prior.a=2 prior.b=2 --digits 6
