"""How to hold a library to tailprob in its own tests. Run with pytest."""

import random
from decimal import Decimal

import pytest
import tailprob
from scipy import special, stats


def assert_close(got, truth, tolerance):
    assert abs(Decimal(float(got)) / truth - 1) <= tolerance


@pytest.mark.parametrize("seed", range(25))
def test_incomplete_beta(seed):
    rng = random.Random(seed)
    a, b, x = 10 ** rng.uniform(-1, 2), 10 ** rng.uniform(-1, 2), rng.uniform(0.05, 0.95)
    assert_close(special.betainc(a, b, x), tailprob.tail("beta", a, b, le=x), 1e-11)


@pytest.mark.parametrize("z", [0.5, 5.0, 37.0])
def test_normal_tail(z):
    assert_close(stats.norm.sf(z), tailprob.tail("normal", gt=z), 1e-12)


def test_logarithm_below_the_range_of_a_double():
    assert_close(stats.norm.logsf(1e5), tailprob.tail("normal", gt=1e5, form="ln"), 1e-14)


@pytest.mark.parametrize("p", [0.05, 1e-10, 1e-100])
def test_chi_squared_quantile(p):
    assert_close(stats.chi2.isf(p, 7), tailprob.quantile("chisq", 7, upper=p), 1e-12)
