"""The libraries under audit, each as a function from a test case to a tail."""

import ctypes
import ctypes.util
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import scipy
from scipy import stats

# The distribution, whether the tail is the upper one, the point, and the parameters in the order
# of the columns. None is a case that the library's argument types cannot express.
Tail = Callable[[str, bool, float, list[float]], float | None]


@dataclass
class Peer:
    name: str
    version: str
    tail: Tail


def load(name: str) -> ctypes.CDLL:
    path = ctypes.util.find_library(name)
    if path is None:
        raise SystemExit(f"lib{name} is needed; see docs/accuracy.md for the packages")
    return ctypes.CDLL(path)


def call(library: ctypes.CDLL, name: str, *arguments: float) -> float:
    """Passes each float as a double, and each int as an unsigned."""
    function = getattr(library, name)
    function.restype = ctypes.c_double
    typed = [ctypes.c_uint(a) if isinstance(a, int) else ctypes.c_double(a) for a in arguments]
    return float(function(*typed))


def r_math() -> Peer:
    library = load("Rmath")
    names = {"normal": "norm5", "binomial": "binom", "poisson": "pois"}
    names |= {"negbinomial": "nbinom", "hypergeom": "hyper"}

    def tail(dist: str, upper: bool, x: float, p: list[float]) -> float:
        if dist == "gamma":
            p = [p[0], 1 / p[1]]
        elif dist == "hypergeom":
            p = [p[1], p[0] - p[1], p[2]]
        return call(library, "p" + names.get(dist, dist), x, *p, not upper, False)

    command = ["cpp", "-dM", "-DMATHLIB_STANDALONE"]
    macros = subprocess.check_output(command, input="#include <Rmath.h>", text=True)
    return Peer("R", re.findall(r'R_VERSION_STRING "(.*)"', macros)[0], tail)


def gsl() -> Peer:
    library = load("gsl")
    library.gsl_set_error_handler_off()
    names = {"normal": "gaussian", "t": "tdist", "f": "fdist"}
    names |= {"negbinomial": "negative_binomial", "hypergeom": "hypergeometric"}

    def arrange(dist: str, x: float, p: list[float]) -> list[float]:
        match dist:
            case "gamma":
                return [x, p[0], 1 / p[1]]
            case "normal":
                return [x - p[0], p[1]]
            case "binomial":
                return [int(x), p[1], int(p[0])]
            case "poisson" | "negbinomial":
                return [int(x), *reversed(p)]
            case "hypergeom":
                return [int(x), int(p[1]), int(p[0] - p[1]), int(p[2])]
        return [x, *p]

    def tail(dist: str, upper: bool, x: float, p: list[float]) -> float | None:
        arguments = arrange(dist, x, p)
        if any(isinstance(a, int) and a >= 2**32 for a in arguments):
            return None
        return call(library, f"gsl_cdf_{names.get(dist, dist)}_{'Q' if upper else 'P'}", *arguments)

    return Peer("GSL", (ctypes.c_char_p.in_dll(library, "gsl_version").value or b"").decode(), tail)


def boost(wrapper: Path) -> Peer:
    library = ctypes.CDLL(str(wrapper.resolve()))
    library.boost_version.restype = ctypes.c_char_p

    def tail(dist: str, upper: bool, x: float, p: list[float]) -> float:
        return call(library, f"boost_{dist}", upper, x, *p)

    return Peer("Boost", library.boost_version().decode().replace("_", "."), tail)


def scipy_stats() -> Peer:
    names = {"normal": "norm", "chisq": "chi2", "binomial": "binom", "negbinomial": "nbinom"}

    def tail(dist: str, upper: bool, x: float, p: list[float]) -> float:
        if dist == "gamma":
            p = [p[0], 0, 1 / p[1]]
        family = getattr(stats, names.get(dist, dist))
        return float((family.sf if upper else family.cdf)(x, *p))

    return Peer("SciPy", scipy.__version__, tail)
