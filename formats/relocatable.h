// Clang's device bitcode in an object's offloading section, where a relocatable link may join
// several modules.

#ifndef TRIPOD_FORMATS_RELOCATABLE_H_
#define TRIPOD_FORMATS_RELOCATABLE_H_

#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace tripod {

inline constexpr std::string_view kRelocatableSection = ".llvm.offloading";
inline constexpr std::string_view kRelocatableId = "hip-amdgcn-amd-amdhsa--relocatable";

std::string WrapRelocatable(std::string_view bitcode);

// The modules point into `section`. What other compilers put there is passed over.
Result<std::vector<std::string_view>> ReadRelocatables(std::string_view section);

}  // namespace tripod

#endif  // TRIPOD_FORMATS_RELOCATABLE_H_
