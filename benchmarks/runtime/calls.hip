// The host's time for the runtime's calls, under hipcc or nvcc.

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace tripod::benchmarks {
namespace {

using benchmark::State;

constexpr int kBatch = 100;

// Times `work` and the wait for it.
template <typename Work>
void Time(State& state, const char* label, Work work) {
  hipStream_t stream = nullptr;
  hipStreamCreate(&stream);
  work(stream);
  hipStreamSynchronize(stream);
  while (state.KeepRunning()) {
    work(stream);
    hipStreamSynchronize(stream);
  }
  if (const hipError_t error = hipGetLastError(); error != hipSuccess) {
    state.SkipWithError(hipGetErrorString(error));
  }
  state.SetLabel(label);
  hipStreamDestroy(stream);
}

void Copy(State& state, hipMemcpyKind kind, bool pinned, size_t bytes, int count) {
  std::vector<char> pageable(bytes);
  char* device = nullptr;
  void* host = pageable.data();
  hipMalloc(&device, 2 * bytes);
  if (pinned) hipHostMalloc(&host, bytes, 0);
  void* to = kind == hipMemcpyDeviceToHost ? host : device;
  const void* from = kind == hipMemcpyHostToDevice ? host : device + bytes;
  Time(state, "copies", [&](hipStream_t stream) {
    for (int i = 0; i < count; ++i) hipMemcpyAsync(to, from, bytes, kind, stream);
  });
  if (pinned) hipHostFree(host);
  hipFree(device);
}

void BlockingCopy(State& state) {
  void* device = nullptr;
  hipMalloc(&device, sizeof(int));
  Time(state, "copies", [&](hipStream_t) {
    int value = 0;
    hipMemcpy(&value, device, sizeof(value), hipMemcpyDeviceToHost);
  });
  hipFree(device);
}

void Events(State& state, unsigned flags, int count) {
  hipEvent_t event = nullptr;
  hipEventCreateWithFlags(&event, flags);
  Time(state, "events", [&](hipStream_t stream) {
    for (int i = 0; i < count; ++i) hipEventRecord(event, stream);
    hipEventSynchronize(event);
  });
  hipEventDestroy(event);
}

__global__ void Empty() {}

void Handover(State& state) {
  hipEvent_t event = nullptr;
  hipStream_t other = nullptr;
  hipEventCreateWithFlags(&event, hipEventDisableTiming);
  hipStreamCreate(&other);
  Time(state, "events", [&](hipStream_t stream) {
    for (int i = 0; i < kBatch; ++i) {
      hipStream_t from = i % 2 ? other : stream;
      Empty<<<1, 1, 0, from>>>();
      hipEventRecord(event, from);
      hipStreamWaitEvent(i % 2 ? stream : other, event, 0);
    }
  });
  hipStreamDestroy(other);
  hipEventDestroy(event);
}

void Pool(State& state, size_t bytes) {
  hipMemPool_t pool = nullptr;
  uint64_t threshold = UINT64_MAX;
  hipDeviceGetDefaultMemPool(&pool, 0);
  hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold);
  Time(state, "pools", [&](hipStream_t stream) {
    void* blocks[kBatch];
    for (void*& block : blocks) hipMallocAsync(&block, bytes, stream);
    for (void* block : blocks) hipFreeAsync(block, stream);
  });
}

hipGraphExec_t Chain(hipStream_t stream, int nodes) {
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal);
  for (int i = 0; i < nodes; ++i) Empty<<<1, 1, 0, stream>>>();
  hipStreamEndCapture(stream, &graph);
  hipGraphInstantiateWithFlags(&executable, graph, 0);
  hipGraphDestroy(graph);
  return executable;
}

void Replay(State& state, int nodes, int count) {
  hipGraphExec_t executable = nullptr;
  Time(state, "graphs", [&](hipStream_t stream) {
    if (!executable) executable = Chain(stream, nodes);
    for (int i = 0; i < count; ++i) hipGraphLaunch(executable, stream);
  });
  hipGraphExecDestroy(executable);
}

// Each of these does the same amount of work whatever `count` is, so a flat cost is an equal time.
constexpr int kMost = 100000;

void GraphNodes(State& state, int count) {
  Time(state, "scale", [&](hipStream_t stream) {
    for (int done = 0; done < kMost; done += count) {
      hipGraphExec_t executable = Chain(stream, count);
      hipGraphLaunch(executable, stream);
      hipStreamSynchronize(stream);
      hipGraphExecDestroy(executable);
    }
  });
}

// With all of them in `use`, the time is mostly that of cache misses.
void Lookups(State& state, int count, int use) {
  std::vector<char*> blocks(count);
  for (char*& block : blocks) hipMalloc(&block, 256);
  std::minstd_rand random(count);
  Time(state, "scale", [&](hipStream_t) {
    hipPointerAttribute_t attributes;
    for (int i = 0; i < kMost; ++i) {
      hipPointerGetAttributes(&attributes, blocks[random() % use * (count / use)] + 8);
    }
  });
  for (char* block : blocks) hipFree(block);
}

template <typename... Arguments>
void AddOnce(const std::string& name, Arguments... arguments) {
  benchmark::RegisterBenchmark(name, arguments...)->UseRealTime()->Iterations(1);
}

template <typename... Arguments>
void Add(const std::string& name, Arguments... arguments) {
  benchmark::RegisterBenchmark(name, arguments...)->UseRealTime()->MinTime(0.1);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const auto& [name, kind] :
       {std::pair<std::string, hipMemcpyKind>("In", hipMemcpyHostToDevice),
        {"Out", hipMemcpyDeviceToHost},
        {"Within", hipMemcpyDeviceToDevice}}) {
    Add("Copy" + name + "Small", Copy, kind, true, 256, 1);
    Add("Copy" + name + "Batch", Copy, kind, true, 256, kBatch);
    Add("Copy" + name + "Large", Copy, kind, true, 64 << 20, 1);
    if (kind != hipMemcpyDeviceToDevice)
      Add("Copy" + name + "Pageable", Copy, kind, false, 16 << 20, 1);
  }
  Add("CopyBlocking", BlockingCopy);
  Add("EventTimed", Events, hipEventDefault, 1);
  Add("EventTimedBatch", Events, hipEventDefault, kBatch);
  Add("EventUntimedBatch", Events, hipEventDisableTiming, kBatch);
  Add("EventHandover", Handover);
  Add("PoolSmall", Pool, 256);
  Add("PoolLarge", Pool, 4 << 20);
  Add("ReplayOneNode", Replay, 1, 1);
  Add("ReplayBatch", Replay, 1, kBatch);
  Add("ReplayHundredNodes", Replay, kBatch, 1);
  for (const int count : {kMost / 10, kMost}) {
    AddOnce("GraphNodes" + std::to_string(count), GraphNodes, count);
    AddOnce("LookupsOfAll" + std::to_string(count), Lookups, count, count);
    AddOnce("LookupsOfThousand" + std::to_string(count), Lookups, count, 1000);
  }
  return true;
}();

}  // namespace
}  // namespace tripod::benchmarks
