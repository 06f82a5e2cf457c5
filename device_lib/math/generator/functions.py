"""Functions, and forms of them, that several headers approximate."""

from mpmath import mp

from fitting import Function, Problem, Real


def of_root(function: Function, z: Real) -> Real:
    return function(mp.sqrt(z))


def odd_tail(function: Function, end: Real) -> Problem:
    """For function(x) = x + x z P(z), with z = x^2."""
    return Problem(lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - 1) / z, (0, end**2), lambda z: z)


def erfcx(x: Real) -> Real:
    return mp.erfc(x) * mp.exp(x * x)


def hankel(order: int, z: Real) -> Real:
    """(J + iY) sqrt(pi x / 2) at x = 1 / sqrt(z), turned back by the leading terms of its phase."""
    x = 1 / mp.sqrt(z)
    turn = mp.expj((2 * order + 1) * mp.pi / 4 - x)
    return mp.hankel1(order, x) * mp.sqrt(mp.pi * x / 2) * turn
