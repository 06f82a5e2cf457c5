// Events.

#include "opencl/event.h"

#include <chrono>
#include <deque>
#include <thread>

namespace tripod::opencl {
namespace {

cl_ulong Now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Runs the program's callbacks, which may call OpenCL, as a stream's host calls may not.
class Notifier {
 public:
  Notifier() {
    std::thread([this] { Serve(); }).detach();
  }

  void Post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    posted_.notify_one();
  }

 private:
  void Serve() {
    for (;;) {
      std::unique_lock lock(mutex_);
      posted_.wait(lock, [&] { return !tasks_.empty(); });
      const std::function<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> tasks_;
};

}  // namespace

Event::Event(std::shared_ptr<Queue> owner, cl_command_type command)
    : context(owner->context), queue(std::move(owner)), type(command) {
  if ((queue->flags & CL_QUEUE_PROFILING_ENABLE) == 0) return;
  start_.emplace(*queue->device->core, /*timed=*/true);
  queued_ = Now();
}

Status Event::Begin() {
  if (!start_) return {};
  submitted_ = Now();
  return start_->Record(*queue->stream);
}

Status Event::End() {
  return end.emplace(*queue->device->core, start_.has_value()).Record(*queue->stream);
}

void Event::Settle(cl_int state) {
  state_ = state;
  for (auto& function : std::exchange(waiting_, {})) Notify(std::move(function));
}

void Event::Notify(std::function<void(cl_int)> function) {
  if (IsPending()) {
    waiting_.push_back(std::move(function));
  } else {
    Lasting<Notifier>().Post(
        [self = shared_from_this(), function = std::move(function)] { function(self->Wait()); });
  }
}

cl_int Event::Poll() {
  {
    const std::scoped_lock lock(context->mutex);
    if (state_ != CL_SUBMITTED) return state_.value_or(queue ? CL_QUEUED : CL_SUBMITTED);
  }
  const Result<bool> complete = end->IsComplete();
  if (!complete) return CodeOf(Propagate(complete));
  return *complete ? CL_COMPLETE : CL_SUBMITTED;
}

cl_int Event::Wait() {
  {
    std::unique_lock lock(context->mutex);
    context->released.wait(lock, [&] { return !IsPending(); });
    if (state_ != CL_SUBMITTED) return *state_;
  }
  return CodeOf(end->Synchronize());
}

// A GPU gives intervals as floats, so the duration is measured by itself.
Outcome<cl_ulong> Event::TimeOf(cl_profiling_info moment) {
  if (moment < CL_PROFILING_COMMAND_QUEUED || moment > CL_PROFILING_COMMAND_COMPLETE)
    return Refusal(CL_INVALID_VALUE);
  if (!start_ || Poll() != CL_COMPLETE) return Refusal(CL_PROFILING_INFO_NOT_AVAILABLE);
  if (moment < CL_PROFILING_COMMAND_START)
    return moment == CL_PROFILING_COMMAND_QUEUED ? queued_ : submitted_;
  const Result<double> since_origin = start_->MillisecondsSince(*queue->origin);
  const Result<double> duration = end->MillisecondsSince(*start_);
  if (!since_origin || !duration) return Refusal(CL_PROFILING_INFO_NOT_AVAILABLE);
  const auto nanoseconds = [](double milliseconds) {
    return static_cast<cl_ulong>(milliseconds * 1e6);
  };
  const cl_ulong started = std::max(submitted_, queue->origin_time + nanoseconds(*since_origin));
  return moment == CL_PROFILING_COMMAND_START ? started : started + nanoseconds(*duration);
}

Outcome<Events> FindEvents(std::span<const cl_event> handles, const Context* context,
                           cl_int invalid) {
  Events events;
  for (cl_event handle : handles) {
    const std::shared_ptr<Event>& event = events.emplace_back(Event::Find(handle));
    if (!event) return Refusal(invalid);
    if (!context) context = event->context.get();
    if (event->context.get() != context) return Refusal(CL_INVALID_CONTEXT);
  }
  return events;
}

Status StartClock(Queue& queue) {
  queue.origin = std::make_unique<tripod::Event>(*queue.device->core, /*timed=*/true);
  return queue.origin->Record(*queue.stream)
      .and_then([&] { return queue.origin->Synchronize(); })
      .transform([&] { queue.origin_time = Now(); });
}

extern "C" {

cl_event clCreateUserEvent(cl_context handle, cl_int* error) {
  const auto context = Context::Find(handle);
  return context ? Created<Event>(std::make_shared<Event>(context), error)
                 : Created<Event>(Refusal(CL_INVALID_CONTEXT), error);
}

cl_int clSetUserEventStatus(cl_event handle, cl_int status) {
  const auto event = Event::Find(handle);
  if (!event || event->queue) return CL_INVALID_EVENT;
  if (status > CL_COMPLETE) return CL_INVALID_VALUE;
  {
    const std::scoped_lock lock(event->context->mutex);
    if (!event->IsPending()) return CL_INVALID_OPERATION;
    event->Settle(status);
  }
  ReleaseHeld(*event->context);
  return CL_SUCCESS;
}

cl_int clRetainEvent(cl_event event) { return Event::Retain(event); }
cl_int clReleaseEvent(cl_event event) { return Event::Release(event); }

cl_int clWaitForEvents(cl_uint count, const cl_event* handles) {
  if (count == 0 || !handles) return CL_INVALID_VALUE;
  const Outcome<Events> events = FindEvents({handles, count}, nullptr, CL_INVALID_EVENT);
  if (!events) return events.error();
  bool failed = false;
  for (const auto& event : *events) failed |= event->Wait() < 0;
  return failed ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST : CL_SUCCESS;
}

cl_int clSetEventCallback(cl_event handle, cl_int awaited, void (*notify)(cl_event, cl_int, void*),
                          void* data) {
  const auto event = Event::Find(handle);
  if (!event) return CL_INVALID_EVENT;
  if (!notify || awaited < CL_COMPLETE || awaited > CL_SUBMITTED) return CL_INVALID_VALUE;
  const auto call = [=](cl_int status) { notify(handle, status < 0 ? status : awaited, data); };
  if (const cl_int status = event->Poll(); status <= awaited) {
    call(status);
  } else {
    const std::scoped_lock lock(event->context->mutex);
    event->Notify(call);
  }
  return CL_SUCCESS;
}

cl_int clGetEventInfo(cl_event handle, cl_event_info name, size_t room, void* value, size_t* size) {
  const auto event = Event::Find(handle);
  if (!event) return CL_INVALID_EVENT;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_EVENT_COMMAND_QUEUE:
      return answer.As<cl_command_queue>(event->queue.get());
    case CL_EVENT_CONTEXT:
      return answer.As<cl_context>(event->context.get());
    case CL_EVENT_COMMAND_TYPE:
      return answer.As<cl_command_type>(event->type);
    case CL_EVENT_COMMAND_EXECUTION_STATUS:
      return answer.As<cl_int>(event->Poll());
    case CL_EVENT_REFERENCE_COUNT:
      return answer.As<cl_uint>(event->references());
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clGetEventProfilingInfo(cl_event handle, cl_profiling_info name, size_t room, void* value,
                               size_t* size) {
  const auto event = Event::Find(handle);
  if (!event) return CL_INVALID_EVENT;
  const Outcome<cl_ulong> time = event->TimeOf(name);
  return time ? Answer{room, value, size}.As<cl_ulong>(*time) : time.error();
}

}  // extern "C"
}  // namespace tripod::opencl
