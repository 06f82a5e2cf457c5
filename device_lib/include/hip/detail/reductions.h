// The operations of __tripod_try_reduce. Stored images hold these numbers.

#ifndef TRIPOD_HIP_DETAIL_REDUCTIONS_H_
#define TRIPOD_HIP_DETAIL_REDUCTIONS_H_

enum __tripod_reduction {
  __tripod_reduce_add,
  __tripod_reduce_min,
  __tripod_reduce_max,
  __tripod_reduce_umin,
  __tripod_reduce_umax,
  __tripod_reduce_and,
  __tripod_reduce_or,
  __tripod_reduce_xor
};

#endif  // TRIPOD_HIP_DETAIL_REDUCTIONS_H_
