// Which values of a kernel come straight from its packed arguments.

#ifndef TRIPOD_COMPILER_ANALYSIS_PACKED_ARGUMENTS_H_
#define TRIPOD_COMPILER_ANALYSIS_PACKED_ARGUMENTS_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/ir/forward.h"
#include "formats/manifest.h"

namespace tripod {

class PackedArguments {
 public:
  explicit PackedArguments(const llvm::Function& kernel);

  // Where `value` lies among them, if it is a scalar parameter, or a load from a fixed place in a
  // parameter that is a structure.
  [[nodiscard]] std::optional<uint32_t> OffsetOf(const llvm::Value* value) const;

  // Each value of the kernel that has such an offset.
  [[nodiscard]] std::vector<std::pair<llvm::Value*, uint32_t>> Values(llvm::Function& kernel) const;

  [[nodiscard]] const std::vector<ParameterInfo>& parameters() const { return parameters_; }

 private:
  std::vector<ParameterInfo> parameters_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_PACKED_ARGUMENTS_H_
