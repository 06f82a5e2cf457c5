// Command queues. A queue is a stream of the runtime's core, which runs commands in the order that
// it gets them. It gets each at once, unless that would have to wait for a user event: such a
// command is *held* in its context. So a stream never waits for the program, and waiting for one
// always ends.

#ifndef TRIPOD_OPENCL_QUEUE_H_
#define TRIPOD_OPENCL_QUEUE_H_

#include "opencl/context.h"
#include "runtime/core/event.h"

namespace tripod::opencl {

class Event;

class Queue : public Object<Queue, _cl_command_queue, CL_INVALID_COMMAND_QUEUE> {
 public:
  Queue() = default;
  ~Queue() {
    if (stream) device->core->DestroyStream(stream);
  }

  std::shared_ptr<Context> context;
  Device* device = nullptr;
  std::shared_ptr<Stream> stream;
  std::vector<cl_queue_properties> properties;
  std::atomic<cl_command_queue_properties> flags = 0;
  // A point whose time is known on the host's clock. The context's mutex guards both.
  std::unique_ptr<tripod::Event> origin;
  cl_ulong origin_time = 0;
};

// What every clEnqueue call ends with.
struct Order {
  cl_uint wait_count;
  const cl_event* waits;
  cl_event* event;
  bool blocking = false;
};

// Gives a command's work to the stream. It holds all that the work needs until then.
using Step = std::function<Status(Stream&)>;

// A marker or a barrier has no step.
cl_int Enqueue(Queue& queue, cl_command_type type, const Order& order, Step step);

// Submits the held commands that no longer wait for a user event, and fails those whose event
// failed.
void ReleaseHeld(Context& context);

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_QUEUE_H_
