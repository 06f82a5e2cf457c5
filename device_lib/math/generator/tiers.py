"""The polynomials of the fast tier, which are in float, and of the rounded tier, in double."""

from collections.abc import Iterator
from functools import partial

from mpmath import mp

from fitting import Function, Problem, Real, constant, factors, polynomial
from functions import erfcx, hankel, odd_tail, of_root


def fast() -> Iterator[str]:
    def of_floats(name: str, comment: str, problem: Problem, bits: float) -> str:
        return polynomial(name, comment, problem, (bits, None))

    yield constant("kLog2Of10", "log2(10)", mp.log(10, 2))
    yield factors("kHalfPiFactors", "pi / 2, as a product", mp.pi / 2)
    yield of_floats(
        "kFastExpm1",
        "e^r - 1 = r + r^2 P(r)",
        Problem(lambda r: (mp.expm1(r) - r) / r**2, (-0.35, 0.41), lambda r: r**2 / mp.expm1(r)),
        26,
    )
    for name, reach in {"kFastLog": (-0.293, 0.4143), "kFastLog1p": (-0.25, 0.5)}.items():
        yield of_floats(
            name,
            f"ln(1 + f) = f + f^2 P(f), from {reach[0]} to {reach[1]}",
            Problem(lambda f: (mp.log1p(f) - f) / f**2, reach, lambda f: f**2 / mp.log1p(f)),
            26,
        )
    odd: dict[str, tuple[Function, float, float]] = {
        "sin": (mp.sin, 1.58, 26),
        "tan": (mp.tan, 0.795, 25),
        "atan": (mp.atan, 1, 25),
        "sinh": (mp.sinh, 1, 24.5),
        "tanh": (mp.tanh, 0.625, 25),
    }
    for name, (function, end, bits) in odd.items():
        comment = f"{name} x = x + x z P(z), with z = x^2 and |x| <= {end}"
        yield of_floats(f"kFast{name.title()}", comment, odd_tail(function, end), bits)
    yield of_floats(
        "kFastSinPi",
        "sin(pi r) = pi r + r z P(z), with z = r^2",
        Problem(
            partial(of_root, lambda r: (mp.sinpi(r) / r - mp.pi) / r**2),
            (0, 1 / 16),
            lambda z: z / 3,
        ),
        26,
    )
    yield of_floats(
        "kFastCosPi",
        "cos(pi r) = 1 + z P(z)",
        Problem(partial(of_root, lambda r: (mp.cospi(r) - 1) / r**2), (0, 1 / 16), lambda z: z),
        26,
    )

    def flattened(q: Real) -> Real:
        x = 2 * (1 + q) / (1 - q)
        return (1 + 2 * x) * erfcx(x) - 1

    yield of_floats(
        "kFastErfcx",
        "(1 + 2x) erfcx(x) = 1 + P((x - 2) / (x + 2))",
        Problem(flattened, (-1, 1), lambda q: 1),
        25,
    )

    def ratio(w: Real) -> Real:
        y = mp.sqrt(1 - 2**w)
        return mp.erfinv(y) / y

    yield of_floats(
        "kFastErfinv",
        "erfinv(y) = y + y P(w), with w = log2(1 - y^2)",
        Problem(lambda w: ratio(w) - 1, (-8, 0), lambda w: 1 / ratio(w)),
        25,
    )
    for order in (0, 1):
        both = partial(hankel, order)
        yield of_floats(
            f"kFastModulus{order}",
            f"|J{order} + i Y{order}| = P(z) / sqrt(x), with z = 1 / x^2",
            Problem(partial(modulus, both), (0, 1 / 64), None),
            21,
        )
        yield of_floats(
            f"kFastPhase{order}",
            f"arg(J{order} + i Y{order}) = x - {2 * order + 1} pi / 4 + P(z) / x",
            Problem(partial(phase, both), (0, 1 / 64), mp.sqrt),
            21,
        )


def modulus(both: Function, z: Real) -> Real:
    return abs(both(z)) * mp.sqrt(2 / mp.pi)


def phase(both: Function, z: Real) -> Real:
    return mp.arg(both(z)) / mp.sqrt(z)


def rounded() -> Iterator[str]:
    yield polynomial(
        "kQuickExp2",
        "2^r = 1 + r P(r)",
        Problem(lambda r: (2**r - 1) / r, (-0.5, 0.5), None),
        (None, 40),
    )
    odd: dict[str, tuple[str, Function, float, float]] = {
        "Log": ("2 atanh x", lambda x: 2 * mp.atanh(x), 0.1716, 45),
        "Sin": ("sin x", mp.sin, 1.571, 39),
        "Asin": ("asin x", mp.asin, 0.5, 39),
        "Atan": ("atan x", mp.atan, 0.4143, 39),
    }
    for name, (formula, function, end, bits) in odd.items():
        problem = Problem(partial(over_root, function), (0, end**2), None)
        yield polynomial(f"kQuick{name}", f"{formula} = x P(x^2)", problem, (None, bits))


def over_root(function: Function, z: Real) -> Real:
    return of_root(function, z) / mp.sqrt(z)
