// OpenCL's types, and how a function of scalars becomes one of vectors.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_VECTORS_H_
#define TRIPOD_DEVICE_LIB_OPENCL_VECTORS_H_

namespace tripod::opencl {

template <typename T, int kSize>
using Vector = T __attribute__((ext_vector_type(kSize)));

template <typename T>
struct Shape {
  using Element = T;
  static constexpr int kSize = 1;
};
template <typename T, int kCount>
struct Shape<Vector<T, kCount>> {
  using Element = T;
  static constexpr int kSize = kCount;
};
template <typename T>
using Element = typename Shape<T>::Element;
template <typename T>
constexpr int kSizeOf = Shape<T>::kSize;

template <typename T>
using Signed = __type_pack_element<__builtin_ctz(sizeof(T)), char, short, int, long>;
template <typename T>
using Unsigned = __make_unsigned(Signed<T>);
template <typename T>
constexpr int kBits = 8 * sizeof(T);
template <typename T>
constexpr T kMost = static_cast<T>(~0UL >> (64 - kBits<T> + __is_signed(T)));
template <typename T>
constexpr T kLeast = static_cast<T>(~kMost<T>);

template <typename T>
constexpr Unsigned<T> BitsOf(T x) {
  return __builtin_bit_cast(Unsigned<T>, x);
}

// A scalar stands for a vector of itself, and a pointer to a vector for pointers to its elements.
template <typename T>
auto At(T x, int i) {
  if constexpr (__is_pointer(T)) {
    return reinterpret_cast<Element<__remove_pointer(T)>*>(x) + i;
  } else if constexpr (kSizeOf<T> > 1) {
    return x[i];
  } else {
    return x;
  }
}

template <typename, int... kIndices>
struct Generator {
  template <typename Function>
  static auto Make(Function element) {
    return Vector<decltype(element(0)), sizeof...(kIndices)>{element(kIndices)...};
  }
};

// element(0), element(1) and so on. One alone is a scalar.
template <int kSize, typename Function>
auto Generate(Function element) {
  if constexpr (kSize == 1) {
    return element(0);
  } else {
    return __make_integer_seq<Generator, int, kSize>::Make(element);
  }
}

template <typename Function, typename... Arguments>
auto Map(Function function, Arguments... arguments) {
  constexpr int kSize = [] {
    int most = 1;
    ((most = kSizeOf<Arguments> > most ? kSizeOf<Arguments> : most), ...);
    return most;
  }();
  return Generate<kSize>([=](int i) { return function(At(arguments, i)...); });
}

// A result as the type that its caller expects, which may differ in sign.
template <typename R, typename T>
R Returned(T x) {
  if constexpr (kSizeOf<R> > 1) {
    return __builtin_convertvector(x, R);
  } else {
    return static_cast<R>(x);
  }
}

// Defines `name` for scalars and vectors by the body of a function of scalars, whose T it returns.
#define TRIPOD_EACH(name, parameters, ...) TRIPOD_EACH_GIVING(T, name, parameters, __VA_ARGS__)
#define TRIPOD_EACH_GIVING(R, name, parameters, ...)                           \
  template <typename... Arguments>                                             \
  auto name(Arguments... arguments) {                                          \
    return Map([]<typename T> parameters -> R { __VA_ARGS__; }, arguments...); \
  }

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_VECTORS_H_
