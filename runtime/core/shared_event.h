// The state of an event that processes share.

#ifndef TRIPOD_RUNTIME_CORE_SHARED_EVENT_H_
#define TRIPOD_RUNTIME_CORE_SHARED_EVENT_H_

#include <atomic>
#include <memory>

#include "support/shared_file.h"

namespace tripod {

// Each recording takes a number, and the event is complete when the last one taken has been
// reached.
class SharedEvent {
 public:
  static Result<std::shared_ptr<SharedEvent>> Create();
  static Result<std::shared_ptr<SharedEvent>> Open(const SharedFile::Name& name);

  SharedEvent(SharedFile file, void* page)
      : file_(std::move(file)), counters_(static_cast<Counters*>(page)) {}
  SharedEvent(const SharedEvent&) = delete;
  ~SharedEvent();

  [[nodiscard]] SharedFile::Name name() const { return file_.name(); }

  uint32_t TakeNumber() { return ++counters_->taken; }
  [[nodiscard]] uint32_t last_number() const { return counters_->taken; }

  void Reach(uint32_t number);
  [[nodiscard]] bool HasReached(uint32_t number) const { return counters_->reached >= number; }
  void Wait(uint32_t number) const;

 private:
  struct Counters {
    std::atomic<uint32_t> taken;
    std::atomic<uint32_t> reached;
  };

  static Result<std::shared_ptr<SharedEvent>> Map(Result<SharedFile> file);

  SharedFile file_;
  Counters* counters_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SHARED_EVENT_H_
