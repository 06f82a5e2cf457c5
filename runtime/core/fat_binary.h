// What a bundle holds for one processor: an image, its precompiled code, or AMD's own code objects.

#ifndef TRIPOD_RUNTIME_CORE_FAT_BINARY_H_
#define TRIPOD_RUNTIME_CORE_FAT_BINARY_H_

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "runtime/core/backend/device.h"

namespace tripod {

class FatBinary final : public backend::CodeSource {
 public:
  // The bundle's stored bytes outlive the result.
  static Result<std::unique_ptr<FatBinary>> Open(const Bundle& bundle, backend::Device& device);

  [[nodiscard]] const Manifest& manifest() const;
  // Null if there is no such one.
  [[nodiscard]] const KernelInfo* FindKernel(std::string_view name) const;

  // Null if there is only precompiled or native code. The next call needs the image.
  [[nodiscard]] const PortableImage* portable() const { return portable_ ? &*portable_ : nullptr; }
  [[nodiscard]] std::string CacheKey(const Unit& unit) const;

  [[nodiscard]] std::string ChooseTarget(std::span<const std::string> usable) const override;
  [[nodiscard]] bool IsPrecompiled(const Unit& unit) const override {
    return FindPrecompiled(unit).has_value();
  }
  [[nodiscard]] bool IsOneObject(const std::string& target) const override;
  [[nodiscard]] std::optional<std::string> Find(const Unit& unit) const override;
  [[nodiscard]] Result<std::string> Get(const Unit& unit) const override;
  [[nodiscard]] std::span<const BundleEntry> native() const override { return native_; }

 private:
  // Takes the image and the precompiled code that have this tag.
  Status Read(const Bundle& bundle, std::string_view tag);
  Status ReadNative(const Bundle& bundle, backend::Device& device);
  [[nodiscard]] std::optional<std::string_view> FindPrecompiled(const Unit& unit) const;

  std::shared_ptr<const std::string> expanded_;
  std::optional<PortableImage> portable_;
  std::vector<PrecompiledCode> precompiled_;
  std::vector<BundleEntry> native_;
  std::optional<Manifest> native_manifest_;
  std::unordered_map<std::string_view, const KernelInfo*> kernels_;
  std::string contents_;  // For messages.
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_FAT_BINARY_H_
