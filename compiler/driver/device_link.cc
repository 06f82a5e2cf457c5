// -fgpu-rdc: objects carry their device bitcode, which is linked when they are.

#include "compiler/driver/device_link.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "compiler/driver/fat_binary.h"
#include "compiler/driver/listings.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/objects/embedded.h"
#include "formats/relocatable.h"
#include "formats/unit.h"

namespace tripod {
namespace {

// Clang adds a suffix of each file's own to these.
constexpr llvm::StringRef kFatBinary = "__hip_fatbin";
constexpr llvm::StringRef kHandle = "__hip_gpubin_handle";

struct DeviceCode {
  std::vector<std::string> modules;
  std::set<std::string> symbols;
};

// The files that the linker will read, with each -l looked up as it does.
std::vector<std::string> InputsOf(const Arguments& arguments) {
  std::vector<std::filesystem::path> folders;
  for (const std::string& argument : arguments) {
    if (argument.starts_with("-L")) folders.emplace_back(argument.substr(2));
  }
  std::vector<std::string> inputs;
  bool prefers_shared = true;
  std::error_code absent;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    if (argument == "-Bstatic" || argument == "-static") prefers_shared = false;
    if (argument == "-Bdynamic") prefers_shared = true;
    if (!argument.starts_with('-') && (index == 0 || arguments[index - 1] != "-o"))
      inputs.push_back(argument);
    if (!argument.starts_with("-l")) continue;
    const std::string name = argument.substr(2);
    for (const std::filesystem::path& folder : folders) {
      if (prefers_shared && exists(folder / ("lib" + name + ".so"), absent)) break;
      const std::filesystem::path archive =
          folder / (name.starts_with(':') ? name.substr(1) : "lib" + name + ".a");
      if (!exists(archive, absent)) continue;
      inputs.push_back(archive);
      break;
    }
  }
  return inputs;
}

// What is not an object, or is a damaged one, is left to the host's linker.
Status Collect(std::string_view bytes, DeviceCode& code) {
  if (llvm::identify_magic(bytes) != llvm::file_magic::elf_relocatable) return {};
  const auto object =
      llvm::expectedToOptional(llvm::object::ObjectFile::createELFObjectFile({bytes, ""}));
  if (!object) return {};
  bool is_linked = false;
  bool awaits_link = false;
  for (const llvm::object::SymbolRef& symbol : (*object)->symbols()) {
    const llvm::StringRef name = llvm::expectedToOptional(symbol.getName()).value_or("");
    if (!name.starts_with(kFatBinary) && !name.starts_with(kHandle)) continue;
    const uint32_t flags = llvm::expectedToOptional(symbol.getFlags()).value_or(0);
    if ((flags & llvm::object::SymbolRef::SF_Undefined) != 0) {
      code.symbols.emplace(name);
      awaits_link = true;
    } else {
      is_linked |=
          name.starts_with(kFatBinary) && (flags & llvm::object::SymbolRef::SF_Global) != 0;
    }
  }
  // The output of `--hip-link -r` still has its inputs' bitcode.
  if (is_linked && !awaits_link) return {};
  return ForEachBundle(bytes, "", [&](const Bundle& bundle) {
    for (const auto& [id, bitcode] : bundle.entries) {
      // An archive may be named twice.
      if (id == kRelocatableId && !std::ranges::contains(code.modules, bitcode))
        code.modules.emplace_back(bitcode);
    }
    return Status();
  });
}

Result<std::string> DefineSymbols(std::string_view bundle, const std::set<std::string>& symbols) {
  constexpr llvm::Align kPage = llvm::Align::Constant<4096>();
  const auto machine = CreateMachine(kCpuTriple, "x86-64", "");
  llvm::LLVMContext context;
  llvm::Module module("device link", context);
  module.setTargetTriple(machine->getTargetTriple());
  module.setDataLayout(machine->createDataLayout());

  const auto define = [&](llvm::Constant* value, bool constant) {
    return new llvm::GlobalVariable(module, value->getType(), constant,
                                    llvm::GlobalValue::InternalLinkage, value);
  };
  llvm::GlobalVariable* fat_binary =
      define(llvm::ConstantDataArray::getString(context, bundle, false), true);
  fat_binary->setSection(".hip_fatbin");
  fat_binary->setAlignment(kPage);
  llvm::GlobalVariable* handle =
      define(llvm::ConstantPointerNull::get(llvm::PointerType::getUnqual(context)), false);
  for (const std::string& name : symbols) {
    llvm::GlobalAlias::create(llvm::GlobalValue::ExternalLinkage, name,
                              name.starts_with(kHandle) ? handle : fat_binary)
        ->setVisibility(llvm::GlobalValue::HiddenVisibility);
  }
  return GenerateCode(module, *machine, CodeForm::kObject);
}

}  // namespace

Result<std::string> LinkDeviceCode(const Arguments& linker_arguments, HipccOptions& options) {
  DeviceCode code;
  for (const std::string& path : InputsOf(linker_arguments)) {
    const auto file = llvm::MemoryBuffer::getFile(path, false, /*RequiresNullTerminator=*/false);
    if (!file) continue;
    const Status collected = ForEachMember(
        (*file)->getBuffer(), path, [&](std::string_view member) { return Collect(member, code); });
    if (!collected) return Fail(collected.error().code, "{}: {}", path, collected.error().message);
  }
  if (code.symbols.empty() || code.modules.empty()) return "";
  return ReadLabels(code.modules)
      .and_then([&](const auto& modules) {
        return SaveTemporaries(modules, options, options.output.empty() ? "a.out" : options.output)
            .and_then([&] { return BuildFatBinary(modules, options.image, options.warnings); });
      })
      .and_then([&](const std::string& bundle) { return DefineSymbols(bundle, code.symbols); });
}

}  // namespace tripod
