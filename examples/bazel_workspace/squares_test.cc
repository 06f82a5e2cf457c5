// Checks a sum of squares against its closed form.

#include "squares.h"

int main() { return SumOfSquares(100) == 100 * 101 * 201 / 6 ? 0 : 1; }
