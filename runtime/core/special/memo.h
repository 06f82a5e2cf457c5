// What the cache remembers of a kernel's special code, from one run to the next.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_MEMO_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_MEMO_H_

#include <optional>
#include <string>
#include <vector>

#include "formats/launch_facts.h"

namespace tripod {

// How special code has fared against the general code.
enum class Verdict : uint8_t { kUntried, kKept, kDropped };

struct Memo {
  struct Entry {
    LaunchFacts facts;
    Verdict verdict = Verdict::kUntried;
  };

  static std::optional<Memo> Find(const std::string& key);
  void Store(const std::string& key) const;

  KernelSurvey survey;
  std::vector<Entry> entries;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_MEMO_H_
