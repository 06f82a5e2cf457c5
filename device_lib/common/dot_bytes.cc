// `sum` plus the products of four pairs of bytes, modulo 2^32.

extern "C" unsigned __tripod_dot_bytes(bool a_is_signed, unsigned a, bool b_is_signed, unsigned b,
                                       unsigned sum) {
  const auto byte = [](unsigned bits, bool is_signed) -> int {
    return is_signed ? static_cast<signed char>(bits) : static_cast<unsigned char>(bits);
  };
#pragma unroll
  for (unsigned shift = 0; shift < 32; shift += 8)
    sum += byte(a >> shift, a_is_signed) * byte(b >> shift, b_is_signed);
  return sum;
}
