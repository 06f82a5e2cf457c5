// Lowering, for whichever target a unit names.

#ifndef TRIPOD_COMPILER_TARGETS_TARGETS_H_
#define TRIPOD_COMPILER_TARGETS_TARGETS_H_

#include <string>
#include <string_view>

#include "compiler/targets/lowering.h"
#include "compiler/targets/open_image.h"
#include "formats/amd_target.h"
#include "formats/image.h"
#include "formats/unit.h"
#include "support/result.h"

namespace tripod {

// The pipeline for `unit`, whose target is valid. `module` may be lazily loaded.
std::unique_ptr<Lowering> CreateLowering(Context& context, llvm::Module& module, const Unit& unit);

// Returns the unit's code: PTX, a code object, or a shared object for the CPU. May run on many
// threads at once.
Result<std::string> LowerUnit(OpenImage& image, const Unit& unit);

// Returns the encoded KernelSurvey of the unit's kernel.
Result<std::string> SurveyUnit(OpenImage& image, const Unit& unit);

// Lowers all that `target` needs to run the image without the compiler, and returns it as
// PrecompiledCode. `processor` is the image's tag, if it has one.
Result<std::string> LowerAhead(const PortableImage& image, const std::string& target,
                               const AmdProcessor* processor = nullptr);

enum class Listing : bool { kIr, kAssembly };

// The same units as text, one after another.
Result<std::string> ListCode(const PortableImage& image, const std::string& target,
                             const AmdProcessor* processor, Listing kind);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TARGETS_TARGETS_H_
