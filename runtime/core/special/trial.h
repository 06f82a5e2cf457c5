// Runs special and general code in turn, to see whether the special code is worth keeping.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_TRIAL_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_TRIAL_H_

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tripod {

enum class Verdict : uint8_t { kUntried, kKept, kDropped };

class Trial {
 public:
  struct Turn {
    bool is_special;
    bool is_timed;
  };

  [[nodiscard]] bool has_turns() const;
  Turn Take();

  // Gives kUntried until the last time is in.
  Verdict Add(bool is_special, double milliseconds);

 private:
  size_t taken_ = 0;
  std::vector<double> general_times_;
  std::vector<double> special_times_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_TRIAL_H_
