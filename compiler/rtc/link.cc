// Links device code at run time.

#include "compiler/rtc/link.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <algorithm>

#include "compiler/driver/fat_binary.h"
#include "compiler/ir/context.h"
#include "compiler/objects/embedded.h"
#include "compiler/rtc/frontend.h"
#include "support/text.h"

namespace tripod::rtc {
namespace {

bool IsBitcode(std::string_view bytes) {
  return llvm::identify_magic(bytes) == llvm::file_magic::bitcode;
}

Result<std::string> Assemble(llvm::StringRef text) {
  text = WithoutByteOrderMark(text);
  llvm::LLVMContext context;
  llvm::SMDiagnostic problem;
  const auto module = llvm::parseAssemblyString(text.rtrim('\0').str(), problem, context);
  if (!module) {
    return Fail(Code::kInvalidImage, "it holds no device bitcode, and as LLVM's text, line {}: {}",
                problem.getLineNo(), problem.getMessage().str());
  }
  std::string problems;
  if (llvm::raw_string_ostream log(problems); llvm::verifyModule(*module, &log))
    return Fail(Code::kInvalidImage, "{}", problems);
  return WriteBitcode(*module);
}

Status CheckTarget(const std::string& bitcode) {
  Context context;
  return context.Read(bitcode, /*lazily=*/true).and_then([](const auto& module) -> Status {
    if (module->getTargetTriple().isAMDGCN()) return {};
    return Fail(Code::kInvalidImage, "it is for '{}', and not HIP's device code",
                module->getTargetTriple().str());
  });
}

Status AddModules(const File& file, std::vector<std::string>& modules) {
  std::vector<std::string> found;
  const Status searched = ForEachMember(file.bytes, file.name, [&](std::string_view member) {
    if (IsBitcode(member)) found.emplace_back(member);
    return ForEachBundle(member, file.name, [&](const Bundle& bundle) {
      for (const BundleEntry& entry : bundle.entries) {
        if (entry.is_host() || !IsBitcode(entry.contents)) continue;
        found.emplace_back(entry.contents);
      }
      return Status();
    });
  });
  if (!searched) return searched;
  if (found.empty()) {
    const Result<std::string> assembled = Assemble(file.bytes);
    if (!assembled) return Propagate(assembled);
    found.push_back(*assembled);
  }
  for (const std::string& module : found) {
    if (Status checked = CheckTarget(module); !checked) return checked;
    if (!std::ranges::contains(modules, module)) modules.push_back(module);
  }
  return {};
}

}  // namespace

Reply Link(const Request& request) {
  std::vector<std::string> modules;
  for (const File& file : request.files) {
    if (const Status added = AddModules(file, modules); !added)
      return {.log = std::format("{}: {}", file.name, added.error().message)};
  }
  if (modules.empty()) return {.log = "there is nothing to link"};
  std::vector<std::string> warnings;
  const Result<std::string> bundle = ReadLabels(modules).and_then(
      [&](const auto& labelled) { return BuildFatBinary(labelled, {}, warnings); });
  if (!bundle) return {.log = bundle.error().message};
  return {.outcome = Reply::kCode, .log = LogOf(warnings), .output = *bundle};
}

}  // namespace tripod::rtc
