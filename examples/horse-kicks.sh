#!/bin/sh
# Bortkiewicz's Prussian cavalry: 122 deaths by horse kick in 200 corps-years.
# Writes horse-kicks.svg in the current folder.
set -eu

tailprob posterior poisson events=122 exposure=200 prior.shape=1 prior.rate=1 \
    --gt 1 --le 0.3 --hdi --digits 12 --plot horse-kicks.svg
