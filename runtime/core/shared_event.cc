// The state of an event that processes share.

#include "runtime/core/shared_event.h"

#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <climits>

namespace tripod {

Result<std::shared_ptr<SharedEvent>> SharedEvent::Map(Result<SharedFile> file) {
  if (!file) return Propagate(file);
  return file->Map(sizeof(Counters)).transform([&](void* page) {
    return std::make_shared<SharedEvent>(*std::move(file), page);
  });
}

Result<std::shared_ptr<SharedEvent>> SharedEvent::Create() {
  return Map(SharedFile::Create(sizeof(Counters)));
}

Result<std::shared_ptr<SharedEvent>> SharedEvent::Open(const SharedFile::Name& name) {
  return Map(SharedFile::Open(name));
}

SharedEvent::~SharedEvent() { munmap(counters_, sizeof(Counters)); }

void SharedEvent::Reach(uint32_t number) {
  uint32_t seen = counters_->reached;
  while (seen < number && !counters_->reached.compare_exchange_weak(seen, number)) {
  }
  syscall(SYS_futex, &counters_->reached, FUTEX_WAKE, INT_MAX);
}

void SharedEvent::Wait(uint32_t number) const {
  for (uint32_t seen = counters_->reached; seen < number; seen = counters_->reached) {
    syscall(SYS_futex, &counters_->reached, FUTEX_WAIT, seen, nullptr);
  }
}

}  // namespace tripod
