// Reads code objects' metadata. LLVM's AMDGPU guide gives the keys.

#include "runtime/backends/amd/code_object.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include "runtime/backends/amd/comgr.h"

namespace tripod::amd {
namespace {

// In the order of Hidden.
constexpr auto kHiddenNames = std::to_array<std::string_view>(
    {"hidden_block_count_x", "hidden_block_count_y", "hidden_block_count_z", "hidden_group_size_x",
     "hidden_group_size_y", "hidden_group_size_z", "hidden_grid_dims", "hidden_dynamic_lds_size",
     "hidden_private_base", "hidden_shared_base", "hidden_queue_ptr", "hidden_hostcall_buffer",
     "hidden_multigrid_sync_arg", "hidden_heap_v1", "hidden_printf_buffer"});

// Calls one of the functions that give a text's size, with its null, and then the text.
std::string TextOf(int (*get)(Comgr::Handle, size_t*, char*), Comgr::Handle of) {
  size_t size = 0;
  if (get(of, &size, nullptr) != 0 || size == 0) return {};
  std::string text(size, '\0');
  get(of, &size, text.data());
  return text.substr(0, text.find('\0'));
}

// A node of metadata. One that is absent reads as empty.
class Node {
 public:
  template <typename Find>
  Node(const Comgr& comgr, Find find) : comgr_(comgr), present_(find(&handle_) == 0) {}
  Node(const Node&) = delete;
  ~Node() {
    if (present_) comgr_.destroy_metadata(handle_);
  }

  Node operator[](const char* key) const {
    return {comgr_,
            [&](auto* to) { return present_ ? comgr_.metadata_lookup(handle_, key, to) : 1; }};
  }
  [[nodiscard]] Node At(size_t index) const {
    return {comgr_, [&](auto* to) { return comgr_.index_list_metadata(handle_, index, to); }};
  }
  [[nodiscard]] size_t size() const {
    size_t count = 0;
    if (present_) comgr_.get_metadata_list_size(handle_, &count);
    return count;
  }
  [[nodiscard]] std::string Text() const {
    return present_ ? TextOf(comgr_.get_metadata_string, handle_) : "";
  }
  // A truth value is 0 or 1.
  [[nodiscard]] uint32_t Number() const {
    const std::string text = Text();
    uint32_t number = text == "true" ? 1 : 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
  }

 private:
  const Comgr& comgr_;
  Comgr::Handle handle_;
  bool present_;
};

Result<Kernel> ReadKernel(const Node& node) {
  Kernel kernel;
  kernel.max_threads = node[".max_flat_workgroup_size"].Number();
  kernel.shared_bytes = node[".group_segment_fixed_size"].Number();
  kernel.private_bytes = node[".private_segment_fixed_size"].Number();
  kernel.registers = node[".vgpr_count"].Number();
  kernel.name = node[".name"].Text();
  kernel.descriptor = node[".symbol"].Text();
  kernel.argument_bytes = node[".kernarg_segment_size"].Number();
  kernel.scalar_registers = node[".sgpr_count"].Number();
  kernel.wave_size = node[".wavefront_size"].Number();
  kernel.has_dynamic_stack = node[".uses_dynamic_stack"].Number() != 0;
  bool sound = kernel.wave_size == 32 || kernel.wave_size == 64;
  const Node arguments = node[".args"];
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Node argument = arguments.At(i);
    const ParameterInfo place = {.offset = argument[".offset"].Number(),
                                 .size = argument[".size"].Number()};
    const std::string kind = argument[".value_kind"].Text();
    sound &= uint64_t{place.offset} + place.size <= kernel.argument_bytes;
    if (const auto* known = std::ranges::find(kHiddenNames, kind); known != kHiddenNames.end()) {
      kernel.hidden.push_back({static_cast<Hidden>(known - kHiddenNames.begin()), place});
      sound &= place.size <= sizeof(uint64_t);
    } else if (!kind.starts_with("hidden_")) {
      sound &= kernel.parameters.empty() ||
               place.offset >= kernel.parameters.back().offset + kernel.parameters.back().size;
      kernel.parameters.push_back(place);
    }
  }
  if (!sound)
    return Fail(Code::kInvalidImage, "the metadata of the kernel {} is damaged", kernel.name);
  return kernel;
}

std::vector<VariableInfo> ReadVariables(const Comgr& comgr, Comgr::Handle data) {
  std::vector<VariableInfo> variables;
  auto visit = [&](Comgr::Handle symbol) {
    int type = 0;
    size_t length = 0;
    VariableInfo variable = {.group = 0};
    comgr.symbol_get_info(symbol, Comgr::kType, &type);
    comgr.symbol_get_info(symbol, Comgr::kSize, &variable.size);
    comgr.symbol_get_info(symbol, Comgr::kNameLength, &length);
    variable.name.resize(length);
    comgr.symbol_get_info(symbol, Comgr::kName, variable.name.data());
    if (type == Comgr::kObjectSymbol && !variable.name.ends_with(".kd"))
      variables.push_back(variable);
    return 0;
  };
  comgr.iterate_symbols(
      data,
      [](Comgr::Handle symbol, void* self) {
        return (*static_cast<decltype(visit)*>(self))(symbol);
      },
      &visit);
  return variables;
}

Result<CodeObject> Read(const Comgr& comgr, Comgr::Handle data) {
  const Node root(comgr, [&](auto* to) { return comgr.get_data_metadata(data, to); });
  if (root["amdhsa.version"].size() == 0)
    return Fail(Code::kInvalidImage, "comgr does not read it as a code object of version 4 to 6");
  // comgr's own answer is empty for a processor that is newer than it is.
  CodeObject object = {.target = root["amdhsa.target"].Text()};
  const Node kernels = root["amdhsa.kernels"];
  for (size_t i = 0; i < kernels.size(); ++i) {
    Result<Kernel> kernel = ReadKernel(kernels.At(i));
    if (!kernel) return Propagate(kernel);
    object.kernels.push_back(*std::move(kernel));
  }
  object.variables = ReadVariables(comgr, data);
  return object;
}

}  // namespace

Result<CodeObject> ReadCodeObject(std::string_view bytes) {
  return Comgr::Get().and_then([&](const Comgr* comgr) -> Result<CodeObject> {
    Comgr::Handle data;
    if (comgr->create_data(Comgr::kExecutable, &data) != 0)
      return Fail(Code::kOutOfMemory, "comgr failed");
    comgr->set_data(data, bytes.size(), bytes.data());
    Result<CodeObject> object = Read(*comgr, data);
    comgr->release_data(data);
    return object;
  });
}

// A bundle's id names the target. A code object by itself has to be asked.
Result<std::string_view> ChooseCodeObject(std::span<const BundleEntry> entries,
                                          const AmdTarget& device) {
  std::vector<std::string> targets;
  std::string held;
  for (const BundleEntry& entry : entries) {
    std::string id(entry.id);
    if (!id.contains("gfx")) {
      const Result<CodeObject> object = ReadCodeObject(entry.contents);
      if (!object) return Propagate(object);
      id = object->target;
    }
    id.erase(0, id.find("gfx"));
    targets.push_back(AmdTarget::Parse(id).transform(&AmdTarget::Name).value_or(id));
    held += (held.empty() ? "" : ", ") + id;
  }
  for (const std::string& usable : device.Usable()) {
    if (const auto found = std::ranges::find(targets, usable); found != targets.end())
      return entries[found - targets.begin()].contents;
  }
  return Fail(
      Code::kNoBinary,
      "the binary holds code only for [{}], and the GPU is {}: rebuild it with Tripod's hipcc",
      held, device.Name());
}

}  // namespace tripod::amd
