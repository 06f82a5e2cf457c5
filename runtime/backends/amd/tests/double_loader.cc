// The double's loader. It checks a code object's target, and finds its symbols and descriptors.

#include <elf.h>

#include <bit>
#include <span>
#include <string_view>

#include "runtime/backends/amd/tests/double_state.h"

namespace tripod::hsa_double {
namespace {

struct Executable {
  bool frozen = false;
  char* image = nullptr;
  std::map<std::string, uint64_t> symbols;
};

template <typename T>
std::span<const T> Table(std::string_view file, size_t offset, size_t count) {
  return {reinterpret_cast<const T*>(file.substr(offset).data()), count};
}

// The numbers are those of LLVM's AMDGPU guide.
bool Suits(uint32_t flags, std::string_view gpu) {
  const std::map<uint32_t, std::string_view> machines = {
      {0x3f, "gfx90a"},  {0x41, "gfx1100"}, {0x4c, "gfx942"},  {0x4e, "gfx1201"}, {0x4f, "gfx950"},
      {0x43, "gfx1150"}, {0x4a, "gfx1151"}, {0x48, "gfx1200"}, {0x54, "gfx11"},   {0x59, "gfx12"}};
  const auto agrees = [&](uint32_t setting, const std::string& feature) {
    return setting < 2 || gpu.contains(feature + (setting == 3 ? '+' : '-'));
  };
  return machines.contains(flags & 0xff) && gpu.starts_with(machines.at(flags & 0xff)) &&
         agrees(flags >> 8 & 3, "xnack") && agrees(flags >> 10 & 3, "sramecc");
}

void ReadSymbols(Executable& executable, std::string_view file, uint64_t agent) {
  const Elf64_Ehdr& header = Table<Elf64_Ehdr>(file, 0, 1)[0];
  const auto sections = Table<Elf64_Shdr>(file, header.e_shoff, header.e_shnum);
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type != SHT_DYNSYM) continue;
    for (const Elf64_Sym& symbol :
         Table<Elf64_Sym>(file, section.sh_offset, section.sh_size / sizeof(Elf64_Sym))
             .subspan(1)) {
      const std::string name = &file[sections[section.sh_link].sh_offset + symbol.st_name];
      EXPECT_NE(symbol.st_shndx, SHN_UNDEF) << name;
      const char* address = executable.image + symbol.st_value;
      executable.symbols[name] = std::bit_cast<uint64_t>(address);
      if (!name.ends_with(".kd")) continue;
      const auto* words = reinterpret_cast<const uint32_t*>(Reach(agent, address, 64));
      TheState().kernels[executable.symbols[name]] = {name.substr(0, name.size() - 3), agent,
                                                      words[0], words[1], words[2]};
    }
  }
}

}  // namespace

TRIPOD_HSA hsa_status_t hsa_code_object_reader_create_from_memory(
    const void* code_object, size_t size, hsa_code_object_reader_t* code_object_reader) {
  const Call call(__func__);
  if (call.status == HSA_STATUS_SUCCESS)
    code_object_reader->handle =
        std::bit_cast<uint64_t>(new std::string_view(static_cast<const char*>(code_object), size));
  return call.status;
}

TRIPOD_HSA hsa_status_t
hsa_code_object_reader_destroy(hsa_code_object_reader_t code_object_reader) {
  delete std::bit_cast<std::string_view*>(code_object_reader.handle);
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_executable_create_alt(
    hsa_profile_t /*profile*/, hsa_default_float_rounding_mode_t /*default_float_rounding_mode*/,
    const char* /*options*/, hsa_executable_t* executable) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  executable->handle = std::bit_cast<uint64_t>(new Executable);
  ++TheState().census.executables;
  return HSA_STATUS_SUCCESS;
}

// Only its own agent may reach a code object's variables.
TRIPOD_HSA hsa_status_t hsa_executable_load_agent_code_object(
    hsa_executable_t executable, hsa_agent_t agent, hsa_code_object_reader_t code_object_reader,
    const char* /*options*/, hsa_loaded_code_object_t* /*loaded_code_object*/) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  Executable& loaded = *std::bit_cast<Executable*>(executable.handle);
  const std::string_view file = *std::bit_cast<std::string_view*>(code_object_reader.handle);
  const Elf64_Ehdr& header = Table<Elf64_Ehdr>(file, 0, 1)[0];
  EXPECT_TRUE(!loaded.frozen && header.e_type == ET_DYN);
  EXPECT_TRUE(Suits(header.e_flags, kGpus[agent.handle - kFirstGpu])) << std::hex << header.e_flags;
  const auto segments = Table<Elf64_Phdr>(file, header.e_phoff, header.e_phnum);
  size_t bytes = 0;
  for (const Elf64_Phdr& segment : segments)
    bytes = std::max(bytes, segment.p_vaddr + segment.p_memsz);
  loaded.image = AddRegion(bytes, (agent.handle * 16) + kCoarse);
  char* contents = Reach(agent.handle, loaded.image, bytes);
  std::memset(contents, 0, bytes);
  for (const Elf64_Phdr& segment : segments) {
    if (segment.p_type == PT_LOAD)
      file.copy(contents + segment.p_vaddr, segment.p_filesz, segment.p_offset);
  }
  ReadSymbols(loaded, file, agent.handle);
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_executable_freeze(hsa_executable_t executable,
                                              const char* /*options*/) {
  std::bit_cast<Executable*>(executable.handle)->frozen = true;
  return Call(__func__).status;
}

TRIPOD_HSA hsa_status_t hsa_executable_destroy(hsa_executable_t executable) {
  const Call call(__func__);
  const std::unique_ptr<Executable> loaded(std::bit_cast<Executable*>(executable.handle));
  for (const auto& [name, address] : loaded->symbols) TheState().kernels.erase(address);
  if (loaded->image) RemoveRegion(loaded->image);
  --TheState().census.executables;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t executable,
                                                          const char* symbol_name,
                                                          const hsa_agent_t* agent,
                                                          hsa_executable_symbol_t* symbol) {
  const Executable& loaded = *std::bit_cast<Executable*>(executable.handle);
  EXPECT_TRUE(loaded.frozen && agent);
  if (!loaded.symbols.contains(symbol_name)) return HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
  symbol->handle = loaded.symbols.at(symbol_name);
  return Call(__func__).status;
}

TRIPOD_HSA hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t executable_symbol,
                                                       hsa_executable_symbol_info_t attribute,
                                                       void* value) {
  const Call call(__func__);
  EXPECT_EQ(attribute, TheState().kernels.contains(executable_symbol.handle)
                           ? HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT
                           : HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS);
  *static_cast<uint64_t*>(value) = executable_symbol.handle;
  return call.status;
}

}  // namespace tripod::hsa_double
