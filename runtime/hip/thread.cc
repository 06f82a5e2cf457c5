// What HIP keeps for the process, and for each thread.

#include "runtime/hip/thread.h"

#include <pthread.h>

#include <cstdio>
#include <map>

#include "runtime/backends/backends.h"
#include "runtime/hip/lifetime.h"
#include "support/environment.h"

namespace tripod::hip {
namespace {

// A thread's hipStreamPerThread on each device. They go when it ends.
using OwnStreams = std::map<Device*, std::weak_ptr<Stream>>;

OwnStreams& StreamsOfThisThread() {
  static const pthread_key_t kKey = [] {
    pthread_key_t key = 0;
    pthread_key_create(&key, [](void* data) {
      const std::unique_ptr<OwnStreams> streams(static_cast<OwnStreams*>(data));
      for (const auto& [device, own] : *streams) {
        const auto stream = own.lock();
        if (!stream) continue;
        LeaveCapture(*stream);
        device->DestroyStream(stream);
      }
    });
    return key;
  }();
  if (!pthread_getspecific(kKey)) pthread_setspecific(kKey, new OwnStreams);
  return *static_cast<OwnStreams*>(pthread_getspecific(kKey));
}

// Empty is the same as unset, as with AMD's runtime.
std::optional<std::string_view> VisibleDevices() {
  const std::string_view list = Environment("HIP_VISIBLE_DEVICES");
  return list.empty() ? std::nullopt : std::optional(list);
}

}  // namespace

const Result<Process*>& Process::Get() {
  static const auto& process = *new Result<Process*>(
      Platform::Open(Backends(), Setting("TRIPOD_BACKENDS"), VisibleDevices())
          .transform([](std::unique_ptr<Platform> platform) {
            for (const std::string& warning : platform->warnings()) {
              if (Setting("TRIPOD_LOG") != "none")
                std::fprintf(stderr, "tripod: warning: %s\n", warning.c_str());
            }
            WatchLifetime(*platform);
            auto* made = new Process{.platform = std::move(platform)};
            for (int i = 0; i < made->platform->device_count(); ++i)
              made->devices.emplace_back(made->platform->memory(), **made->platform->GetDevice(i));
            return made;
          }));
  return process;
}

Thread& Thread::Current() {
  constinit thread_local Thread thread;
  return thread;
}

Status Thread::Initialize() {
  if (IsStranded()) {
    return Fail(Code::kNotInitialized,
                "this process was forked from one that had a GPU open or work in flight");
  }
  if (process_) return {};
  return Process::Get().transform([&](Process* process) {
    process_ = process;
    device_ = *platform().GetDevice(0);
  });
}

Result<Device*> Thread::GetDevice(const hipMemLocation& location) const {
  if (location.type == hipMemLocationTypeDevice) return GetDevice(location.id);
  return InvalidValue("the location's type is {}, not a device", +location.type);
}

Result<std::shared_ptr<Stream>> Thread::GetStream(hipStream_t handle) const {
  if (null_is_own_stream && !handle) handle = hipStreamPerThread;
  if (!handle || handle == hipStreamLegacy) return device_->NullStream();
  if (handle != hipStreamPerThread) return process_->streams.Find(handle);
  std::weak_ptr<Stream>& own = StreamsOfThisThread()[device_];
  if (auto stream = own.lock()) return stream;
  return device_->CreateStream(Stream::Kind::kBlocking)
      .transform([&](std::shared_ptr<Stream> stream) {
        own = stream;
        return stream;
      });
}

}  // namespace tripod::hip
