// The files that the compiler carries with it.

#include "compiler/builtins/builtins.h"

#include <algorithm>

#include <functional>
#include "compiler/builtins/embedded.h"

namespace tripod {

std::span<const BundleEntry> Builtins() {
  static const std::vector<BundleEntry>& entries = *[] {
    auto* all = new auto(ReadLoadedBundle(TripodBuiltins()).value().entries);
    std::erase_if(*all, std::mem_fn(&BundleEntry::is_host));
    for (BundleEntry& entry : *all) entry.contents.remove_suffix(1);
    return all;
  }();
  return entries;
}

std::string_view FindBuiltin(std::string_view name) {
  const auto found = std::ranges::find(Builtins(), name, &BundleEntry::id);
  return found == Builtins().end() ? "" : found->contents;
}

}  // namespace tripod
