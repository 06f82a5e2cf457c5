// The instructions of AMD's matrix cores, each with a kernel that applies it to a wave's registers.

#ifndef TRIPOD_CONFORMANCE_MATRIX_CORES_INSTRUCTIONS_H_
#define TRIPOD_CONFORMANCE_MATRIX_CORES_INSTRUCTIONS_H_

#include <cstdint>
#include <vector>

namespace tripod::conformance {

enum class Format : uint8_t { kFloat, kDouble, kHalf, kBfloat, kInt32, kInt8, kInt4 };

// These say where elements lie.
enum class Family : uint8_t { kCdna, kGfx11, kGfx12 };

struct Instruction {
  const char* name;
  const char* processors;
  Family family;
  int order;  // Of a result.
  int depth;
  int blocks;
  Format input;
  Format output;
  // Takes the addresses of A, B and C, which hold each lane's registers in turn.
  const void* kernel;
  // The modifiers that the kernel gives it.
  int cbsz = 0;
  int abid = 0;
  int blgp = 0;
  bool uses_high_halves = false;
  bool a_is_unsigned = false;
};

std::vector<Instruction> Instructions();

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_MATRIX_CORES_INSTRUCTIONS_H_
