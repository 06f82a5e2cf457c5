// What the cache remembers of a kernel's special code, from one run to the next.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_MEMO_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_MEMO_H_

#include <optional>
#include <string>
#include <vector>

#include "formats/launch_facts.h"
#include "runtime/core/special/trial.h"

namespace tripod {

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
