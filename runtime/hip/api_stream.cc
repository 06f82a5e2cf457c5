// Streams.

#include "runtime/hip/api.h"
#include "runtime/hip/launch_attributes.h"
#include "runtime/hip/nodes.h"
#include "runtime/hip/pools.h"

namespace tripod::hip {
namespace {

// Streams keep their masks among their attributes, under a number that HIP does not use.
constexpr int kUnitMask = -1;
using UnitMask = std::array<uint32_t, 16>;

UnitMask AllUnits(const Device& device) {
  UnitMask mask = {};
  for (int unit = 0; unit < std::min<int>(device.info().compute_units, 8 * sizeof(mask)); ++unit)
    mask[unit / 32] |= 1U << (unit % 32);
  return mask;
}

Result<hipStream_t> Create(const Thread& thread, unsigned flags, int priority,
                           LaunchAttributes attributes = {}) {
  return thread.device()
      .CreateStream(
          flags == hipStreamDefault ? Stream::Kind::kBlocking : Stream::Kind::kNonBlocking,
          priority)
      .transform([&](std::shared_ptr<Stream> created) {
        created->attributes = std::move(attributes);
        return thread.process().streams.Add(std::move(created));
      });
}

// For calls that ask about the stream's work, or wait for it.
Result<std::shared_ptr<Stream>> GetRunning(const Thread& thread, hipStream_t handle) {
  auto stream = thread.GetStream(handle);
  const Status running = stream.and_then([&](const auto& found) {
    const bool is_bystander = found->kind() != Stream::Kind::kNull && !found->is_capturing;
    return is_bystander ? CheckUnsafeCall(thread.capture_mode) : CheckNotCaptured(*found);
  });
  return running ? stream : Propagate(running);
}

// These calls have a code of their own for a stream that is gone.
Result<std::shared_ptr<Stream>> GetStreamForWords(const Thread& thread, hipStream_t handle) {
  return thread.GetStream(handle).or_else(
      Recode<std::shared_ptr<Stream>>(Code::kInvalidHandle, Code::kDestroyed));
}

Status SubmitWord(const Thread& thread, hipStream_t stream, hipStreamBatchMemOpType type,
                  void* address, uint64_t value, unsigned flags, uint64_t mask = ~uint64_t{0}) {
  return GetStreamForWords(thread, stream).and_then([&](const auto& on) {
    return PlanWord(thread, on->device(), type, address, value, flags, mask)
        .and_then([&](const backend::WordOperation& word) {
          return Submit(*on, WordWork{.operations = {word}});
        });
  });
}

}  // namespace

extern "C" {

hipError_t hipStreamCreate(hipStream_t* stream) {
  return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return Api(__func__, stream, flags)
      .Flags(flags, hipStreamNonBlocking)
      .Store(stream, [&](Thread& thread) { return Create(thread, flags, 0); });
}

hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  return Api(__func__, stream, flags, priority)
      .Flags(flags, hipStreamNonBlocking)
      .Store(stream, [&](Thread& thread) { return Create(thread, flags, priority); });
}

hipError_t hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t words, const uint32_t* mask) {
  return Api(__func__, stream, words, mask)
      .Positive(words)
      .Needs(mask)
      .Store(stream, [&](Thread& thread) {
        const UnitMask all = AllUnits(thread.device());
        UnitMask kept = {};
        for (size_t i = 0; i < std::min<size_t>(words, kept.size()); ++i)
          kept[i] = mask[i] & all[i];
        return Create(thread, hipStreamDefault, 0,
                      {{kUnitMask, std::bit_cast<LaunchAttributes::mapped_type>(
                                       kept == UnitMask() ? all : kept)}});
      });
}

hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t words, uint32_t* mask) {
  return Api(__func__, stream, words, mask)
      .Positive(words)
      .Needs(mask)
      .Locked()([&](Thread& thread) {
        return thread.GetStream(stream).and_then([&](const auto& found) -> Status {
          if (std::cmp_less(uint64_t{32} * words, found->device().info().compute_units))
            return InvalidValue("{} words are too few", words);
          const UnitMask kept = found->attributes.contains(kUnitMask)
                                    ? std::bit_cast<UnitMask>(found->attributes[kUnitMask])
                                    : AllUnits(found->device());
          for (size_t i = 0; i < words; ++i) mask[i] = i < kept.size() ? kept[i] : 0;
          return {};
        });
      });
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return Api(__func__, stream)([&](Thread& thread) {
    return thread.process().streams.Remove(stream).transform([](const auto& removed) {
      LeaveCapture(*removed);
      removed->device().DestroyStream(removed);
    });
  });
}

hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return Api(__func__, least, greatest)([&](Thread& thread) {
    StoreIfWanted(least, thread.device().info().least_priority);
    StoreIfWanted(greatest, thread.device().info().greatest_priority);
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return Api(__func__, stream, flags).Store(flags, [&](Thread& thread) {
    return thread.GetStream(stream).transform([](const auto& found) {
      return found->kind() == Stream::Kind::kNonBlocking ? hipStreamNonBlocking : hipStreamDefault;
    });
  });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  return Api(__func__, stream, priority).Store(priority, [&](Thread& thread) {
    return thread.GetStream(stream).transform(&Stream::priority);
  });
}

hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* id) {
  return Api(__func__, stream, id).Store(id, [&](Thread& thread) {
    return thread.GetStream(stream).transform(&Stream::id);
  });
}

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  return Api(__func__, stream, device).Store(device, [&](Thread& thread) {
    return thread.GetStream(stream).transform(
        [](const auto& found) { return found->device().ordinal(); });
  });
}

int hipGetStreamDeviceId(hipStream_t stream) {
  int device = -1;
  return hipStreamGetDevice(stream, &device) == hipSuccess ? device : -1;
}

hipError_t hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                 hipLaunchAttributeValue* value) {
  return Api(__func__, stream, id, value).Locked().Store(value, [&](Thread& thread) {
    return thread.GetStream(stream).and_then(
        [&](const auto& found) -> Result<hipLaunchAttributeValue> {
          if (id == hipLaunchAttributePriority && !found->attributes.contains(id))
            return hipLaunchAttributeValue{.priority = found->priority()};
          return GetAttribute(found->attributes, id);
        });
  });
}

hipError_t hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                 const hipLaunchAttributeValue* value) {
  return Api(__func__, stream, id, value).Needs(value).Locked()([&](Thread& thread) {
    return thread.GetStream(stream).and_then(
        [&](const auto& found) { return SetAttribute(found->attributes, id, *value); });
  });
}

hipError_t hipStreamCopyAttributes(hipStream_t to, hipStream_t from) {
  return Api(__func__, to, from).Locked()([&](Thread& thread) {
    return Both(thread.GetStream(to), thread.GetStream(from),
                [](const auto& destination, const auto& source) -> Status {
                  if (&destination->device() != &source->device())
                    return InvalidValue("the streams are of two devices");
                  destination->attributes = source->attributes;
                  return {};
                });
  });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return Api(__func__, stream)([&](Thread& thread) {
    return GetRunning(thread, stream).and_then(&Stream::IsIdle).and_then(RequireReady);
  });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return Api(__func__, stream)([&](Thread& thread) {
    return GetRunning(thread, stream).and_then(&Stream::Synchronize).transform(TrimPools);
  });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return Api(__func__, stream, event, flags)
      .Flags(flags, hipEventWaitExternal)([&](Thread& thread) {
        return Both(thread.GetEvent(event), thread.GetStream(stream),
                    [&](const auto& awaited, const auto& waiter) {
                      return flags == hipEventWaitExternal && waiter->is_capturing
                                 ? Submit(*waiter, WaitWork{awaited})
                                 : WaitForEvent(*awaited, *waiter);
                    });
      });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data,
                                unsigned flags) {
  return Api(__func__, stream, callback, data, flags)
      .Needs(callback)
      .Flags(flags, 0)([&](Thread& thread) {
        return GetRunning(thread, stream).and_then([&](const auto& on) {
          return on->Submit([&](backend::Queue& queue) {
            return queue.CallHost(
                [=](const Status& status) { callback(stream, ToHipError(status), data); });
          });
        });
      });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data) {
  return Api(__func__, stream, function, data)([&](Thread& thread) {
    return thread.Submit(stream, Plan(thread, hipHostNodeParams{function, data}));
  });
}

hipError_t hipStreamWaitValue32(hipStream_t stream, void* address, uint32_t value, unsigned flags,
                                uint32_t mask) {
  return Api(__func__, stream, address, value, flags, mask)([&](Thread& thread) {
    return SubmitWord(thread, stream, hipStreamMemOpWaitValue32, address, value, flags, mask);
  });
}

hipError_t hipStreamWaitValue64(hipStream_t stream, void* address, uint64_t value, unsigned flags,
                                uint64_t mask) {
  return Api(__func__, stream, address, value, flags, mask)([&](Thread& thread) {
    return SubmitWord(thread, stream, hipStreamMemOpWaitValue64, address, value, flags, mask);
  });
}

hipError_t hipStreamWriteValue32(hipStream_t stream, void* address, uint32_t value,
                                 unsigned flags) {
  return Api(__func__, stream, address, value, flags)([&](Thread& thread) {
    return SubmitWord(thread, stream, hipStreamMemOpWriteValue32, address, value, flags);
  });
}

hipError_t hipStreamWriteValue64(hipStream_t stream, void* address, uint64_t value,
                                 unsigned flags) {
  return Api(__func__, stream, address, value, flags)([&](Thread& thread) {
    return SubmitWord(thread, stream, hipStreamMemOpWriteValue64, address, value, flags);
  });
}

hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                               hipStreamBatchMemOpParams* operations, unsigned flags) {
  return Api(__func__, stream, count, operations, flags)([&](Thread& thread) {
    return GetStreamForWords(thread, stream).and_then([&](const auto& on) {
      return thread.Submit(stream, Plan(thread, hipBatchMemOpNodeParams{ContextOf(on->device()),
                                                                        count, operations, flags}));
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
