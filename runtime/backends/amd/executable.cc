// A code object, loaded on a GPU.

#include "runtime/backends/amd/executable.h"

#include <algorithm>
#include <bit>

namespace tripod::amd {

Result<std::unique_ptr<Executable>> Executable::Load(const Agent& agent, std::string bytes,
                                                     bool native) {
  Result<CodeObject> object = ReadCodeObject(bytes);
  if (!object) return Propagate(object);
  auto executable = std::make_unique<Executable>(agent.handle, std::move(bytes));
  if (const Status frozen = executable->Freeze(); !frozen) return Propagate(frozen);
  for (Kernel& kernel : object->kernels) {
    const auto address =
        executable->AddressOf(kernel.descriptor, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT);
    if (!address) return Propagate(address);
    kernel.address = *address;
    kernel.native = native;
    executable->kernels_[kernel.name] = kernel;
  }
  return executable;
}

Executable::~Executable() {
  if (executable_.handle != 0) Hsa().hsa_executable_destroy(executable_);
  if (reader_.handle != 0) Hsa().hsa_code_object_reader_destroy(reader_);
}

Status Executable::Freeze() {
  hsa_status_t status =
      Hsa().hsa_code_object_reader_create_from_memory(bytes_.data(), bytes_.size(), &reader_);
  if (status == HSA_STATUS_SUCCESS)
    status = Hsa().hsa_executable_create_alt(
        HSA_PROFILE_FULL, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, nullptr, &executable_);
  if (status == HSA_STATUS_SUCCESS)
    status =
        Hsa().hsa_executable_load_agent_code_object(executable_, agent_, reader_, nullptr, nullptr);
  if (status == HSA_STATUS_SUCCESS) status = Hsa().hsa_executable_freeze(executable_, nullptr);
  return Check(status, "loading a code object").transform(ForeignWrites::Note);
}

Result<uint64_t> Executable::AddressOf(const std::string& name,
                                       hsa_executable_symbol_info_t kind) const {
  hsa_executable_symbol_t symbol = {};
  uint64_t address = 0;
  return Check(Hsa().hsa_executable_get_symbol_by_name(executable_, name.c_str(), &agent_, &symbol),
               name.c_str())
      .and_then([&] {
        return Check(Hsa().hsa_executable_symbol_get_info(symbol, kind, &address), name.c_str());
      })
      .transform([&] { return address; });
}

Result<const Kernel*> Executable::FindKernel(const std::string& name) const {
  const auto found = kernels_.find(name);
  if (found == kernels_.end())
    return Fail(Code::kInvalidFunction, "the code object has no kernel {}", name);
  if (std::ranges::contains(found->second.hidden, Hidden::kPrintBuffer, &HiddenArgument::kind))
    return Fail(Code::kNotSupported,
                "it uses buffered printf: rebuild it without -mprintf-kind=buffered");
  return &found->second;
}

Result<void*> Executable::FindVariable(const std::string& name) const {
  return AddressOf(name, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS)
      .transform([](uint64_t address) { return std::bit_cast<void*>(address); });
}

}  // namespace tripod::amd
