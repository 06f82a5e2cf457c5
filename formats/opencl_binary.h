// An OpenCL program's binary: a bundle of its code and a description. See docs/formats.md.

#ifndef TRIPOD_FORMATS_OPENCL_BINARY_H_
#define TRIPOD_FORMATS_OPENCL_BINARY_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace tripod::opencl {

struct ArgumentInfo {
  enum Kind : uint8_t { kValue, kGlobal, kConstant, kLocal, kImage, kSampler };

  Kind kind = kValue;
  uint32_t size = 0;  // Of a value.
  // As the source has them.
  std::string name;
  std::string type;
  std::string base_type;
  std::string access;
  std::string qualifiers;
};

struct KernelDescription {
  std::string name;
  std::string attributes;
  std::array<uint32_t, 3> required_size = {};  // Of a work-group, or zeros.
  std::vector<ArgumentInfo> arguments;
};

struct Binary {
  // The values of cl_program_binary_type.
  enum Type : uint8_t { kObject = 1, kLibrary = 2, kExecutable = 4 };

  Type type = kObject;
  std::vector<KernelDescription> kernels;  // Of an executable.
  std::string code;                        // Its portable image, or else bitcode.
};

std::string WriteBinary(const Binary& binary);
Result<Binary> ReadBinary(std::string_view bytes);

}  // namespace tripod::opencl

#endif  // TRIPOD_FORMATS_OPENCL_BINARY_H_
