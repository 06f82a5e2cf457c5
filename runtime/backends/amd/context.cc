// What the queues of one GPU share, and its faults.

#include "runtime/backends/amd/context.h"

#include <cstdio>

namespace tripod::amd {
namespace {

Error DescribeQueueError(const Services& services, hsa_status_t status) {
  if (const auto message = services.FailedAssertion()) return {Code::kAssert, *message};
  Error error = Check(status, "a kernel failed").error_or(Error());
  // To a queue this means that a kernel's scratch memory cannot be had.
  if (status == HSA_STATUS_ERROR_OUT_OF_RESOURCES) error.code = Code::kLaunchOutOfResources;
  return error;
}

// The kernel's driver then takes every queue of the process off the GPU. Unless a handler claims
// the event, ROCR ends the process.
hsa_status_t OnEvent(const hsa_amd_event_t* event, void* data) {
  Context& context = *static_cast<Context*>(data);
  if (event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT &&
      event->memory_fault.agent == context.agent.handle) {
    const bool read_only =
        (event->memory_fault.fault_reason_mask & HSA_AMD_MEMORY_FAULT_READ_ONLY) != 0;
    context.Fail({Code::kIllegalAddress, std::format("a kernel {} the page at {:#x}",
                                                     read_only ? "may not write" : "cannot reach",
                                                     event->memory_fault.virtual_address)},
                 /*lasting=*/true);
  } else if (event->event_type == HSA_AMD_GPU_HW_EXCEPTION_EVENT &&
             event->hw_exception.agent == context.agent.handle) {
    context.Fail({Code::kLaunchFailure, "the driver has reset the GPU"}, /*lasting=*/true);
  } else {
    return HSA_STATUS_ERROR;
  }
  return HSA_STATUS_SUCCESS;
}

}  // namespace

Result<Context*> Context::Create(Agent agent) {
  auto context = std::make_unique<Context>(std::move(agent));
  return Check(Hsa().hsa_amd_register_system_event_handler(OnEvent, context.get()),
               "watching for faults")
      .transform([&] { return context.release(); });
}

Context::Context(Agent described)
    : agent(std::move(described)), rings(agent, fault, [this](hsa_status_t status) {
        Fail(DescribeQueueError(services, status), /*lasting=*/false);
      }) {}

// Whoever hears of the fault may free memory, so the work stops first.
void Context::Fail(const Error& error, bool lasting) {
  const std::scoped_lock lock(failing);
  if (lasting) lost = true;
  if (fault.IsSet()) return;
  rings.Stop();
  services.printer().Drain();
  std::fprintf(stderr, "%s\n", error.message.c_str());
  fault.Set(error);
  signals.FireAll();
}

Status Context::Reset() {
  rings.Clear();
  const std::scoped_lock lock(failing);
  if (lost)
    return tripod::Fail(fault.Get().error().code,
                        "after this fault, AMD's driver needs a new process");
  services.Reset();
  fault.Clear();
  return {};
}

}  // namespace tripod::amd
