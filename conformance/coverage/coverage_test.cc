// Fails if the headers declare a device function that no conformance kernel calls. Portable images
// are not optimised, so they still hold every function that their kernels reach.

#include <clang-c/Index.h>
#include <gtest/gtest.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

#include <iterator>
#include <map>
#include <set>
#include <sstream>

#include "compiler/tests/bundles.h"
#include "formats/image.h"

namespace tripod {
namespace {

std::string Take(CXString text) {
  std::string copy = clang_getCString(text) ? clang_getCString(text) : "";
  clang_disposeString(text);
  return copy;
}

// A template's name with its class's, as in thread_block_tile::shfl, for any of its instances.
std::string NameOfInstance(const std::string& mangled) {
  llvm::ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(mangled.c_str()) || !demangler.isFunction()) return mangled;
  const auto own = [](char* text) {
    return std::string(std::unique_ptr<char, decltype(&free)>(text, free).get());
  };
  std::string context = own(demangler.getFunctionDeclContextName(nullptr, nullptr));
  std::string name = own(demangler.getFunctionBaseName(nullptr, nullptr));
  context = context.substr(0, context.find('<'));
  if (name.starts_with("operator ") && !name.starts_with("operator <")) name = "operator";
  return (context.contains("::") ? context.substr(context.rfind("::") + 2) : context) + "::" + name;
}

std::set<std::string> CalledByKernels() {
  std::set<std::string> called;
  for (const char* program : {"conformance/conformance", "conformance/math/math"}) {
    ForEachBundleEntry(program, [&](const BundleEntry& entry) {
      if (!TagOfImage(entry.id) || entry.contents.empty()) return;
      llvm::LLVMContext context;
      const auto module = llvm::cantFail(
          llvm::getLazyBitcodeModule({ReadPortableImage(entry.contents)->bitcode, ""}, context));
      for (const llvm::Function& function : *module) {
        called.insert(
            {llvm::demangle(function.getName()), NameOfInstance(function.getName().str())});
      }
    });
  }
  return called;
}

bool IsForTheDevice(CXCursor function) {
  const auto visit = [](CXCursor child, CXCursor, CXClientData) {
    return child.kind == CXCursor_CUDADeviceAttr ? CXChildVisit_Break : CXChildVisit_Continue;
  };
  return clang_visitChildren(function, visit, nullptr) != 0 &&
         clang_CXXMethod_isDefaulted(function) == 0;
}

// From the name to look for, to the declaration.
using Declared = std::map<std::string, std::string>;

CXChildVisitResult Collect(CXCursor cursor, CXCursor parent, CXClientData declared) {
  CXFile file = nullptr;
  clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, nullptr, nullptr, nullptr);
  if (!Take(clang_getFileName(file)).contains("/include/hip/")) return CXChildVisit_Continue;
  constexpr std::array kFunctions = {CXCursor_FunctionDecl, CXCursor_FunctionTemplate,
                                     CXCursor_CXXMethod, CXCursor_Constructor,
                                     CXCursor_ConversionFunction};
  if (!std::ranges::contains(kFunctions, cursor.kind)) return CXChildVisit_Recurse;

  std::string name = Take(clang_getCursorSpelling(cursor));
  // These are the headers' own helpers, and what only the compiler calls.
  if (name.starts_with("__tripod_") || name.starts_with("__cxa_") || !IsForTheDevice(cursor))
    return CXChildVisit_Continue;
  std::string key = llvm::demangle(Take(clang_Cursor_getMangling(cursor)));
  if (cursor.kind == CXCursor_FunctionTemplate || parent.kind == CXCursor_ClassTemplate) {
    if (name.starts_with("operator ")) name = "operator";
    if (!name.starts_with("operator")) name = name.substr(0, name.find('<'));
    const bool is_global =
        parent.kind == CXCursor_TranslationUnit || parent.kind == CXCursor_LinkageSpec;
    key = (is_global ? "" : Take(clang_getCursorSpelling(parent))) + "::" + name;
  }
  static_cast<Declared*>(declared)->emplace(key, Take(clang_getCursorDisplayName(cursor)));
  return CXChildVisit_Continue;
}

TEST(Coverage, EveryDeviceFunctionIsCalledByATest) {
  std::istringstream sysroot(std::getenv("SYSROOT_FLAGS"));
  const std::vector<std::string> flags(std::istream_iterator<std::string>(sysroot), {});
  std::vector arguments = {"-xhip",
                           "--offload-device-only",
                           "-nogpuinc",
                           "-nogpulib",
                           "--hip-version=7.1.0",
                           "-resource-dir=root/lib/clang/21",
                           "-isystem./root/include",
                           "-includehip/detail/prelude.h"};
  for (const std::string& flag : flags) arguments.push_back(flag.c_str());
  const std::unique_ptr<void, decltype(&clang_disposeIndex)> index(
      clang_createIndex(0, /*displayDiagnostics=*/1), clang_disposeIndex);
  CXTranslationUnit unit =
      clang_parseTranslationUnit(index.get(), "conformance/coverage/all_headers.hip",
                                 arguments.data(), arguments.size(), nullptr, 0, 0);
  ASSERT_TRUE(unit);
  ASSERT_EQ(clang_getNumDiagnostics(unit), 0U);
  Declared declared;
  clang_visitChildren(clang_getTranslationUnitCursor(unit), Collect, &declared);
  EXPECT_GT(declared.size(), 1000U);

  const std::set<std::string> called = CalledByKernels();
  for (const auto& [key, declaration] : declared)
    EXPECT_TRUE(called.contains(key)) << "no test calls " << declaration << ", known as " << key;
}

}  // namespace
}  // namespace tripod
