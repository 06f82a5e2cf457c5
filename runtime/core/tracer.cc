// A trace of kernels and copies. A device is shown as a process, and a stream as a thread.

#include "runtime/core/tracer.h"

#include <sys/syscall.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <cstring>

#include "support/environment.h"

namespace tripod {
namespace {

using nlohmann::json;

std::string Text(const json& event) {
  return event.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace

Tracer* Tracer::Get() {
  static Tracer* const kTracer = Environment("TRIPOD_TRACE").empty()
                                     ? nullptr
                                     : new Tracer(std::string(Environment("TRIPOD_TRACE")));
  return kTracer;
}

Tracer::Tracer(const std::string& path) : file_(path) {
  if (!file_)
    std::fprintf(stderr, "tripod: warning: cannot write the trace to %s: %s\n", path.c_str(),
                 std::strerror(errno));
  file_ << "[\n"
        << Text({{"ph", "M"}, {"name", "process_name"}, {"pid", 0}, {"args", {{"name", "host"}}}})
        << std::flush;
  // A child of fork has no devices, and the file is its parent's.
  static const pid_t kOwner = getpid();
  std::atexit([] {
    if (getpid() == kOwner) Get()->Finish();
  });
}

double Tracer::Microseconds() const {
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start_)
      .count();
}

void Tracer::TraceHost(char phase, std::string_view name, uint64_t id, const char* category) {
  json event = {{"ph", std::string(1, phase)}, {"name", name},        {"cat", category}, {"pid", 0},
                {"tid", syscall(SYS_gettid)},  {"ts", Microseconds()}};
  if (id != 0) event["id"] = id;
  const std::scoped_lock lock(mutex_);
  file_ << ",\n" << Text(event);
}

Status Tracer::AddDevice(Device& device) {
  return device.SideStream()
      .and_then([](const auto& side) { return side->queue().Record(/*timed=*/true); })
      .and_then([&](const Signal& signal) {
        return signal->Wait().transform([&] {
          const json name = {
              {"name", std::format("device {}: {}", device.ordinal(), device.info().name)}};
          file_ << ",\n"
                << Text({{"ph", "M"},
                         {"name", "process_name"},
                         {"pid", device.ordinal() + 1},
                         {"args", name}});
          anchors_[&device] = {signal, Microseconds()};
        });
      });
}

Status Tracer::Trace(Stream& stream, std::string name, const std::function<Status()>& enqueue,
                     const char* code) {
  std::unique_lock lock(mutex_);
  if (Status added = anchors_.contains(&stream.device()) ? Status() : AddDevice(stream.device());
      !added)
    return added;
  for (; !pending_.empty() && pending_.front().end->HasFired().value_or(true); pending_.pop_front())
    Write(pending_.front());
  lock.unlock();
  return stream.queue().Record(/*timed=*/true).and_then([&](const Signal& start) {
    return enqueue()
        .and_then([&] { return stream.queue().Record(/*timed=*/true); })
        .transform([&](const Signal& end) {
          lock.lock();
          pending_.push_back({std::move(name), code, &stream.device(), stream.id(), start, end});
        });
  });
}

// Work that a fault has ended has no times, and is left out.
void Tracer::Write(const Span& span) {
  Anchor& anchor = anchors_[span.device];
  if (!span.end->Wait()) return;
  const auto offset = span.start->Since(*anchor.signal);
  const auto length = span.end->Since(*span.start);
  if (!offset || !length) return;
  anchor = {span.start, anchor.microseconds + (1000 * offset->count())};
  json event = {
      {"ph", "X"},          {"name", span.name},         {"pid", span.device->ordinal() + 1},
      {"tid", span.stream}, {"ts", anchor.microseconds}, {"dur", 1000 * length->count()}};
  if (span.code) event["args"] = {{"code", span.code}};
  file_ << ",\n" << Text(event);
}

void Tracer::Finish() {
  const std::scoped_lock lock(mutex_);
  for (; !pending_.empty(); pending_.pop_front()) {
    if (pending_.front().end->HasFired().value_or(false)) Write(pending_.front());
  }
  file_ << "\n]\n";
  file_.close();
}

}  // namespace tripod
