// Prints a sum of squares.

#include <cstdio>

#include "squares.h"

int main() { std::printf("%d\n", SumOfSquares(10)); }
