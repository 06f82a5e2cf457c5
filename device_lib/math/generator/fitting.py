"""Fits polynomials whose coefficients are exact in float or double, and prints them as C++."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, TypeAlias

from mpmath import mp

mp.prec = 256

Real: TypeAlias = Any  # An mpf, or a Python number.
Function: TypeAlias = Callable[[Real], Real]
Interval: TypeAlias = tuple[Real, Real]


@dataclass(frozen=True)
class Format:
    """A floating-point type of C++."""

    name: str
    bits: int

    def round(self, value: Real) -> Real:
        with mp.workprec(self.bits):
            return +mp.mpf(value)

    def split(self, value: Real, parts: int) -> list[Real]:
        """Numbers of this format whose sum is nearest to `value`, largest first."""
        high = self.round(value)
        return [high, *self.split(value - high, parts - 1)] if parts > 1 else [high]

    def braced(self, values: Sequence[Real]) -> str:
        def literal(value: Real) -> str:
            digits, exponent = float(value).hex().split("p")
            return f"{digits.rstrip('0').rstrip('.')}p{exponent}{'f' if self == FLOAT else ''}"

        return "{" + ", ".join(map(literal, values)) + "}"


FLOAT = Format("float", 24)
DOUBLE = Format("double", 53)


def nodes(interval: Interval, count: int) -> list[Real]:
    """Chebyshev's nodes, on which a least-squares fit is nearly a minimax one."""
    low, high = map(mp.mpf, interval)
    angles = (mp.mpf(2 * i + 1) / (2 * count) for i in range(count))
    return [(low + high) / 2 + (high - low) / 2 * mp.cospi(angle) for angle in angles]


class Problem:
    """To approximate `function` in powers of x - `center`, with errors multiplied by `weight`."""

    def __init__(
        self, function: Function, interval: Interval, weight: Function | None, center: Real = 0
    ) -> None:
        self.points = [x - center for x in nodes(interval, 48)]
        self.values = [function(t + center) for t in self.points]
        self.weights = [
            weight(t + center) if weight else 1 / value
            for t, value in zip(self.points, self.values, strict=True)
        ]

    def fit(self, form: Format, terms: int, pairs: int) -> tuple[list[Real], Real]:
        """Returns the coefficients, of which the first `pairs` have twice the bits, and the error.

        Each is rounded in turn, from the constant up, and the later ones make up for that.
        """
        columns: list[list[Real]] = []  # Orthogonalised, from the highest power down.
        powers = [
            [w * t**power for t, w in zip(self.points, self.weights, strict=True)]
            for power in range(terms)
        ]
        for column in reversed(powers):
            for other in columns:
                column = subtract(column, mp.fdot(column, other) / mp.fdot(other, other), other)
            columns.append(column)

        residual = [v * w for v, w in zip(self.values, self.weights, strict=True)]
        coefficients = []
        for power, column in enumerate(reversed(columns)):
            best = mp.fdot(residual, column) / mp.fdot(column, column)
            coefficients.append(sum(form.split(best, 2 if power < pairs else 1)))
            residual = subtract(residual, coefficients[-1], powers[power])
        return coefficients, max(map(abs, residual))


def subtract(a: list[Real], factor: Real, b: list[Real]) -> list[Real]:
    return [x - factor * y for x, y in zip(a, b, strict=True)]


def shortest(
    problems: Sequence[Problem], form: Format, bits: float, pairs: int
) -> tuple[list[list[Real]], str]:
    """Fits all problems with the fewest terms that keep each error below 2^-bits."""
    fit = cache(lambda problem, terms: problem.fit(form, terms, pairs))
    terms = pairs + 1
    for problem in problems:
        while fit(problem, terms)[1] > 2**-bits:
            terms += 1
            if terms > 36:
                raise ArithmeticError(f"no polynomial in {form.name} reaches {bits} bits")
    fits = [fit(problem, terms) for problem in problems]
    error = max(error for _, error in fits)
    return [coefficients for coefficients, _ in fits], f"2^{float(mp.log(error, 2)):.1f}"


def initializer(form: Format, coefficients: list[Real], pairs: int) -> str:
    parts = [form.split(coefficient, 2) for coefficient in coefficients]
    lists = [[high for high, _ in parts], [low for _, low in parts[:pairs]]]
    return "{" + ", ".join(form.braced(each) for each in lists if each) + "}"


def define(name: str, comment: str, each: Callable[[Format], tuple[str, str, str] | None]) -> str:
    """A variable template. `each` gives a format's type, initialiser and error, if it has any."""
    text = f"// {comment}\ntemplate <typename T>\ninline constexpr auto {name} = nullptr;\n"
    for form in (FLOAT, DOUBLE):
        if definition := each(form):
            kind, value, error = definition
            text += f"// The error is {error}.\n" if error else ""
            text += f"template <>\ninline constexpr {kind} {name}<{form.name}> = {value};\n"
    return text


def factors(name: str, comment: str, value: Real) -> str:
    """Two floats whose exact product is far nearer to `value` than one float can be."""
    firsts = (1 + mp.ldexp(step, -23) for step in range(1, 4096))
    first = min(firsts, key=lambda each: abs(each * FLOAT.round(value / each) - value))
    both = FLOAT.braced([first, FLOAT.round(value / first)])
    return f"// {comment}\ninline constexpr float {name}[] = {both};\n"


def constant(name: str, comment: str, value: Real, parts: int = 2) -> str:
    kind = "Pair" if parts == 2 else "Triple"
    return define(
        name, comment, lambda f: (f"{kind}<{f.name}>", f.braced(f.split(value, parts)), "")
    )


def polynomial(
    name: str,
    comment: str,
    problem: Problem,
    bits: tuple[float | None, float | None],
    pairs: tuple[int, int] = (0, 0),
) -> str:
    """`bits` and `pairs` are for float and for double, either of which may be left out."""

    def each(form: Format) -> tuple[str, str, str] | None:
        wanted, doubled = bits[form == DOUBLE], pairs[form == DOUBLE]
        if wanted is None:
            return None
        (coefficients,), error = shortest([problem], form, wanted, doubled)
        kind = f"Polynomial<{form.name}, {len(coefficients)}, {doubled}>"
        return kind, initializer(form, coefficients, doubled), error

    return define(name, comment, each)


def binades(first: Real, end: Real, steps: int, offset: Real = 0) -> list[Interval]:
    """The intervals of x that split each binade of x + offset, from `first` until x is `end`."""
    intervals = []
    key = mp.mpf(first)
    while key - offset < end:
        width = mp.ldexp(1, mp.frexp(key)[1] - 1) / steps
        intervals.append((key - offset, key - offset + width))
        key += width
    return intervals


def table(
    form: Format, centers: Sequence[Real], problems: Sequence[Problem], bits: float, pairs: int
) -> tuple[str, str, str]:
    """A Piecewise's type, initialiser and error."""
    rows, error = shortest(problems, form, bits, pairs)
    lines = [
        f"    {{{form.braced([center])[1:-1]}, {initializer(form, row, pairs)}}},\n"
        for center, row in zip(centers, rows, strict=True)
    ]
    kind = f"Piecewise<{form.name}, {len(rows)}, {len(rows[0])}, {pairs}>"
    return kind, "{{\n" + "".join(lines) + "}}", error


def piecewise(
    name: str,
    comment: str,
    pieces: Callable[[Format], Sequence[tuple[Function, Interval]]],
    extra_bits: float = 3,
    pairs: int = 1,
) -> str:
    """A polynomial for each piece, with a relative error `extra_bits` below the format's."""

    def each(form: Format) -> tuple[str, str, str] | None:
        if not pieces(form):
            return None
        centers = [(mp.mpf(low) + high) / 2 for _, (low, high) in pieces(form)]
        problems = [
            Problem(function, interval, None, center)
            for (function, interval), center in zip(pieces(form), centers, strict=True)
        ]
        return table(form, centers, problems, form.bits + extra_bits, pairs)

    return define(name, comment, each)


def exact_center(function: Function, interval: Interval, terms: int) -> Real:
    """The float nearest the middle at which the polynomial's value is a float too (Gal's method)."""
    low, high = interval
    if low == 0 and abs(function(2**-100) - 1) < 2**-100:
        return mp.mpf(0)
    middle = (low + high) / 2
    coefficients, _ = Problem(function, interval, None, middle).fit(DOUBLE, terms, 0)
    for step in sorted(range(-2048, 2049), key=abs):
        center = FLOAT.round(middle + step * (high - low) / 4099)
        value = mp.polyval(coefficients[::-1], center - middle)
        if abs(FLOAT.round(value) / value - 1) < 2**-32:
            return center
    raise ArithmeticError(f"no center in {interval}")


def odd_table(
    name: str, function: Function, scale: float, bits: int, knee: float, limit: float
) -> str:
    """An OddTable of 32 rows, whose members these parameters are."""
    terms = 5
    keys = binades(1, limit * scale, 2**bits, offset=1)
    starts = [low / scale for low, high in keys if (low + high) / 2 < limit * scale]
    intervals = list(pairwise([*starts, limit]))
    intervals += intervals[-1:] * (32 - len(intervals))

    def quotient(x: Real) -> Real:
        return function(x) / min(x, knee)

    centers = [exact_center(quotient, each, terms) for each in intervals]
    problems = [
        Problem(quotient, interval, None, center)
        for interval, center in zip(intervals, centers, strict=True)
    ]
    _, rows, error = table(FLOAT, centers, problems, 25.8, 0)
    numbers = FLOAT.braced([scale, knee, limit])[1:-1]
    return (
        f"// The error is {error}.\n"
        f"inline constexpr OddTable {name} = {{{rows}, {bits}, {numbers}}};\n"
    )
