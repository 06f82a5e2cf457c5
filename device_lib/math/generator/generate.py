"""What each header of ../coefficients holds. Run it through run.sh."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import TypeAlias

from mpmath import mp

import tiers
from fitting import (
    DOUBLE,
    FLOAT,
    Format,
    Function,
    Interval,
    Problem,
    Real,
    binades,
    constant,
    define,
    odd_table,
    piecewise,
    polynomial,
)
from functions import erfcx, hankel, odd_tail, of_root

Pieces: TypeAlias = Callable[[Format], Sequence[tuple[Function, Interval]]]


def over(function: Function, in_float: list[Interval], in_double: list[Interval]) -> Pieces:
    known = cache(function)
    return lambda form: [(known, each) for each in (in_float if form == FLOAT else in_double)]


def constants() -> Iterator[str]:
    yield constant("kPi", "pi", mp.pi)
    yield constant("kHalfPi", "pi / 2", mp.pi / 2, parts=3)
    yield constant("kTwoOverPi", "2 / pi", 2 / mp.pi)
    yield constant("kRsqrtPi", "1 / sqrt(pi)", 1 / mp.sqrt(mp.pi))
    yield constant("kSqrtTwoOverPi", "sqrt(2 / pi)", mp.sqrt(2 / mp.pi))
    yield constant("kSqrt2", "sqrt(2)", mp.sqrt(2))
    yield constant("kLn2", "ln(2)", mp.ln2)
    yield constant("kLn10", "ln(10)", mp.ln10)
    yield constant("kLog2E", "log2(e)", 1 / mp.ln2)
    yield constant("kLog10E", "log10(e)", 1 / mp.ln10)
    yield constant("kLog10Of2", "log10(2)", mp.log10(2))
    yield constant("kEulerLessLn2", "Euler's constant - ln(2)", mp.euler - mp.ln2)


def exponential() -> Iterator[str]:
    reach = (-0.3468, 0.3468)
    yield polynomial(
        "kExp",
        "e^r = 1 + r + r^2 P(r)",
        Problem(lambda r: (mp.expm1(r) - r) / r**2, reach, lambda r: r**2 / mp.exp(r)),
        (27.5, 57),
    )
    yield polynomial(
        "kExpm1",
        "e^r - 1 = r + r^2 / 2 + r^3 P(r)",
        Problem(lambda r: (mp.expm1(r) - r - r**2 / 2) / r**3, reach, lambda r: r**3 / mp.expm1(r)),
        (28, 57),
    )
    yield polynomial(
        "kExp2",
        "2^r = 1 + r P(r)",
        Problem(lambda r: (2**r - 1) / r, (-0.5, 0.5), lambda r: r / 2**r),
        (27, 55.5),
    )
    yield polynomial(
        "kCosh",
        "cosh r = 1 + z P(z), with z = r^2",
        Problem(lambda z: (mp.cosh(mp.sqrt(z)) - 1) / z, (0, 0.1203), lambda z: z),
        (29, 58),
    )
    yield polynomial(
        "kSinh",
        "sinh r = r + r z P(z)",
        Problem(lambda z: (mp.sinh(mp.sqrt(z)) / mp.sqrt(z) - 1) / z, (0, 0.1203), lambda z: z),
        (28, 57),
    )


def logarithm() -> Iterator[str]:
    yield polynomial(
        "kLog",
        "ln(1 + f) = f - f^2 / 2 + f^3 P(f)",
        Problem(
            lambda f: (mp.log1p(f) - f + f**2 / 2) / f**3,
            (-0.25, 0.5),
            lambda f: f**3 / mp.log1p(f),
        ),
        (27.3, 56.3),
    )
    yield polynomial(
        "kAtanh",
        "2 atanh s = 2 s + s z P(z), with z = s^2",
        Problem(
            lambda z: 2 * (mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 1) / z, (0, 0.02944), lambda z: z / 2
        ),
        (35, 66),
        pairs=(1, 1),
    )


def trigonometry() -> Iterator[str]:
    yield polynomial(
        "kSin", "sin r = r + r z P(z), with z = r^2", odd_tail(mp.sin, 0.8), (27, 56.5)
    )
    yield polynomial(
        "kCos",
        "cos r = 1 - z / 2 + z^2 P(z)",
        Problem(lambda z: (mp.cos(mp.sqrt(z)) - 1 + z / 2) / z**2, (0, 0.64), lambda z: z**2),
        (28, 57),
    )
    yield polynomial(
        "kCot",
        "r / tan r = 1 + z P(z)",
        Problem(partial(of_root, lambda r: (r * mp.cot(r) - 1) / r**2), (0, 0.64), lambda z: z),
        (27.5, 57),
    )
    yield polynomial("kAsin", "asin s = s + s z P(z)", odd_tail(mp.asin, 0.5), (27, 56))
    yield polynomial("kAtan", "atan t = t + t z P(z)", odd_tail(mp.atan, 0.5), (27, 56))
    with mp.workprec(1400):
        bits = int(mp.ldexp(2 / mp.pi, 64 * 19))
    words = ", ".join(f"{bits >> 64 * i & (1 << 64) - 1:#x}" for i in reversed(range(20)))
    yield (
        "// The bits of 2 / pi, after a word for those before its point.\n"
        f"inline constexpr uint64_t kTwoOverPiBits[] = {{{words}}};\n"
    )


def error_function() -> Iterator[str]:
    def up_to(end: Real) -> list[Interval]:
        return binades(1, end, 8, offset=1)

    yield odd_table("kErff", mp.erf, scale=0.75, bits=4, knee=4, limit=4)
    yield piecewise("kErf", "erf(x) / x", over(lambda x: mp.erf(x) / x, [], up_to(6.1)))
    yield piecewise("kErfcx", "erfc(x) exp(x^2)", over(erfcx, up_to(15), up_to(31)))
    yield piecewise(
        "kNormalTail",
        "normcdf(-x) exp(x^2 / 2)",
        over(lambda x: erfcx(x / mp.sqrt(2)) / 2, up_to(15), up_to(39)),
    )
    yield polynomial(
        "kErfcxFar",
        "x erfcx(x) = 1 / sqrt(pi) + z P(z), with z = 1 / x^2",
        Problem(
            lambda z: (erfcx(1 / mp.sqrt(z)) / mp.sqrt(z) - 1 / mp.sqrt(mp.pi)) / z,
            (0, 1 / 225),
            lambda z: z,
        ),
        (29, 58),
    )


def hyperbolic_tangent() -> Iterator[str]:
    yield odd_table("kTanhf", mp.tanh, scale=1.25, bits=3, knee=4, limit=9.125)


def erfcinv_ratio(q: Real) -> Real:
    """erfcinv(q) / (1 - q), by Newton's method on the logarithm, which is concave."""
    x = mp.sqrt(-mp.log(q))
    while abs(step := mp.log(mp.erfc(x) / q) * erfcx(x) * mp.sqrt(mp.pi) / 2) > 2**-200:
        x += step
    return x / (1 - q)


def inverse_error_function() -> Iterator[str]:
    near = binades(2**-11, 1, 4)
    yield piecewise("kErfcinv", "G(q) = erfcinv(q) / (1 - q)", over(erfcinv_ratio, near, near))
    yield piecewise(
        "kErfcinvFar",
        "G(exp(-w))",
        over(lambda w: erfcinv_ratio(mp.exp(-w)), binades(7, 104, 4), binades(7, 745, 4)),
    )


def gamma() -> Iterator[str]:
    near = binades(0.5, 64, 4)
    yield piecewise(
        "kLogGamma",
        "lgamma(x) / ((x - 1) (x - 2))",
        over(lambda x: mp.loggamma(x) / ((x - 1) * (x - 2)), near, near),
        extra_bits=10,
        pairs=3,
    )
    offset = (mp.log(2 * mp.pi) - 1) / 2
    yield constant("kStirlingOffset", "(ln(2 pi) - 1) / 2", offset)

    def stirling(z: Real) -> Real:
        x = 1 / mp.sqrt(z)
        return (mp.loggamma(x) - (x - 0.5) * (mp.log(x) - 1) - offset) * x

    yield polynomial(
        "kStirling",
        "lgamma(x) = (x - 1/2) (ln x - 1) + kStirlingOffset + P(1 / x^2) / x",
        Problem(stirling, (0, 1 / 4096), mp.sqrt),
        (29, 58),
    )
    yield polynomial(
        "kReciprocalGamma",
        "1 / gamma(1 + t) = P(t), for |t| <= 1/2",
        Problem(lambda t: mp.rgamma(1 + t), (-0.5, 0.5), None),
        (None, 100),
        pairs=(0, 18),
    )
    yield gamma_zeros()


def gamma_zeros() -> str:
    """Each half of a unit below -2 has one zero. The table ends where no double comes near one."""
    rows = []
    needed = 0
    for row in range(36):
        pole = -((row + 5) // 2)
        near_pole = pole + (-1 if row % 2 == 0 else 1) * mp.ldexp(1, -100)
        bracket = (near_pole, mp.floor(near_pole) + 0.5)
        zero = mp.findroot(lambda x: abs(mp.rgamma(x)) - 1, bracket, solver="anderson")
        slope = mp.digamma(zero)
        if abs(slope * (DOUBLE.round(zero) - zero)) < 2**-30:
            needed = row + 1
        parts = [DOUBLE.split(zero, 3), DOUBLE.split(slope, 2)]
        curve = DOUBLE.braced([mp.psi(1, zero) / 2])[1:-1]
        rows.append(f"    {{{', '.join(map(DOUBLE.braced, parts))}, {curve}}},\n")
    return (
        "// lgamma(zero + d) = slope d + curve d^2 + ..., from -2 down\n"
        "inline constexpr struct {\n  Triple<double> zero;\n  Pair<double> slope;\n  double curve;\n"
        f"}} kLogGammaZeros[] = {{\n{''.join(rows[:needed])}}};\n"
    )


def bessel_near(kind: str, order: int) -> Iterator[str]:
    """The function below 32, as (x - its nearest zero) times a polynomial."""
    function = cache(partial(mp.besselj if kind == "J" else mp.bessely, order))
    zeros = [(mp.besseljzero if kind == "J" else mp.besselyzero)(order, i) for i in range(1, 12)]
    zeros += [mp.mpf(0)] if (kind, order) == ("J", 1) else []
    intervals = binades(32, 32, 64, offset=32)
    if kind == "Y":
        intervals = binades(0.25, 4, 8) + intervals[8:]

    def nearest(interval: Interval) -> Real:
        return min(zeros, key=lambda zero: abs(zero - sum(interval) / 2))

    def quotient(zero: Real, x: Real) -> Real:
        return function(x) / (x - zero)

    name = f"{kind}{order}"
    pieces = [(partial(quotient, nearest(each)), each) for each in intervals]
    yield piecewise(f"k{name}", f"{name}(x) / (x - the piece's zero)", lambda _: pieces)

    def table(form: Format) -> tuple[str, str, str]:
        rows = "".join(f"    {form.braced(form.split(nearest(each), 3))},\n" for each in intervals)
        return f"Zeros<{form.name}, {len(intervals)}>", "{{\n" + rows + "}}", ""

    yield define(f"k{name}Zeros", f"The zero of {name} that is nearest to each piece", table)


def excess_modulus(both: Function, z: Real) -> Real:
    return (abs(both(z)) - 1) / z


def phase_tail(order: int, z: Real) -> Real:
    return (tiers.phase(partial(hankel, order), z) - (4 * order - 1) / 8) / z


def bessel_series() -> Iterator[str]:
    for order in (0, 1):
        both = partial(hankel, order)
        far = (0, 1 / 1024)
        yield polynomial(
            f"kModulus{order}",
            f"|J{order} + i Y{order}| = sqrt(2 / (pi x)) (1 + z P(z)), with z = 1 / x^2",
            Problem(partial(excess_modulus, both), far, lambda z: z),
            (28, 58),
        )
        yield polynomial(
            f"kPhase{order}",
            f"arg(J{order} + i Y{order}) = x - {2 * order + 1} pi / 4 + P(z) / x",
            Problem(partial(tiers.phase, both), far, mp.sqrt),
            (42, 80),
            pairs=(1, 2),
        )
        yield polynomial(
            f"kPhaseTail{order}",
            f"The same P(z) = {4 * order - 1} / 8 + z Q(z), for the neighbourhood of zeros",
            Problem(partial(phase_tail, order), far, lambda z: z * mp.sqrt(z)),
            (None, 118),
            pairs=(0, 10),
        )

    def factor(x: Real) -> Real:
        return 2 / mp.pi * (mp.log(x / 2) + mp.euler)

    series: dict[str, tuple[str, Function]] = {
        "kJ0Small": ("J0(x) = 1 + z P(z), with z = x^2", lambda x: (mp.j0(x) - 1) / x**2),
        "kJ1Small": ("J1(x) = x P(z)", lambda x: mp.j1(x) / x),
        "kY0Small": (
            "Y0(x) = L J0(x) + z P(z), with L = 2 / pi (ln(x / 2) + Euler's constant)",
            lambda x: (mp.bessely(0, x) - factor(x) * mp.j0(x)) / x**2,
        ),
        "kY1Small": (
            "Y1(x) = L J1(x) - 2 / (pi x) + x P(z)",
            lambda x: (mp.bessely(1, x) - factor(x) * mp.j1(x) + 2 / (mp.pi * x)) / x,
        ),
    }
    for name, (comment, function) in series.items():
        problem = Problem(partial(of_root, function), (0, 1 / 16), lambda z: z)
        yield polynomial(name, comment, problem, (29, 58))


def modified_bessel(order: int) -> Iterator[str]:
    def scaled(x: Real) -> Real:
        return mp.besseli(order, x) * mp.exp(-x) / x**order

    yield piecewise(
        f"kI{order}",
        f"I{order}(x) exp(-x)" + " / x" * order,
        over(scaled, binades(1, 93, 8, offset=1), binades(1, 715, 8, offset=1)),
    )


HEADERS: dict[str, Callable[[], Iterator[str]]] = {
    "bessel_j0": partial(bessel_near, "J", 0),
    "bessel_j1": partial(bessel_near, "J", 1),
    "bessel_y0": partial(bessel_near, "Y", 0),
    "bessel_y1": partial(bessel_near, "Y", 1),
    "bessel_i0": partial(modified_bessel, 0),
    "bessel_i1": partial(modified_bessel, 1),
    "bessel_series": bessel_series,
    "constants": constants,
    "erf": error_function,
    "erfinv": inverse_error_function,
    "exp": exponential,
    "fast": tiers.fast,
    "gamma": gamma,
    "log": logarithm,
    "rounded": tiers.rounded,
    "tanh": hyperbolic_tangent,
    "trigonometry": trigonometry,
}


def write(name: str) -> None:
    guard = f"TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_{name.upper()}_H_"
    parts = [
        "// Written by device_lib/math/generator. Do not edit.\n",
        f"#ifndef {guard}\n#define {guard}\n",
        '#include "device_lib/math/polynomial.h"\n',
        "// clang-format off\nnamespace tripod::math {\n",
        *HEADERS[name](),
        "}  // namespace tripod::math\n// clang-format on\n",
        f"#endif  // {guard}\n",
    ]
    Path(f"../coefficients/{name}.h").write_text("\n".join(parts))


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - HEADERS.keys():
        sys.exit(f"unknown headers {sorted(unknown)}: they are {', '.join(HEADERS)}")
    with Pool() as pool:
        pool.map(write, sys.argv[1:] or list(HEADERS), chunksize=1)
