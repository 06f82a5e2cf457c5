// A program's code on the CPU.

#include "runtime/backends/cpu/module.h"

#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <set>

#include "device_lib/targets/cpu_sites.h"
#include "runtime/check/checks.h"
#include "support/file.h"
#include "support/once_map.h"

namespace tripod::cpu {
namespace {

using Library = std::unique_ptr<void, decltype([](void* handle) { dlclose(handle); })>;

// The loader tells libraries apart by path, and descriptors are reused, so each path spells out a
// serial number in components that lead nowhere. A debugger can open it too, as it has no `self`.
std::string UniquePath(int descriptor) {
  // It starts at its own address, since another installation's runtime may be in the process too.
  static std::atomic<uint64_t> serial = reinterpret_cast<uintptr_t>(&serial) << 16;
  std::string path =
      std::format("/proc/{}/fd/", std::filesystem::read_symlink("/proc/self").string());
  for (uint64_t bits = ++serial; bits != 0; bits /= 2) path += bits % 2 != 0 ? "./" : "/";
  return path + std::to_string(descriptor);
}

Result<Library> LoadLibrary(std::string_view code) {
  const int file = memfd_create("tripod-kernel", MFD_CLOEXEC);
  if (file < 0) return Fail(Code::kOperatingSystem, "memfd_create: {}", std::strerror(errno));
  const std::string path = UniquePath(file);
  Result<Library> library = WriteFile(path, code).and_then([&]() -> Result<Library> {
    if (void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) return Library(handle);
    return Fail(Code::kLoadFailed, "{}", dlerror());
  });
  close(file);
  return library;
}

Result<void*> FindSymbol(void* library, const std::string& name) {
  if (void* symbol = dlsym(library, name.c_str())) return symbol;
  return Fail(Code::kInvalidImage, "the compiled code lacks {}", name);
}

class Module final : public backend::Module {
 public:
  Module(const backend::CodeSource& source, std::string target, uint32_t warp_size)
      : source_(source), target_(std::move(target)), warp_size_(warp_size) {}

  Result<const backend::Kernel*> GetKernel(const KernelInfo& info,
                                           const backend::Extent& block) override {
    return by_shape_.Get({&info, block}, [&] { return LoadKernel(info, UnitFor(info, block)); })
        .transform([](const Kernel* const* kernel) -> const backend::Kernel* { return *kernel; });
  }

  // Code for a shape that is never launched would double the wait for the compiler.
  Result<const backend::Kernel*> GetOutline(const KernelInfo& info) override {
    Unit unit = UnitOf(info.name, kNoGroup);
    unit.row_lanes = warp_size_;
    if (!source_.IsPrecompiled(unit)) {
      unit.block = backend::kUsualBlock;
      unit.is_outline = true;
    }
    return LoadKernel(info, unit);
  }

  [[nodiscard]] std::optional<Unit> UnitToSpecialize(const KernelInfo& info) const override {
    const Unit unit = UnitOf(info.name, kNoGroup);
    return unit.observed != 0 ? std::nullopt : std::optional(unit);
  }

  Result<const backend::Kernel*> LoadSpecial(const KernelInfo& info, const Unit& unit,
                                             const std::string& code) override {
    return libraries_.Get(unit.Key(), [&] { return LoadLibrary(code); })
        .and_then([&](const Library*) { return LoadKernel(info, unit); });
  }

  Result<void*> GetVariable(const VariableInfo& variable) override {
    return FindState(variable.group, kStatePrefix + variable.name);
  }

 private:
  Unit UnitFor(const KernelInfo& info, const backend::Extent& block) {
    // Code for the exact shape is fastest, but a program that keeps changing shapes must not keep
    // waiting for the compiler.
    constexpr size_t kMostExactShapes = 4;
    const uint32_t row_lanes = RowLanes(block, warp_size_);
    Unit unit = UnitOf(info.name, kNoGroup);
    const auto general = GeneralRowLanes(warp_size_);
    unit.row_lanes =
        *std::ranges::find_if(general, [&](uint32_t lanes) { return lanes <= row_lanes; });
    if (source_.IsPrecompiled(unit)) return unit;
    const std::scoped_lock lock(mutex_);
    std::set<backend::Extent>& shapes = exact_shapes_[&info];
    if (shapes.size() < kMostExactShapes) shapes.insert(block);
    if (shapes.contains(block)) {
      unit.row_lanes = row_lanes;
      unit.block = block;
    }
    return unit;
  }

  [[nodiscard]] Unit UnitOf(const std::string& kernel, int group) const {
    return {.target = target_,
            .kernel = kernel,
            .group = group,
            .warp_size = warp_size_,
            .row_lanes = 1,
            .observed = check::Wanted()->observed()};
  }

  Result<void*> Load(const Unit& unit) {
    return libraries_.Get(unit.Key(), [&] { return source_.Get(unit).and_then(LoadLibrary); })
        .transform([](const Library* library) { return library->get(); });
  }

  Result<void*> FindState(int group, const std::string& name) {
    return Load(UnitOf("", group)).and_then([&](void* library) {
      return FindSymbol(library, name);
    });
  }

  Status ResolveImports(void* library, int group) {
    const Result<void*> table = FindSymbol(library, kImportsSymbol);
    if (!table) return Propagate(table);
    for (auto* entry = static_cast<Import*>(*table); entry->name && !entry->address; ++entry) {
      const Result<void*> address = FindState(group, entry->name);
      if (!address) return Propagate(address);
      entry->address = *address;
    }
    return {};
  }

  Result<const Kernel*> LoadKernel(const KernelInfo& info, const Unit& unit) {
    return kernels_.Get(unit.Key(), [&] { return MakeKernel(info, unit); });
  }

  Result<Kernel> MakeKernel(const KernelInfo& info, const Unit& unit) {
    const uint32_t* private_bytes = nullptr;
    return Load(unit)
        .and_then([&](void* library) {
          private_bytes = static_cast<const uint32_t*>(dlsym(library, kPrivateBytesSymbol));
          return ResolveImports(library, info.group).and_then([&] {
            return FindSymbol(library, kKernelSymbol);
          });
        })
        .transform([&](void* symbol) {
          const auto* descriptor = static_cast<const KernelDescriptor*>(symbol);
          return Kernel{{.shared_bytes = descriptor->shared_bytes,
                         .private_bytes = private_bytes ? *private_bytes : 0},
                        descriptor,
                        info.name.c_str(),
                        std::bind_front(&Module::LoadObserved, this, std::cref(info), unit)};
        });
  }

  const KernelDescriptor* LoadObserved(const KernelInfo& info, Unit unit) {
    unit.observed = kFaults;
    unit.facts.reset();
    const Result<const Kernel*> kernel = LoadKernel(info, unit);
    return kernel ? (*kernel)->descriptor : nullptr;
  }

  const backend::CodeSource& source_;
  // One target for all units, since they pass vectors to each other in its registers.
  std::string target_;
  uint32_t warp_size_;
  OnceMap<std::string, Library> libraries_;  // Both by Unit::Key().
  OnceMap<std::string, Kernel> kernels_;
  OnceMap<std::pair<const KernelInfo*, backend::Extent>, const Kernel*> by_shape_;
  std::mutex mutex_;  // Guards the rest.
  std::map<const KernelInfo*, std::set<backend::Extent>> exact_shapes_;
};

}  // namespace

std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source,
                                              std::span<const std::string> targets,
                                              uint32_t warp_size) {
  return std::make_unique<Module>(source, source.ChooseTarget(targets), warp_size);
}

}  // namespace tripod::cpu
