// Command queues.

#include "opencl/queue.h"

#include "opencl/event.h"

namespace tripod::opencl {

struct HeldCommand {
  std::shared_ptr<Event> event;
  Events waits;
  Events follows;  // Held commands of the same queue. Their failure is not this one's.
  Step step;
};

namespace {

constexpr cl_command_queue_properties kHostFlags =
    CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE;

// The caller of these three holds the context's mutex.
bool AreSettled(const Events& events) { return std::ranges::none_of(events, &Event::IsPending); }

cl_int Submit(Queue& queue, const Events& waits, const Step& step, Event* event) {
  Status status;
  for (const auto& wait : waits) {
    if (wait->HasFailed()) return CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    if (status && wait->end && wait->queue.get() != &queue)
      status = wait->end->Precede(*queue.stream);
  }
  if (status && event) status = event->Begin();
  if (status && step) status = step(*queue.stream);
  if (status && event) status = event->End();
  return CodeOf(status);
}

Events HeldBefore(const Queue& queue, bool follows_all) {
  Events events;
  const bool in_order = (queue.flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0;
  for (const auto& held : std::views::reverse(queue.context->held)) {
    if (held->event->queue.get() != &queue) continue;
    if (in_order) return {held->event};
    if (follows_all || held->event->type == CL_COMMAND_BARRIER) events.push_back(held->event);
  }
  return events;
}

Outcome<std::shared_ptr<Queue>> Create(cl_context context, cl_device_id device,
                                       const cl_queue_properties* list,
                                       cl_command_queue_properties flags) {
  auto queue = std::make_shared<Queue>();
  queue->context = Context::Find(context);
  if (!queue->context) return Refusal(CL_INVALID_CONTEXT);
  if (!queue->context->Has(device)) return Refusal(CL_INVALID_DEVICE);
  auto properties = ReadProperties(list);
  if (!properties) return Refusal(properties.error());
  bool has_size = false;
  for (; list && *list != 0; list += 2) {
    if (list[0] != CL_QUEUE_PROPERTIES && list[0] != CL_QUEUE_SIZE)
      return Refusal(CL_INVALID_VALUE);
    if (list[0] == CL_QUEUE_PROPERTIES) flags = list[1];
    has_size |= list[0] == CL_QUEUE_SIZE;
  }
  if (flags >= 2 * CL_QUEUE_ON_DEVICE_DEFAULT) return Refusal(CL_INVALID_VALUE);
  if (flags & CL_QUEUE_ON_DEVICE) return Refusal(CL_INVALID_QUEUE_PROPERTIES);
  if (has_size || flags & ~kHostFlags) return Refusal(CL_INVALID_VALUE);
  queue->device = Device::Find(device);
  queue->properties = *std::move(properties);
  queue->flags = flags;
  const auto stream = queue->device->core->CreateStream(Stream::Kind::kNonBlocking);
  if (!stream) return Refusal(CodeOf(Propagate(stream)));
  queue->stream = *stream;
  if (flags & CL_QUEUE_PROFILING_ENABLE) {
    if (const Status started = StartClock(*queue); !started) return Refusal(CodeOf(started));
  }
  return queue;
}

cl_int EnqueueNothing(cl_command_queue handle, cl_command_type type, const Order& order) {
  const auto queue = Queue::Find(handle);
  return queue ? Enqueue(*queue, type, order, nullptr) : CL_INVALID_COMMAND_QUEUE;
}

}  // namespace

cl_int Enqueue(Queue& queue, cl_command_type type, const Order& order, Step step) {
  Context& context = *queue.context;
  if ((order.wait_count == 0) != (order.waits == nullptr)) return CL_INVALID_EVENT_WAIT_LIST;
  Outcome<Events> waits =
      FindEvents({order.waits, order.wait_count}, &context, CL_INVALID_EVENT_WAIT_LIST);
  if (!waits) return waits.error();
  std::shared_ptr<Event> event;
  {
    const std::scoped_lock lock(context.mutex);
    const bool is_fence = type == CL_COMMAND_MARKER || type == CL_COMMAND_BARRIER;
    Events follows = HeldBefore(queue, is_fence && waits->empty());
    const bool held = !follows.empty() || !AreSettled(*waits);
    if (held || order.event || order.blocking)
      event = std::make_shared<Event>(queue.shared_from_this(), type);
    if (held) {
      context.held.push_back(std::make_shared<HeldCommand>(event, *std::move(waits),
                                                           std::move(follows), std::move(step)));
    } else {
      const cl_int code = Submit(queue, *waits, step, event.get());
      if (code != CL_SUCCESS && code != CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) return code;
      if (event) event->Settle(code == CL_SUCCESS ? CL_SUBMITTED : code);
    }
  }
  if (order.blocking && event->Wait() != CL_COMPLETE)
    return CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
  if (order.event) *order.event = event->Share();
  return CL_SUCCESS;
}

void ReleaseHeld(Context& context) {
  // What these hold is let go outside the lock, since that may call the program back.
  std::list<std::shared_ptr<HeldCommand>> done;
  const std::scoped_lock lock(context.mutex);
  // A command waits only for earlier ones, so one pass will do.
  for (auto next = context.held.begin(); next != context.held.end();) {
    const auto at = next++;
    const auto& [event, waits, follows, step] = **at;
    if (!AreSettled(waits) || !AreSettled(follows)) continue;
    const cl_int code = Submit(*event->queue, waits, step, event.get());
    event->Settle(code == CL_SUCCESS ? CL_SUBMITTED : code);
    done.splice(done.end(), context.held, at);
  }
  context.released.notify_all();
}

extern "C" {

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties flags, cl_int* error) {
  return Created(Create(context, device, nullptr, flags), error);
}

cl_command_queue clCreateCommandQueueWithProperties(cl_context context, cl_device_id device,
                                                    const cl_queue_properties* properties,
                                                    cl_int* error) {
  return Created(Create(context, device, properties, 0), error);
}

cl_int clRetainCommandQueue(cl_command_queue queue) { return Queue::Retain(queue); }
cl_int clReleaseCommandQueue(cl_command_queue queue) { return Queue::Release(queue); }

cl_int clGetCommandQueueInfo(cl_command_queue handle, cl_command_queue_info name, size_t room,
                             void* value, size_t* size) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_QUEUE_CONTEXT:
      return answer.As<cl_context>(queue->context.get());
    case CL_QUEUE_DEVICE:
      return answer.As<cl_device_id>(queue->device);
    case CL_QUEUE_REFERENCE_COUNT:
      return answer.As<cl_uint>(queue->references());
    case CL_QUEUE_PROPERTIES:
      return answer.As<cl_command_queue_properties>(queue->flags);
    case CL_QUEUE_PROPERTIES_ARRAY:
      return answer.List(queue->properties);
    case CL_QUEUE_DEVICE_DEFAULT:
      return answer.As<cl_command_queue>(nullptr);
    case CL_QUEUE_SIZE:
      return CL_INVALID_COMMAND_QUEUE;
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clSetCommandQueueProperty(cl_command_queue handle, cl_command_queue_properties flags,
                                 cl_bool enable, cl_command_queue_properties* old) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  if (flags & ~kHostFlags) return CL_INVALID_VALUE;
  if (const cl_int finished = clFinish(handle); finished != CL_SUCCESS) return finished;
  const std::scoped_lock lock(queue->context->mutex);
  if (old) *old = queue->flags;
  enable ? queue->flags |= flags : queue->flags &= ~flags;
  return queue->origin ? CL_SUCCESS : CodeOf(StartClock(*queue));
}

cl_int clFlush(cl_command_queue queue) {
  return Queue::Find(queue) ? CL_SUCCESS : CL_INVALID_COMMAND_QUEUE;
}

cl_int clFinish(cl_command_queue handle) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  {
    std::unique_lock lock(queue->context->mutex);
    queue->context->released.wait(lock,
                                  [&] { return HeldBefore(*queue, /*follows_all=*/true).empty(); });
  }
  return CodeOf(queue->stream->Synchronize());
}

cl_int clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint count, const cl_event* waits,
                                   cl_event* event) {
  return EnqueueNothing(queue, CL_COMMAND_MARKER, {count, waits, event});
}

cl_int clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint count, const cl_event* waits,
                                    cl_event* event) {
  return EnqueueNothing(queue, CL_COMMAND_BARRIER, {count, waits, event});
}

cl_int clEnqueueMarker(cl_command_queue queue, cl_event* event) {
  return event ? EnqueueNothing(queue, CL_COMMAND_MARKER, {.event = event}) : CL_INVALID_VALUE;
}

cl_int clEnqueueBarrier(cl_command_queue queue) {
  return EnqueueNothing(queue, CL_COMMAND_BARRIER, {});
}

cl_int clEnqueueWaitForEvents(cl_command_queue queue, cl_uint count, const cl_event* waits) {
  if (count == 0 || !waits) return CL_INVALID_VALUE;
  const cl_int code = EnqueueNothing(queue, CL_COMMAND_BARRIER, {count, waits});
  return code == CL_INVALID_EVENT_WAIT_LIST ? CL_INVALID_EVENT : code;
}

}  // extern "C"
}  // namespace tripod::opencl
