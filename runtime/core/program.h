// A bundle of device code, and what has been loaded from it on each device.

#ifndef TRIPOD_RUNTIME_CORE_PROGRAM_H_
#define TRIPOD_RUNTIME_CORE_PROGRAM_H_

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "runtime/core/backend/module.h"
#include "runtime/core/device.h"
#include "runtime/core/fat_binary.h"
#include "runtime/core/special/profile.h"

namespace tripod {

struct LoadedKernel {
  const KernelInfo* info = nullptr;
  const backend::Kernel* code = nullptr;  // The general code.
  KernelProfile* profile = nullptr;       // Null if there will be no other.
};

// Reads nothing until it is first used, since every program registers its bundles as it starts.
class Program {
 public:
  // `bundle` outlives the program.
  explicit Program(const void* bundle) : bundle_(bundle) {}
  explicit Program(std::string bundle) : bytes_(std::move(bundle)), bundle_(bytes_.data()) {}
  Program(const Program&) = delete;
  // Waits for the devices that have loaded any of it.
  ~Program();

  [[nodiscard]] const void* bundle() const { return bundle_; }

  // On any device.
  bool IsLoaded();

  Result<const Manifest*> GetManifest(Device& device);

  // Without a block, it gives only an outline.
  Result<LoadedKernel> GetKernel(Device& device, const std::string& name,
                                 const std::optional<backend::Extent>& block);
  void LoadAhead(Device& device, const std::string& kernel, backend::Compiler compiler);
  Result<std::span<std::byte>> GetVariable(Device& device, const std::string& name);

  // A __managed__ variable is a pointer in device code, which is set before any kernel reads it.
  void BindManaged(const std::string& name, void* address);

 private:
  struct Opened {
    const FatBinary* binary;
    std::shared_ptr<backend::Module> module;
  };

  Result<const FatBinary*> BinaryFor(Device& device);
  Result<Opened> Open(Device& device);
  KernelProfile* ProfileOf(Device& device, const Opened& opened, const KernelInfo& kernel);
  Status SetManaged(Device& device, const Opened& opened, int group);

  std::string bytes_;
  const void* bundle_;
  std::mutex mutex_;  // Guards the rest. It is not held while a kernel is compiled.
  // By back end and target.
  std::map<std::pair<std::string, std::string>, std::unique_ptr<FatBinary>> binaries_;
  std::map<std::string, void*> managed_;
  std::set<std::pair<uint64_t, int>> groups_set_;  // With the epoch of their device.
  // Likewise.
  std::map<std::pair<uint64_t, const KernelInfo*>, std::shared_ptr<KernelProfile>> profiles_;
  // The devices own the modules, and drop them when they are reset.
  std::map<Device*, std::weak_ptr<backend::Module>> modules_;
};

// A kernel of a program. It remembers its last use, so that launching it again is quick, even while
// another thread waits for the compiler.
class Function {
 public:
  Function(std::shared_ptr<Program> program, std::string name)
      : program_(std::move(program)), name_(std::move(name)) {}

  // Without a block, it gives only an outline.
  Result<LoadedKernel> Load(Device& device, const std::optional<backend::Extent>& block);

  void LoadAhead(Device& device, backend::Compiler compiler) {
    program_->LoadAhead(device, name_, compiler);
  }

  [[nodiscard]] const Program& program() const { return *program_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string Demangled() const;

  // What the program has asked for, which is only remembered, or -1.
  std::atomic<int> most_dynamic_bytes = -1;
  std::atomic<int> shared_carveout = -1;
  // The epoch of the last device on which the kernels that might follow it have been loaded.
  std::atomic<uint64_t> others_loaded = 0;

 private:
  struct Use {
    uint64_t device_epoch = 0;
    std::optional<backend::Extent> block;
    LoadedKernel kernel;
  };

  std::shared_ptr<Program> program_;
  std::string name_;
  std::mutex mutex_;  // Guards the rest.
  Use last_launch_;
  Use last_query_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_PROGRAM_H_
