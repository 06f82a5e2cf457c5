// The functions and classes of floats of 4 or 6 bits. Each header includes this, having defined
//   __TRIPOD_FP           fp4 or fp6,
//   __TRIPOD_NAME(a, b)   a, that name, and b, pasted together,
//   __TRIPOD_STEP         the bits from one element of a pair to the next,
//   __TRIPOD_NARROWS      if the classes have constructors,
//   __TRIPOD_WIDENS       if they have conversion operators,
// and __tripod_format_of.

#define __TRIPOD_KIND __TRIPOD_NAME(__hip_, _interpretation_t)
#define __TRIPOD_ONE __TRIPOD_NAME(__tripod_, )
#define __TRIPOD_TWO __TRIPOD_NAME(__tripod_, x2)
#define __TRIPOD_FOUR __TRIPOD_NAME(__tripod_, x4)
#define __TRIPOD_ELEMENT(i) __tripod_decode(__x >> i * __TRIPOD_STEP, __tripod_format_of(kind))

__TRIPOD_PORTABLE __TRIPOD_NAME(__hip_, _storage_t)
    __TRIPOD_NAME(__hip_cvt_float_to_, )(float x, __TRIPOD_KIND kind, hipRoundMode) {
  return __tripod_encode(x, true, __tripod_format_of(kind));
}

// The second step expands the name before it is pasted.
#define __TRIPOD_CONVERSIONS(fp) \
  __TRIPOD_SMALL_CONVERSIONS(fp, __TRIPOD_STEP, __TRIPOD_KIND, hipRoundMode)
__TRIPOD_CONVERSIONS(__TRIPOD_FP)

template <__TRIPOD_KIND kind>
struct __TRIPOD_ONE {
  __TRIPOD_ONE() = default;
#ifdef __TRIPOD_NARROWS
  __TRIPOD_MEMBER explicit __TRIPOD_ONE(float x)
      : __x(__tripod_encode(x, true, __tripod_format_of(kind))) {}
  template <typename __T, __tripod_if_source<__T> = 0>
  __TRIPOD_MEMBER explicit __TRIPOD_ONE(__T x) : __TRIPOD_ONE(__tripod_to_odd(x)) {}
  __TRIPOD_MEMBER explicit __TRIPOD_ONE(__half x) : __TRIPOD_ONE(__half2float(x)) {}
  __TRIPOD_MEMBER explicit __TRIPOD_ONE(__hip_bfloat16 x) : __TRIPOD_ONE(__bfloat162float(x)) {}
#endif
#ifdef __TRIPOD_WIDENS
  __TRIPOD_MEMBER operator float() const { return __TRIPOD_ELEMENT(0); }
  __TRIPOD_MEMBER operator double() const { return __TRIPOD_ELEMENT(0); }
  __TRIPOD_MEMBER operator __half_raw() const { return __float2half(__TRIPOD_ELEMENT(0)); }
  __TRIPOD_MEMBER operator __hip_bfloat16_raw() const {
    return __float2bfloat16(__TRIPOD_ELEMENT(0));
  }
#endif

  __TRIPOD_NAME(__hip_, _storage_t) __x;
};

#define __TRIPOD_FROM_PAIR(Type, name)          \
  __TRIPOD_MEMBER explicit __TRIPOD_TWO(Type x) \
      : __x(__TRIPOD_NAME(__hip_cvt_##name##2_to_, x2)(x, kind, hipRoundNearest)) {}

template <__TRIPOD_KIND kind>
struct __TRIPOD_TWO {
  __TRIPOD_TWO() = default;
#ifdef __TRIPOD_NARROWS
  __TRIPOD_FROM_PAIR(float2, float)
  __TRIPOD_FROM_PAIR(double2, double)
  __TRIPOD_FROM_PAIR(__half2, halfraw)
  __TRIPOD_FROM_PAIR(__hip_bfloat162, bfloat16raw)
#endif
#ifdef __TRIPOD_WIDENS
  __TRIPOD_MEMBER operator float2() const { return {__TRIPOD_ELEMENT(0), __TRIPOD_ELEMENT(1)}; }
  __TRIPOD_MEMBER operator double2() const { return {__TRIPOD_ELEMENT(0), __TRIPOD_ELEMENT(1)}; }
  __TRIPOD_MEMBER operator __half2_raw() const {
    return __floats2half2_rn(__TRIPOD_ELEMENT(0), __TRIPOD_ELEMENT(1));
  }
  __TRIPOD_MEMBER operator __hip_bfloat162_raw() const {
    return __floats2bfloat162_rn(__TRIPOD_ELEMENT(0), __TRIPOD_ELEMENT(1));
  }
#endif

  __TRIPOD_NAME(__hip_, x2_storage_t) __x;
};

// `high_first` is the order in which the constructors take two pairs.
template <__TRIPOD_KIND kind, bool high_first>
struct __TRIPOD_FOUR {
  __TRIPOD_FOUR() = default;
#ifdef __TRIPOD_NARROWS
  __TRIPOD_MEMBER explicit __TRIPOD_FOUR(float4 x)
      : __x(__tripod_join(float2(x.x, x.y), float2(x.z, x.w), false)) {}
  __TRIPOD_MEMBER explicit __TRIPOD_FOUR(double4 x)
      : __x(__tripod_join(double2(x.x, x.y), double2(x.z, x.w), false)) {}
  __TRIPOD_MEMBER explicit __TRIPOD_FOUR(__half2 a, __half2 b)
      : __x(__tripod_join(a, b, high_first)) {}
  __TRIPOD_MEMBER explicit __TRIPOD_FOUR(__hip_bfloat162 a, __hip_bfloat162 b)
      : __x(__tripod_join(a, b, high_first)) {}
#endif
#ifdef __TRIPOD_WIDENS
  __TRIPOD_MEMBER operator float4() const {
    return {__TRIPOD_ELEMENT(0), __TRIPOD_ELEMENT(1), __TRIPOD_ELEMENT(2), __TRIPOD_ELEMENT(3)};
  }
  __TRIPOD_MEMBER operator double4() const {
    return {__TRIPOD_ELEMENT(0), __TRIPOD_ELEMENT(1), __TRIPOD_ELEMENT(2), __TRIPOD_ELEMENT(3)};
  }
#endif

  __TRIPOD_NAME(__hip_, x4_storage_t) __x;

 private:
  template <typename __Pair>
  static __TRIPOD_MEMBER decltype(__x) __tripod_join(__Pair a, __Pair b, bool swap) {
    const unsigned low = __TRIPOD_TWO<kind>(swap ? b : a).__x;
    const unsigned high = __TRIPOD_TWO<kind>(swap ? a : b).__x;
    return (decltype(__x))(low | high << 2 * __TRIPOD_STEP);
  }
};

#undef __TRIPOD_FROM_PAIR
#undef __TRIPOD_CONVERSIONS
#undef __TRIPOD_ELEMENT
#undef __TRIPOD_FOUR
#undef __TRIPOD_TWO
#undef __TRIPOD_ONE
#undef __TRIPOD_KIND
#undef __TRIPOD_WIDENS
#undef __TRIPOD_NARROWS
#undef __TRIPOD_STEP
#undef __TRIPOD_NAME
#undef __TRIPOD_FP
