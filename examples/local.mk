EXTRA_DIST += examples/coin.sh examples/horse-kicks.sh examples/london.sh examples/paris.sh
