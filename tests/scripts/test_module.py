from decimal import Decimal
from fractions import Fraction

import pytest
from tailprob import LimitError, quantile, tail


def test_numbers_mean_what_they_are():
    assert tail("beta", 1, 1, le=0.1, digits=60) == Decimal.from_float(0.1)
    for tenth in ("0.1", Fraction(1, 10), Decimal("1E-1"), "1 / 10"):
        assert tail("beta", 1, 1, le=tenth, digits=60) == Decimal("0.1")


def test_sides_forms_and_rounding():
    assert tail("normal", two_sided=40, form="neglog10", digits=14) == Decimal("349.13597646368")
    assert tail("beta", 1, 1, le="1/3", digits=3, rounding="up") == Decimal("0.334")
    assert tail("poisson", 1, lt=0, form="ln") == Decimal("-Infinity")
    assert tail("normal", gt=float("inf")) == 0
    assert quantile("hypergeom", 10**6, 333333, 1000, upper=128, form="bits") == 534


def test_refusals():
    with pytest.raises(ValueError, match="-1"):
        tail("beta", -1, 1, le=0.5)
    with pytest.raises(TypeError):
        tail("beta", 1, 1)
    with pytest.raises(LimitError):
        tail("normal", le=1, digits=2**64 + 5)
    with pytest.raises(LimitError, match="range of Decimal"):
        tail("normal", gt=1e10)
