// Events: a command's, or one that the program sets.

#ifndef TRIPOD_OPENCL_EVENT_H_
#define TRIPOD_OPENCL_EVENT_H_

#include <optional>

#include "opencl/queue.h"

namespace tripod::opencl {

class Event : public Object<Event, _cl_event, CL_INVALID_EVENT> {
 public:
  Event(std::shared_ptr<Queue> owner, cl_command_type command);
  explicit Event(std::shared_ptr<Context> owner) : context(std::move(owner)) {}

  // The caller of this group holds the context's mutex.
  [[nodiscard]] bool IsPending() const { return !state_; }
  [[nodiscard]] bool HasFailed() const { return state_ && *state_ < 0; }
  Status Begin();
  Status End();
  // Ends the pending: with CL_SUBMITTED, with a user's CL_COMPLETE, or with an error.
  void Settle(cl_int state);
  // `function` runs on a thread of its own, once the event is complete or has failed.
  void Notify(std::function<void(cl_int)> function);

  // These give the execution status.
  cl_int Poll();
  cl_int Wait();
  Outcome<cl_ulong> TimeOf(cl_profiling_info moment);

  const std::shared_ptr<Context> context;
  const std::shared_ptr<Queue> queue;
  const cl_command_type type = CL_COMMAND_USER;
  std::optional<tripod::Event> end;  // Of a command that was submitted.

 private:
  std::optional<cl_int> state_;
  std::vector<std::function<void(cl_int)>> waiting_;
  // For profiling.
  std::optional<tripod::Event> start_;
  cl_ulong queued_ = 0;
  cl_ulong submitted_ = 0;
};

using Events = std::vector<std::shared_ptr<Event>>;

// All must be of `context`, or of one context if that is null.
Outcome<Events> FindEvents(std::span<const cl_event> handles, const Context* context,
                           cl_int invalid);

// Sets the queue's origin of time.
Status StartClock(Queue& queue);

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_EVENT_H_
