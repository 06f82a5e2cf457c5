// A trace of kernels and copies, in the JSON that Perfetto opens.

#ifndef TRIPOD_RUNTIME_CORE_TRACER_H_
#define TRIPOD_RUNTIME_CORE_TRACER_H_

#include <deque>
#include <fstream>
#include <functional>
#include <map>

#include "runtime/core/device.h"

namespace tripod {

// Each piece of work lies between two timed signals. It is written once they have fired, and the
// rest when the process ends.
class Tracer {
 public:
  // Null unless TRIPOD_TRACE names a file.
  static Tracer* Get();

  // Calls `enqueue`, which adds the work called `name` to the stream's queue. For a kernel, `code`
  // says which of its variants runs.
  Status Trace(Stream& stream, std::string name, const std::function<Status()>& enqueue,
               const char* code = nullptr);

  // Writes an event of the calling thread's. `phase` and `id` are as the format has them.
  void TraceHost(char phase, std::string_view name, uint64_t id, const char* category = "roctx");

 private:
  using Signal = std::shared_ptr<backend::Signal>;
  struct Span {
    std::string name;
    const char* code;
    const Device* device;
    uint64_t stream;
    Signal start;
    Signal end;
  };
  // A signal and its time. It moves along, since a GPU gives a difference as a float.
  struct Anchor {
    Signal signal;
    double microseconds = 0;
  };

  explicit Tracer(const std::string& path);

  [[nodiscard]] double Microseconds() const;
  Status AddDevice(Device& device);
  void Write(const Span& span);
  void Finish();

  std::mutex mutex_;  // Guards the rest.
  std::ofstream file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::map<const Device*, Anchor> anchors_;
  std::deque<Span> pending_;
};

// Shows the compiler's work in the trace, if there is one, for as long as this lives.
class CompilerSpan {
 public:
  explicit CompilerSpan(std::string name) : name_(std::move(name)) { Mark('B'); }
  CompilerSpan(const CompilerSpan&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): the JSON library throws only for a type it lacks.
  ~CompilerSpan() { Mark('E'); }

 private:
  void Mark(char phase) const {
    if (Tracer* tracer = Tracer::Get()) tracer->TraceHost(phase, name_, 0, "compiler");
  }

  std::string name_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_TRACER_H_
