// Reads the device code of a built program.

#ifndef TRIPOD_COMPILER_TESTS_BUNDLES_H_
#define TRIPOD_COMPILER_TESTS_BUNDLES_H_

#include <llvm/Object/ObjectFile.h>

#include "compiler/bundle/offload_bundle.h"

namespace tripod {

// The entries last until `visit` returns.
inline void ForEachBundleEntry(const char* path,
                               llvm::function_ref<void(const BundleEntry&)> visit) {
  const auto program = llvm::cantFail(llvm::object::ObjectFile::createObjectFile(path));
  for (const llvm::object::SectionRef& section : program.getBinary()->sections()) {
    if (llvm::cantFail(section.getName()) != ".hip_fatbin") continue;
    const std::string_view bytes = llvm::cantFail(section.getContents());
    for (size_t page = 0; page < bytes.size(); page += 4096) {
      for (const BundleEntry& entry :
           ReadBundle(bytes.substr(page)).value_or(std::vector<BundleEntry>()))
        visit(entry);
    }
  }
}

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TESTS_BUNDLES_H_
