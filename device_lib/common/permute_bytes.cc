// __byte_perm.

extern "C" unsigned __tripod_permute_bytes(unsigned x, unsigned y, unsigned selector) {
  unsigned result = 0;
#pragma unroll
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned nibble = selector >> 4 * i;
    result |= (((nibble & 4) != 0 ? y : x) >> 8 * (nibble & 3) & 0xff) << 8 * i;
  }
  return result;
}
