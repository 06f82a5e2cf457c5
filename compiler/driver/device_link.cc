// -fgpu-rdc: objects carry their device bitcode, which is linked when they are.

#include "compiler/driver/device_link.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "compiler/bundle/bytes.h"
#include "compiler/driver/fat_binary.h"
#include "compiler/ir/pipeline.h"
#include "compiler/targets/cpu/lower.h"

namespace tripod {
namespace {

// The last byte is the format's version.
constexpr std::string_view kMagic = "TRIPODD1";
constexpr llvm::StringRef kSection = ".llvm.offloading";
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

Status CollectModules(std::string_view section, llvm::StringRef file, DeviceCode& code) {
  for (size_t start = section.find(kMagic); start != std::string_view::npos;
       start = section.find(kMagic)) {
    FieldReader reader(section.substr(start + kMagic.size()));
    const std::string_view bitcode = reader.Bytes(reader.U64());
    if (reader.truncated())
      return Fail(Code::kInvalidImage, "the device code of {} is truncated", file.str());
    // An archive may be named twice.
    if (!std::ranges::contains(code.modules, bitcode)) code.modules.emplace_back(bitcode);
    section = reader.rest();
  }
  return {};
}

// What is not an object or archive, or is a damaged one, is left to the host's linker.
Status Collect(const llvm::object::Binary& binary, DeviceCode& code) {
  Status status;
  if (const auto* archive = llvm::dyn_cast<llvm::object::Archive>(&binary)) {
    llvm::Error error = llvm::Error::success();
    for (const llvm::object::Archive::Child& child : archive->children(error)) {
      const auto member = llvm::expectedToOptional(child.getAsBinary());
      if (member && status) status = Collect(**member, code);
    }
    llvm::consumeError(std::move(error));
  }
  const auto* object = llvm::dyn_cast<llvm::object::ObjectFile>(&binary);
  if (!object || !object->isRelocatableObject()) return status;

  for (const llvm::object::SectionRef& section : object->sections()) {
    if (!status || llvm::expectedToOptional(section.getName()) != kSection) continue;
    status = CollectModules(llvm::expectedToOptional(section.getContents()).value_or(""),
                            object->getFileName(), code);
  }
  for (const llvm::object::SymbolRef& symbol : object->symbols()) {
    const llvm::StringRef name = llvm::expectedToOptional(symbol.getName()).value_or("");
    const bool undefined = llvm::expectedToOptional(symbol.getFlags()).value_or(0) &
                           llvm::object::SymbolRef::SF_Undefined;
    if (undefined && (name.starts_with(kFatBinary) || name.starts_with(kHandle)))
      code.symbols.emplace(name);
  }
  return status;
}

Result<std::string> DefineSymbols(std::string_view bundle, const std::set<std::string>& symbols) {
  constexpr llvm::Align kPage = llvm::Align::Constant<4096>();
  const auto machine = CreateMachine(cpu::kTriple, "x86-64", "");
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

std::string WrapRelocatable(std::string_view bitcode) {
  std::string bytes(kMagic);
  AppendU64(bytes, bitcode.size());
  return bytes.append(bitcode);
}

Result<std::string> LinkDeviceCode(const Arguments& linker_arguments, const ImageOptions& options) {
  DeviceCode code;
  for (const std::string& path : InputsOf(linker_arguments)) {
    const auto file = llvm::expectedToOptional(llvm::object::createBinary(path));
    if (!file) continue;
    if (const Status collected = Collect(*file->getBinary(), code); !collected)
      return Propagate(collected);
  }
  if (code.symbols.empty() || code.modules.empty()) return "";
  return BuildFatBinary(code.modules, options).and_then([&](const std::string& bundle) {
    return DefineSymbols(bundle, code.symbols);
  });
}

}  // namespace tripod
