// The work that a back end is given. Commands are valid and not empty.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_COMMANDS_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_COMMANDS_H_

#include <functional>
#include <memory>
#include <span>
#include <variant>

#include "runtime/core/backend/module.h"

namespace tripod::backend {

struct Launch;

// A program may queue many launches before their special code is ready. A back end that starts
// kernels from the host asks again when each one's turn has come.
class LateChoice {
 public:
  struct Answer {
    const Kernel* special = nullptr;
    std::function<void(double milliseconds)> report;  // If set, it wants the kernel's time.
  };

  virtual ~LateChoice() = default;
  virtual Answer ChooseAgain(const Launch& launch) = 0;
};

struct Launch {
  const Kernel* kernel;
  Extent grid;
  Extent block;
  uint32_t shared_bytes;                 // Dynamic.
  std::span<const std::byte> arguments;  // Packed. The back end copies them.
  std::span<const ParameterInfo> parameters;
  bool cooperative = false;  // All blocks run at once. They fit the device.
  std::shared_ptr<LateChoice> late_choice = nullptr;
};

// One end of a copy.
struct Region {
  // To a GPU's driver, the memory of a CPU device is pageable too.
  enum class Place : uint8_t { kAnywhere, kPageable, kPinned, kGpu };

  void* start = nullptr;
  size_t pitch = 0;
  size_t height = 0;  // Rows from one slice to the next.
  Place place = Place::kAnywhere;

  [[nodiscard]] bool pageable() const { return place == Place::kPageable; }
  [[nodiscard]] std::byte* Row(size_t row, size_t slice) const {
    return static_cast<std::byte*>(start) + (((slice * height) + row) * pitch);
  }
};

// `slices` of `rows` of `width` bytes.
struct Copy {
  Region to;
  Region from;
  size_t width = 0;
  size_t rows = 1;
  size_t slices = 1;

  [[nodiscard]] size_t bytes() const { return width * rows * slices; }
  [[nodiscard]] bool IsLinear() const { return rows == 1 && slices == 1; }
};

// `rows` of `count` values.
struct Fill {
  void* destination;
  uint32_t value;
  uint32_t value_bytes;  // 1, 2 or 4.
  size_t count;
  size_t rows = 1;
  size_t pitch = 0;
  bool on_gpu = false;
};

// Writes a word, or waits until its bits under `mask` compare with `value` as `kind` says.
struct WordOperation {
  enum Kind : uint8_t { kAtLeast, kEqual, kAnd, kNor, kWrite };

  Kind kind;
  bool wide;  // 64 bits, not 32.
  void* address;
  uint64_t value;
  uint64_t mask;
};

struct HostCall {
  void (*function)(void*);
  void* data;
};

// A call into the library that is made for the hardware, which is not written in HIP.
struct NativeCall {
  const char* name;
  // With NativeCalls::kOnWorkers, threads share these out. Zero is one piece, too brief to hand
  // over.
  uint64_t pieces;
  // Gets the driver's stream if there is one, and returns whether it has succeeded.
  std::function<bool(void* stream, uint64_t piece)> run;
};

using Command = std::variant<std::monostate, Launch, Copy, Fill, WordOperation, HostCall>;

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_COMMANDS_H_
