// Where a kernel's special code comes from: the cache, or the compiler and the device's driver.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_VARIANT_SOURCE_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_VARIANT_SOURCE_H_

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "runtime/core/device.h"
#include "runtime/core/fat_binary.h"

namespace tripod {

// Any thread may call.
class VariantSource {
 public:
  // `binary` has a portable image. It stays until Close.
  VariantSource(Device& device, const FatBinary& binary, std::weak_ptr<backend::Module> module,
                KernelInfo kernel, Unit unit);

  // Waits for no compiler and no loader. Whatever needs the image fails from now on.
  void Close();

  [[nodiscard]] Device& device() const { return device_; }
  // Names this kernel on this device in the cache.
  [[nodiscard]] const std::string& key() const { return key_; }

  Result<KernelSurvey> Survey();
  [[nodiscard]] std::optional<std::string> Find(const LaunchFacts& facts) const;
  Result<std::string> Compile(const LaunchFacts& facts);
  // May wait for the device. The kernel lives as long as the general one.
  Result<const backend::Kernel*> Load(const LaunchFacts& facts, const std::string& code);

 private:
  template <typename Outcome>
  Result<Outcome> AskCompiler(Result<Outcome> (&ask)(const PortableImage&, const Unit&),
                              const Unit& unit);

  Device& device_;
  const std::weak_ptr<backend::Module> module_;
  const Unit unit_;
  const std::string key_;
  const KernelInfo kernel_;
  std::mutex mutex_;  // Guards the image, and is held while that is copied.
  const PortableImage* image_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_VARIANT_SOURCE_H_
