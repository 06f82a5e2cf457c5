// Gives work to a stream's queue.

#ifndef TRIPOD_RUNTIME_CORE_RUN_H_
#define TRIPOD_RUNTIME_CORE_RUN_H_

#include "runtime/core/work.h"

namespace tripod {

// `stream` is not capturing, and `work` is not a child graph. Work for another device runs there,
// in its place in the stream's order.
Status Run(Stream& stream, const Work& work);

// Makes later work in `second` wait for the work so far in `first`.
Status PutInOrder(Stream& first, Stream& second);

// Calls `enqueue` with a stream of `device` that stands in for `stream`, which may be itself.
Status RunOnDevice(Device& device, Stream& stream, const std::function<Status(Stream&)>& enqueue);

// Whether HIP_LAUNCH_BLOCKING asks for a wait after each launch.
bool LaunchesBlock();

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_RUN_H_
