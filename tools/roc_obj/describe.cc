// Any entry of a bundle as text.

#include "tools/roc_obj/describe.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/context.h"
#include "formats/image.h"
#include "tools/roc_obj/disassemble.h"

namespace tripod::roc_obj {
namespace {

Result<std::string> DescribeBitcode(std::string_view bitcode) {
  Context context;
  return context.Read(bitcode).transform([](const std::unique_ptr<llvm::Module>& module) {
    std::string text;
    llvm::raw_string_ostream(text) << *module;
    return text;
  });
}

std::string DescribeManifest(const Manifest& manifest) {
  std::string text;
  for (const KernelInfo& kernel : manifest.kernels) {
    text += std::format("; kernel {}: {} bytes of arguments, at most {} threads\n", kernel.name,
                        kernel.argument_bytes(), kernel.max_threads);
  }
  for (const VariableInfo& variable : manifest.variables)
    text += std::format("; variable {}: {} bytes\n", variable.name, variable.size);
  return text;
}

Result<std::string> DescribePrecompiledCode(const PrecompiledCode& precompiled) {
  if (!precompiled.code_object.empty())
    return Disassemble(precompiled.code_object, precompiled.target);
  std::string text;
  for (const auto& [key, code] : precompiled.units) {
    Result<std::string> unit = code.starts_with("\177ELF")
                                   ? Disassemble(code, precompiled.target)
                                   : std::string(code.substr(0, code.find('\0')));
    if (!unit) return unit;
    text += std::format("// {} for {}\n{}\n", key, precompiled.target, *unit);
  }
  return text;
}

}  // namespace

Result<std::string> Describe(std::string_view contents, std::string_view id) {
  if (IsPrecompiledCode(contents))
    return ReadPrecompiledCode(contents).and_then(DescribePrecompiledCode);
  if (TagOfImage(id)) {
    return ReadPortableImage(contents).and_then([](const PortableImage& image) {
      return DescribeBitcode(image.bitcode).transform([&](const std::string& module) {
        return DescribeManifest(image.manifest) + module;
      });
    });
  }
  if (llvm::identify_magic(contents) == llvm::file_magic::bitcode) return DescribeBitcode(contents);
  if (contents.starts_with("\177ELF")) return Disassemble(contents, id);
  return Fail(Code::kNotSupported, "it is neither machine code, PTX nor bitcode");
}

}  // namespace tripod::roc_obj
