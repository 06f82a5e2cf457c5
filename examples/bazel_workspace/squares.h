// A sum that is computed on the device.

#ifndef TRIPOD_EXAMPLES_BAZEL_WORKSPACE_SQUARES_H_
#define TRIPOD_EXAMPLES_BAZEL_WORKSPACE_SQUARES_H_

// 1 + 4 + ... + n * n, or -1 if the device fails.
int SumOfSquares(int n);

#endif  // TRIPOD_EXAMPLES_BAZEL_WORKSPACE_SQUARES_H_
