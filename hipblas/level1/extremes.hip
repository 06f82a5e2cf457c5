// amax and amin: the first place of the largest or least size, from 1. As in the reference, a NaN
// is passed over unless it comes first.

#include "hipblas/level1/reduce.h"

namespace tripod::blas {
namespace {

// The least size is the largest of the sizes' negatives.
template <typename T, int kSign>
struct Extreme {
  static constexpr Real<T> kInfinity = __builtin_inf();

  struct Slot {
    Real<T> key = -kInfinity;
    unsigned row = 0;
  };
  struct Total {
    double key = -kInfinity;
    int64_t index = INT64_MAX;
  };

  __device__ static void Add(Slot& slot, T x, T /*y*/, unsigned row) {
    const Real<T> key = kSign * Size(x);
    slot.row = key > slot.key ? row : slot.row;
    slot.key = key > slot.key ? key : slot.key;
  }
  // If no key is above the first value, the tie goes to element 0.
  __device__ static Total Close(Slot slot, int64_t first, int64_t step) {
    return {slot.key, first + (slot.row * step)};
  }
  __device__ static Total Join(Total a, Total b) {
    const bool keeps = a.key > b.key || (a.key == b.key && a.index < b.index);
    return {keeps ? a.key : b.key, keeps ? a.index : b.index};
  }
  __device__ static Total WithFirst(Total total, T first) {
    return __builtin_isnan(Size(first)) ? Total{kInfinity, 0} : total;
  }
  __device__ void Store(void* results, int64_t item, Total total) const {
    if (wide) {
      static_cast<int64_t*>(results)[item] = total.index + 1;
    } else {
      static_cast<int*>(results)[item] = static_cast<int>(total.index + 1);
    }
  }

  bool wide;
};

template <int kSign>
hipblasStatus_t FindExtreme(const Call& call, Operand x, void* result) {
  return ForNumber(call.element, [&]<typename T>(T) {
    return Reduce<T>(OnlyForwards(call, x), x, x, Extreme<T, kSign>{call.wide}, result,
                     call.wide ? sizeof(int64_t) : sizeof(int));
  });
}

}  // namespace

hipblasStatus_t Amax(const Call& call, Operand x, void* result) {
  return FindExtreme<1>(call, x, result);
}
hipblasStatus_t Amin(const Call& call, Operand x, void* result) {
  return FindExtreme<-1>(call, x, result);
}

}  // namespace tripod::blas
