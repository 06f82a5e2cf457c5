// A program's code on one device.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_MODULE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_MODULE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/manifest.h"
#include "formats/offload_bundle.h"
#include "formats/unit.h"
#include "support/result.h"

namespace tripod::backend {

using Extent = std::array<uint32_t, 3>;

// The shape most likely to be launched.
inline constexpr Extent kUsualBlock = {256, 1, 1};

// Where a module gets its units.
class CodeSource {
 public:
  virtual ~CodeSource() = default;

  // The first of `usable` that has precompiled code, or else the first of all.
  [[nodiscard]] virtual std::string ChooseTarget(std::span<const std::string> usable) const = 0;
  [[nodiscard]] virtual bool IsPrecompiled(const Unit& unit) const = 0;
  // Whether all of the target's general units have the same code.
  [[nodiscard]] virtual bool IsOneObject(const std::string& target) const = 0;

  // From precompiled code, else from the disk cache.
  [[nodiscard]] virtual std::optional<std::string> Find(const Unit& unit) const = 0;
  // From those, else from the compiler.
  [[nodiscard]] virtual Result<std::string> Get(const Unit& unit) const = 0;

  // The code objects of AMD's tool chain, if the source has those instead of units.
  [[nodiscard]] virtual std::span<const BundleEntry> native() const = 0;
};

// A back end extends this with what it needs to launch the kernel.
struct Kernel {
  uint32_t max_threads = kMaxBlockThreads;
  uint32_t shared_bytes = 0;  // Static.
  uint32_t private_bytes = 0;
  uint32_t constant_bytes = 0;
  uint32_t registers = 0;
  // It polls memory that the host might write. This is set only where loading waits for kernels.
  bool may_await_host = false;
};

enum class Compiler : bool { kAvoided, kAllowed };

// Loads units as they are needed. Any thread may call, and one that waits for the compiler holds
// up only those that need the same unit.
class Module {
 public:
  virtual ~Module() = default;

  // The kernel lives as long as the module, and may serve no block shape but `block`.
  virtual Result<const Kernel*> GetKernel(const KernelInfo& kernel, const Extent& block) = 0;

  // For its attributes, which do not depend on the block. It may not be launched.
  virtual Result<const Kernel*> GetOutline(const KernelInfo& kernel) {
    return GetKernel(kernel, kUsualBlock);
  }

  // Does what it can of a later GetKernel, and leaves any error to that call. Returns whether the
  // kernel is loaded.
  virtual bool LoadAhead(const KernelInfo& /*kernel*/, Compiler /*compiler*/) { return false; }

  // The unit from which the kernel's special code is made, with Unit::For. Nothing if it can have
  // none, as where it would get a second copy of its variables.
  [[nodiscard]] virtual std::optional<Unit> UnitToSpecialize(const KernelInfo& kernel) const = 0;
  // `code` is what Device::Assemble has made of such a unit. The general code is loaded, and the
  // source may be gone.
  virtual Result<const Kernel*> LoadSpecial(const KernelInfo& kernel, const Unit& unit,
                                            const std::string& code) = 0;

  virtual Result<void*> GetVariable(const VariableInfo& variable) = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_MODULE_H_
