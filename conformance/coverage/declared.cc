// The device functions that the headers declare.

#include "conformance/coverage/declared.h"

#include <clang-c/Index.h>
#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace tripod::coverage {
namespace {

std::string Take(CXString text) {
  std::string copy = clang_getCString(text) ? clang_getCString(text) : "";
  clang_disposeString(text);
  return copy;
}

bool IsForTheDevice(CXCursor function) {
  const auto visit = [](CXCursor child, CXCursor, CXClientData) {
    return child.kind == CXCursor_CUDADeviceAttr ? CXChildVisit_Break : CXChildVisit_Continue;
  };
  return clang_visitChildren(function, visit, nullptr) != 0 &&
         clang_CXXMethod_isDefaulted(function) == 0;
}

CXChildVisitResult Collect(CXCursor cursor, CXCursor parent, CXClientData declared) {
  constexpr std::string_view kFolder = "/include/hip/";
  CXFile file = nullptr;
  clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, nullptr, nullptr, nullptr);
  const std::string path = Take(clang_getFileName(file));
  if (!path.contains(kFolder)) return CXChildVisit_Continue;
  constexpr std::array kFunctions = {CXCursor_FunctionDecl, CXCursor_FunctionTemplate,
                                     CXCursor_CXXMethod, CXCursor_Constructor,
                                     CXCursor_ConversionFunction};
  if (!std::ranges::contains(kFunctions, cursor.kind)) return CXChildVisit_Recurse;

  std::string name = Take(clang_getCursorSpelling(cursor));
  // These are the headers' own helpers, and what only the compiler calls.
  if (name.starts_with("__tripod_") || name.starts_with("__cxa_") || !IsForTheDevice(cursor))
    return CXChildVisit_Continue;
  std::string key = llvm::demangle(Take(clang_Cursor_getMangling(cursor)));
  if (name.starts_with("operator ")) name = "operator";
  if (!name.starts_with("operator")) name = name.substr(0, name.find('<'));
  const bool is_global =
      parent.kind == CXCursor_TranslationUnit || parent.kind == CXCursor_LinkageSpec;
  const std::string scope = is_global ? "" : Take(clang_getCursorSpelling(parent));
  if (cursor.kind == CXCursor_FunctionTemplate || parent.kind == CXCursor_ClassTemplate)
    key = scope + "::" + name;
  Declaration& entry = (*static_cast<Declared*>(declared))[key];
  entry.name = is_global ? name : scope + "::" + name;
  entry.header = path.substr(path.rfind(kFolder) + kFolder.size());
  entry.overloads.emplace(Take(clang_getCursorUSR(cursor)),
                          Take(clang_getCursorDisplayName(cursor)));
  return CXChildVisit_Continue;
}

}  // namespace

Declared ReadHeaders() {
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
  if (!unit || clang_getNumDiagnostics(unit) != 0)
    throw std::runtime_error("the headers do not compile");
  Declared declared;
  clang_visitChildren(clang_getTranslationUnitCursor(unit), Collect, &declared);
  return declared;
}

}  // namespace tripod::coverage
