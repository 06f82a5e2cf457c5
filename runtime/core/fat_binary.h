// The device code of one translation unit or device link, in every form that its bundle holds.

#ifndef TRIPOD_RUNTIME_CORE_FAT_BINARY_H_
#define TRIPOD_RUNTIME_CORE_FAT_BINARY_H_

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "runtime/core/backend/device.h"

namespace tripod {

class FatBinary final : public backend::CodeSource {
 public:
  // The bundle's stored bytes outlive the result.
  static Result<std::unique_ptr<FatBinary>> Open(const Bundle& bundle);

  // Native code has a manifest only once a device that runs it has read it.
  Status Introduce(backend::Device& device);
  [[nodiscard]] const Manifest& manifest() const;

  [[nodiscard]] std::string ChooseTarget(std::span<const std::string> usable) const override;
  [[nodiscard]] bool IsReady(const Unit& unit) const override {
    return FindReady(unit).has_value();
  }
  [[nodiscard]] std::optional<std::string> Find(const Unit& unit) const override;
  [[nodiscard]] Result<std::string> Get(const Unit& unit) const override;
  [[nodiscard]] std::span<const BundleEntry> native() const override { return native_; }

 private:
  [[nodiscard]] std::optional<std::string_view> FindReady(const Unit& unit) const;
  [[nodiscard]] std::string CacheKey(const Unit& unit) const;

  std::shared_ptr<const std::string> expanded_;
  std::optional<PortableImage> portable_;
  std::vector<ReadyCode> ready_;
  std::vector<BundleEntry> native_;
  std::optional<Manifest> native_manifest_;
  std::string contents_;  // For messages.
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_FAT_BINARY_H_
