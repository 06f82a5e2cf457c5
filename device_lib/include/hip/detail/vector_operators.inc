// The element-wise operators of the short vectors, for both platforms. The includer defines
//   __TRIPOD_PARAMETERS   the template parameters, among which __T and __N are the element and length,
//   __TRIPOD_V            the vector,
//   __TRIPOD_SAME         how a second vector is passed,
//   __TRIPOD_SCALAR       how a scalar is passed, by value and without deduction.
// All are templates, so that a program's own operators for these types are preferred to them.

#define __TRIPOD_ANY template <__TRIPOD_PARAMETERS> __host__ __device__ __forceinline__
#define __TRIPOD_ONLY_IF(valid) \
  template <__TRIPOD_PARAMETERS, typename = valid> __host__ __device__ __forceinline__
#define __TRIPOD_INTEGER __TRIPOD_ONLY_IF(decltype(~__T()))
#define __TRIPOD_SIGNED __TRIPOD_ONLY_IF(typename __tripod_has_sign<__T>::__yes)
#define __TRIPOD_EACH for (unsigned i = 0; i < __N; ++i)
#define __TRIPOD_SET(vector) reinterpret_cast<__T*>(&vector)[i]
#define __TRIPOD_GET(vector) \
  reinterpret_cast<const __T*>(&static_cast<const __TRIPOD_V&>(vector))[i]

template <typename __T>
struct __tripod_has_sign {
  typedef void __yes;
};
#define __TRIPOD_UNSIGNED(T) \
  template <>                \
  struct __tripod_has_sign<unsigned T> {};
__TRIPOD_UNSIGNED(char)
__TRIPOD_UNSIGNED(short)
__TRIPOD_UNSIGNED(int)
__TRIPOD_UNSIGNED(long)
__TRIPOD_UNSIGNED(long long)

#define __TRIPOD_BINARY(kind, op)                                          \
  kind __TRIPOD_V& operator op##=(__TRIPOD_V& a, __TRIPOD_SAME b) {        \
    __TRIPOD_EACH __TRIPOD_SET(a) op##= __TRIPOD_GET(b);                   \
    return a;                                                              \
  }                                                                        \
  kind __TRIPOD_V operator op(__TRIPOD_V a, __TRIPOD_SAME b) {             \
    __TRIPOD_EACH __TRIPOD_SET(a) op##= __TRIPOD_GET(b);                   \
    return a;                                                              \
  }                                                                        \
  kind __TRIPOD_V operator op(__TRIPOD_V a, __TRIPOD_SCALAR b) {           \
    __TRIPOD_EACH __TRIPOD_SET(a) op##= static_cast<const __T&>(b);        \
    return a;                                                              \
  }                                                                        \
  kind __TRIPOD_V operator op(__TRIPOD_SCALAR a, __TRIPOD_V b) {           \
    __TRIPOD_EACH {                                                        \
      __T each = static_cast<const __T&>(a);                               \
      __TRIPOD_SET(b) = each op##= __TRIPOD_GET(b);                        \
    }                                                                      \
    return b;                                                              \
  }
#define __TRIPOD_ARITHMETIC(op)                                                \
  __TRIPOD_BINARY(__TRIPOD_ANY, op)                                            \
  __TRIPOD_ANY __TRIPOD_V& operator op##=(__TRIPOD_V& a, __TRIPOD_SCALAR b) {  \
    __TRIPOD_EACH __TRIPOD_SET(a) op##= static_cast<const __T&>(b);            \
    return a;                                                                  \
  }
#define __TRIPOD_UNARY(kind, op)                          \
  kind __TRIPOD_V operator op(__TRIPOD_V a) {             \
    __TRIPOD_EACH __TRIPOD_SET(a) = op __TRIPOD_GET(a);   \
    return a;                                             \
  }
#define __TRIPOD_STEP(twice)                                      \
  __TRIPOD_ANY __TRIPOD_V operator twice(__TRIPOD_V& a, int) {    \
    const __TRIPOD_V before = a;                                  \
    twice a;                                                      \
    return before;                                                \
  }
// Vectors are equal if all their elements are.
#define __TRIPOD_RELATION(op, A, B, left, right)          \
  __TRIPOD_ANY bool operator op(A a, B b) {               \
    bool equal = true;                                    \
    __TRIPOD_EACH equal &= left == right;                 \
    return equal op true;                                 \
  }
#define __TRIPOD_RELATIONS(op)                                                                    \
  __TRIPOD_RELATION(op, const __TRIPOD_V&, __TRIPOD_SAME, __TRIPOD_GET(a), __TRIPOD_GET(b))       \
  __TRIPOD_RELATION(op, const __TRIPOD_V&, __TRIPOD_SCALAR, __TRIPOD_GET(a),                      \
                    static_cast<const __T&>(b))                                                   \
  __TRIPOD_RELATION(op, __TRIPOD_SCALAR, const __TRIPOD_V&, static_cast<const __T&>(a),           \
                    __TRIPOD_GET(b))

__TRIPOD_ARITHMETIC(+)
__TRIPOD_ARITHMETIC(-)
__TRIPOD_ARITHMETIC(*)
__TRIPOD_ARITHMETIC(/)
__TRIPOD_BINARY(__TRIPOD_INTEGER, %)
__TRIPOD_BINARY(__TRIPOD_INTEGER, &)
__TRIPOD_BINARY(__TRIPOD_INTEGER, |)
__TRIPOD_BINARY(__TRIPOD_INTEGER, ^)
__TRIPOD_BINARY(__TRIPOD_INTEGER, <<)
__TRIPOD_BINARY(__TRIPOD_INTEGER, >>)
__TRIPOD_UNARY(__TRIPOD_SIGNED, -)
__TRIPOD_UNARY(__TRIPOD_INTEGER, ~)
__TRIPOD_STEP(++)
__TRIPOD_STEP(--)
__TRIPOD_RELATIONS(==)
__TRIPOD_RELATIONS(!=)

#undef __TRIPOD_RELATIONS
#undef __TRIPOD_RELATION
#undef __TRIPOD_STEP
#undef __TRIPOD_UNARY
#undef __TRIPOD_ARITHMETIC
#undef __TRIPOD_BINARY
#undef __TRIPOD_UNSIGNED
#undef __TRIPOD_GET
#undef __TRIPOD_SET
#undef __TRIPOD_EACH
#undef __TRIPOD_SCALAR
#undef __TRIPOD_SAME
#undef __TRIPOD_SIGNED
#undef __TRIPOD_INTEGER
#undef __TRIPOD_ONLY_IF
#undef __TRIPOD_ANY
#undef __TRIPOD_V
#undef __TRIPOD_PARAMETERS
