// A program's code on an NVIDIA GPU. The driver compiles the PTX, and keeps a cache of its own.

#include "runtime/backends/nvidia/module.h"

#include <bit>
#include <cstdlib>

#include "support/once_map.h"

namespace tripod::nvidia {
namespace {

std::string CommentsOf(std::string_view ptx) {
  std::string comments;
  for (size_t start = 0; (start = ptx.find("// Tripod: ", start)) != std::string_view::npos;
       ++start)
    comments += ptx.substr(start, ptx.find('\n', start) + 1 - start);
  return comments;
}

// That which follows `start`, or zero.
uint32_t NumberIn(const std::string& comments, std::string_view start) {
  const size_t found = comments.find(start);
  return found == std::string::npos ? 0
                                    : std::strtoul(&comments[found + start.size()], nullptr, 10);
}

class Module final : public backend::Module {
 public:
  Module(Context& context, const backend::DeviceInfo& device, const backend::CodeSource& source,
         std::string target)
      : context_(context), device_(device), source_(source), target_(std::move(target)) {}

  // In HIP any kernel can have a block of 1,024 threads. One that has too many registers for its
  // block is loaded again with fewer, unless it has variables, of which there would then be two.
  Result<const backend::Kernel*> GetKernel(const KernelInfo& info,
                                           const backend::Extent& block) override {
    constexpr uint32_t kRegisters = 65536;
    constexpr uint32_t kThreadsAtOnce = 128;
    constexpr uint32_t kRegistersAtOnce = 8;
    const uint32_t threads = block[0] * block[1] * block[2];
    return LoadKernel(info, kAnyRegisters)
        .and_then([&](const backend::Kernel* kernel) -> Result<const backend::Kernel*> {
          if (threads <= kernel->max_threads || threads > info.max_threads ||
              info.group != kNoGroup)
            return kernel;
          return LoadKernel(info, kRegisters / ((threads + kThreadsAtOnce - 1) & -kThreadsAtOnce) &
                                      -kRegistersAtOnce);
        });
  }

  // Once code that calls the driver's malloc is loaded, the heap's size can no longer be set.
  bool LoadAhead(const KernelInfo& info, backend::Compiler compiler) override {
    std::optional<std::string> ptx = source_.Find(UnitOf(info));
    if (!ptx && compiler == backend::Compiler::kAllowed) {
      if (Result<std::string> compiled = source_.Get(UnitOf(info))) ptx = *std::move(compiled);
    }
    return ptx && !ptx->contains(".extern .func") && LoadKernel(info, kAnyRegisters, &*ptx);
  }

  [[nodiscard]] std::optional<Unit> UnitToSpecialize(const KernelInfo& info) const override {
    return info.group == kNoGroup ? std::optional(UnitOf(info)) : std::nullopt;
  }

  Result<const backend::Kernel*> LoadSpecial(const KernelInfo& info, const Unit& unit,
                                             const std::string& code) override {
    const std::string comments = code.substr(0, code.find('\0'));
    const std::string cubin = code.substr(comments.size() + 1);
    return special_kernels_.Get(unit.Key(), [&] {
      return modules_
          .Get({unit.Key(), kAnyRegisters},
               [&] { return LoadImage(cubin, comments, kAnyRegisters); })
          .and_then([&](const Loaded* module) { return FindKernel(*module, info); });
    });
  }

  Result<void*> GetVariable(const VariableInfo& variable) override {
    CUdeviceptr address = 0;
    return Load({.target = target_, .group = variable.group})
        .and_then([&](const Loaded* module) {
          return context_.Run("finding the variable", [&] {
            return Cuda().cuModuleGetGlobal(&address, nullptr, module->handle.get(),
                                            PtxName(variable.name).c_str());
          });
        })
        .transform([&] { return std::bit_cast<void*>(address); });
  }

 private:
  static constexpr uint32_t kAnyRegisters = 0;

  // This fails after a fault or once the driver has shut down, which both free the code.
  struct Unload {
    void operator()(CUmodule module) const {
      std::ignore = context->Run("unloading", [&] { return Cuda().cuModuleUnload(module); });
    }
    Context* context;
  };

  struct Loaded {
    std::unique_ptr<CUmod_st, Unload> handle;
    std::string comments;  // The lines of the PTX that are for the runtime.
  };

  [[nodiscard]] Unit UnitOf(const KernelInfo& info) const {
    return {
        .target = target_, .kernel = info.group == kNoGroup ? info.name : "", .group = info.group};
  }

  Result<const backend::Kernel*> LoadKernel(const KernelInfo& info, uint32_t registers,
                                            const std::string* known_ptx = nullptr) {
    return kernels_.Get({&info, registers}, [&] {
      return Load(UnitOf(info), registers, known_ptx).and_then([&](const Loaded* module) {
        return FindKernel(*module, info);
      });
    });
  }

  Result<Kernel> FindKernel(const Loaded& module, const KernelInfo& info) {
    Kernel kernel;
    kernel.awaits_earlier_grid = module.comments.contains(kAwaitsEarlierGrid);
    kernel.may_await_host = module.comments.contains(kMayAwaitHost);
    kernel.moved_bytes = NumberIn(module.comments, MovedSharedComment(PtxName(info.name)));
    kernel.merged_blocks = NumberIn(module.comments, kMergedBlocks);
    return context_.Within([&] {
      return Check(Cuda().cuModuleGetFunction(&kernel.function, module.handle.get(),
                                              PtxName(info.name).c_str()),
                   "finding the kernel")
          .and_then([&] { return Describe(kernel); })
          .transform([&] { return kernel; });
    });
  }

  Result<const Loaded*> Load(const Unit& unit, uint32_t registers = kAnyRegisters,
                             const std::string* known_ptx = nullptr) {
    const auto load = [&](const std::string& ptx) {
      return LoadImage(ptx, CommentsOf(ptx), registers);
    };
    return modules_.Get({unit.Key(), registers}, [&] {
      return known_ptx ? load(*known_ptx) : source_.Get(unit).and_then(load);
    });
  }

  Result<Loaded> LoadImage(const std::string& image, std::string comments, uint32_t registers) {
    std::array<char, 2048> log = {};
    std::array options = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
                          CU_JIT_MAX_REGISTERS};
    std::array<void*, 3> values = {log.data(), std::bit_cast<void*>(log.size() - 1),
                                   std::bit_cast<void*>(size_t{registers})};
    CUmodule module = nullptr;
    const Status loaded = context_.Run("loading PTX", [&] {
      return Cuda().cuModuleLoadDataEx(&module, image.c_str(),
                                       options.size() - (registers == kAnyRegisters ? 1 : 0),
                                       options.data(), values.data());
    });
    if (!loaded) return Fail(loaded.error().code, "{} {}", loaded.error().message, log.data());
    Loaded made = {{module, {&context_}}, std::move(comments)};
    return context_.Within([&] { return ConnectPrinting(module); }).transform([&] {
      return std::move(made);
    });
  }

  Status ConnectPrinting(CUmodule module) {
    CUdeviceptr variable = 0;
    if (Cuda().cuModuleGetGlobal(&variable, nullptr, module, kPrintChannelSymbol) ==
        CUDA_ERROR_NOT_FOUND)
      return {};
    return context_.OpenPrintChannel().and_then([&](const PrintChannel& channel) {
      return context_.Write(variable, &channel, sizeof(channel));
    });
  }

  Status Describe(Kernel& kernel) const {
    for (const auto& [attribute, field] :
         {std::pair(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, &kernel.max_threads),
          std::pair(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, &kernel.shared_bytes),
          std::pair(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, &kernel.private_bytes),
          std::pair(CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, &kernel.constant_bytes),
          std::pair(CU_FUNC_ATTRIBUTE_NUM_REGS, &kernel.registers)}) {
      int value = 0;
      const Status read = Check(Cuda().cuFuncGetAttribute(&value, attribute, kernel.function),
                                "describing the kernel");
      if (!read) return Propagate(read);
      *field = value;
    }
    // CUDA wants to be asked for more than 48 KiB, and HIP does not.
    const int dynamic_bytes =
        device_.shared_bytes_per_block - static_cast<int>(kernel.shared_bytes);
    kernel.shared_bytes += kernel.moved_bytes;
    return Check(
        Cuda().cuFuncSetAttribute(kernel.function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                  dynamic_bytes),
        "allowing all shared memory");
  }

  Context& context_;
  const backend::DeviceInfo& device_;
  const backend::CodeSource& source_;
  std::string target_;
  // By Unit::Key() or by kernel, and then by the limit on registers.
  OnceMap<std::pair<std::string, uint32_t>, Loaded> modules_;
  OnceMap<std::pair<const KernelInfo*, uint32_t>, Kernel> kernels_;
  OnceMap<std::string, Kernel> special_kernels_;  // By Unit::Key().
};

}  // namespace

std::unique_ptr<backend::Module> CreateModule(Context& context, const backend::DeviceInfo& device,
                                              const backend::CodeSource& source,
                                              std::span<const std::string> targets) {
  return std::make_unique<Module>(context, device, source, source.ChooseTarget(targets));
}

Result<std::string> Assemble(Context& context, std::string ptx) {
  std::string code = CommentsOf(ptx) + '\0';
  const Status assembled = context.Run("assembling PTX", [&] {
    CUlinkState link = nullptr;
    CUresult result = Cuda().cuLinkCreate(0, nullptr, nullptr, &link);
    if (result != CUDA_SUCCESS) return result;
    void* cubin = nullptr;
    size_t bytes = 0;
    result = Cuda().cuLinkAddData(link, CU_JIT_INPUT_PTX, ptx.data(), ptx.size() + 1, "kernel", 0,
                                  nullptr, nullptr);
    if (result == CUDA_SUCCESS) result = Cuda().cuLinkComplete(link, &cubin, &bytes);
    if (result == CUDA_SUCCESS) code.append(static_cast<const char*>(cubin), bytes);
    Cuda().cuLinkDestroy(link);
    return result;
  });
  return assembled.transform([&] { return std::move(code); });
}

}  // namespace tripod::nvidia
