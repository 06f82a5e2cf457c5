// What code may be specialised on. The encodings are private to one build of Tripod.

#ifndef TRIPOD_FORMATS_LAUNCH_FACTS_H_
#define TRIPOD_FORMATS_LAUNCH_FACTS_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tripod {

// An integer or a pointer that a kernel reads from its packed arguments.
struct ArgumentField {
  uint32_t offset = 0;
  uint32_t size = 0;
  bool is_pointer = false;
  // Whether it reaches a divisor, or the amount of a shift. Hardware gives some result for any such
  // operand, and programs count on that, but the optimiser gives none for a constant out of range.
  bool divides = false;
  bool shifts = false;
};

// What the compiler has found out about a kernel.
struct KernelSurvey {
  std::vector<ArgumentField> fields;
  bool polls = false;  // So its blocks may wait for each other.
};

// What holds for each launch that special code serves.
struct LaunchFacts {
  struct Value {
    uint32_t offset = 0;
    uint32_t size = 0;
    uint64_t bits = 0;

    bool operator==(const Value&) const = default;
  };

  // It is not null. Pointers with different regions lead into different allocations.
  struct Pointer {
    static constexpr uint32_t kAnywhere = 0;

    uint32_t offset = 0;
    uint32_t alignment = 1;
    uint32_t region = kAnywhere;

    bool operator==(const Pointer&) const = default;
  };

  // A word that the argument at `pointer` points to, such as a texture's width.
  struct Pointee {
    uint32_t pointer = 0;
    uint32_t word = 0;  // Counted in fours of bytes.
    uint32_t bits = 0;

    bool operator==(const Pointee&) const = default;
  };

  bool operator==(const LaunchFacts&) const = default;

  std::array<uint32_t, 3> block = {};
  std::array<uint32_t, 3> grid = {};  // Zero stands for any size.
  std::vector<Value> values;
  std::vector<Pointer> pointers;
  std::vector<Pointee> pointees;  // Those of one pointer are together.
  // How many the device runs at once. Zero asks for every valid change, whether or not it pays.
  uint32_t resident_threads = 0;
};

// These are lines of text.
std::string Encode(const KernelSurvey& survey);
std::string Encode(const LaunchFacts& facts);
KernelSurvey DecodeSurvey(std::string_view text);
LaunchFacts DecodeFacts(std::string_view text);

}  // namespace tripod

#endif  // TRIPOD_FORMATS_LAUNCH_FACTS_H_
