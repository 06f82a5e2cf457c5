// Reads the device code of a built program.

#ifndef TRIPOD_COMPILER_TESTS_BUNDLES_H_
#define TRIPOD_COMPILER_TESTS_BUNDLES_H_

#include <algorithm>
#include <functional>

#include "compiler/objects/embedded.h"
#include "support/file.h"

namespace tripod {

// The entries last until `visit` returns.
inline void ForEachBundleEntry(const char* path,
                               const std::function<void(const BundleEntry&)>& visit) {
  ForEachBundle(ReadFile(path).value(), path, [&](const Bundle& bundle) {
    std::ranges::for_each(bundle.entries, visit);
    return Status();
  }).value();
}

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TESTS_BUNDLES_H_
