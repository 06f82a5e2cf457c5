// Gives work to a stream's queue.

#include "runtime/core/run.h"

#include "runtime/core/special/profile.h"
#include "runtime/core/tracer.h"
#include "support/environment.h"

namespace tripod {
namespace {

template <typename Command>
Status Enqueue(Stream& stream, const Work& work, const Command& command,
               const char* code = nullptr) {
  return stream.Submit([&](backend::Queue& queue) {
    const auto enqueue = [&] { return queue.Enqueue(command); };
    Tracer* tracer = Tracer::Get();
    return tracer ? tracer->Trace(stream, Describe(work), enqueue, code) : enqueue();
  });
}

Status Launch(Stream& stream, const Work& work, const KernelWork& kernel) {
  backend::Launch launch = kernel.launch();
  KernelProfile* profile = kernel.loaded.profile;
  // A trace says which code runs as the launch is queued.
  const bool may_stay_open =
      stream.device().info().chooses_late && !launch.cooperative && !Tracer::Get();
  const KernelProfile::Choice choice =
      profile ? profile->Choose(launch, may_stay_open) : KernelProfile::Choice();
  if (choice.is_open) launch.late_choice = profile->shared_from_this();
  if (choice.special) launch.kernel = choice.special;
  const auto enqueue = [&] {
    return Enqueue(stream, work, launch, choice.special ? "special" : "general");
  };
  if (!choice.wants_timing) return enqueue();
  const auto record = [&] { return stream.queue().Record(/*timed=*/true); };
  const auto start = stream.Order().and_then(record);
  return enqueue().transform([&] {
    if (const auto end = record(); start && end) profile->AddTiming(choice, *start, *end);
  });
}

// A GPU's driver takes the CPU's memory for pageable, and reads it out of turn, so transfers
// between back ends happen while the host waits.
template <typename Command>
Status Transfer(Stream& stream, const Work& work, const Command& command, Device* gpu,
                bool crosses) {
  const Device& own = stream.device();
  if (!gpu || (!crosses && (gpu == &own || gpu->info().backend == own.info().backend)))
    return Enqueue(stream, work, command);
  return stream.Synchronize()
      .and_then([&] { return gpu->SideStream(); })
      .and_then([&](const auto& side) {
        return Enqueue(*side, work, command).and_then([&] { return side->Synchronize(); });
      });
}

struct Runner {
  Status operator()(const KernelWork& kernel) const {
    if (kernel.epoch != kernel.device->epoch())
      return Fail(Code::kDestroyed, "the kernel's device has been reset");
    if (kernel.device == &stream.device()) return Launch(stream, work, kernel);
    return RunOnDevice(*kernel.device, stream,
                       [&](Stream& other) { return Launch(other, work, kernel); });
  }
  Status operator()(const CopyWork& copy) const {
    if (copy.copy.bytes() == 0) return {};
    const bool crosses =
        (copy.copy.to.pageable() || copy.copy.from.pageable()) && !copy.touches_unknown_memory;
    return Transfer(stream, work, copy.copy, copy.gpu, crosses);
  }
  Status operator()(const FillWork& fill) const {
    if (fill.fill.count == 0 || fill.fill.rows == 0) return {};
    return Transfer(stream, work, fill.fill, fill.gpu, /*crosses=*/false);
  }
  Status operator()(const WordWork& words) const {
    for (const backend::WordOperation& operation : words.operations) {
      if (Status done = Enqueue(stream, work, operation); !done) return done;
    }
    return {};
  }
  Status operator()(const backend::HostCall& call) const {
    return stream.Submit([&](backend::Queue& queue) {
      return queue.CallHost([call](const Status& status) {
        if (status) call.function(call.data);
      });
    });
  }
  Status operator()(const NativeWork& native) const {
    return RunOnDevice(*native.device, stream,
                       [&](Stream& own) { return Enqueue(own, work, native.call); });
  }
  Status operator()(const RecordWork& record) const { return record.event->Record(stream); }
  Status operator()(const WaitWork& wait) const { return wait.event->Precede(stream); }
  Status operator()(const AllocateWork& allocate) const { return allocate.allocation->Acquire(); }
  Status operator()(const FreeWork& free) const {
    return free.allocation->Release(free.allocation->start(), &stream);
  }
  Status operator()(const ChildWork& /*child*/) const { return {}; }
  Status operator()(std::monostate /*nothing*/) const { return {}; }

  Stream& stream;
  const Work& work;
};

}  // namespace

Status Run(Stream& stream, const Work& work) { return std::visit(Runner{stream, work}, work); }

Status PutInOrder(Stream& first, Stream& second) {
  if (&first == &second) return {};
  Event point(first.device(), /*timed=*/false);
  return point.Record(first).and_then([&] { return point.Precede(second); });
}

Status RunOnDevice(Device& device, Stream& stream, const std::function<Status(Stream&)>& enqueue) {
  if (&device == &stream.device()) return enqueue(stream);
  // A stream of its own, so that it is held up by nothing else.
  return device.CreateStream(Stream::Kind::kNonBlocking).and_then([&](const auto& other) {
    const Status status =
        PutInOrder(stream, *other).and_then([&] { return enqueue(*other); }).and_then([&] {
          return PutInOrder(*other, stream);
        });
    device.DestroyStream(other);
    return status;
  });
}

bool LaunchesBlock() {
  static const bool kBlocks = IsSwitchedOn("HIP_LAUNCH_BLOCKING");
  return kBlocks;
}

}  // namespace tripod
