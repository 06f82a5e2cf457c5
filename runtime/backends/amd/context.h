// What the queues of one GPU share.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_CONTEXT_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_CONTEXT_H_

#include "runtime/backends/amd/arena.h"
#include "runtime/backends/amd/ring.h"
#include "runtime/backends/amd/services.h"
#include "runtime/backends/amd/signal.h"

namespace tripod::amd {

// ROCR's threads refer to it, so it is never destroyed.
struct Context {
  static Result<Context*> Create(Agent agent);

  explicit Context(Agent described);

  // Stops all work, and has every wait report `error`. If `lasting`, no reset clears it.
  void Fail(const Error& error, bool lasting);
  Status Reset();

  const Agent agent;
  Fault fault;
  std::mutex failing;  // Guards `lost`, and is held while a fault is set or cleared.
  bool lost = false;
  Services services{agent};
  SignalPool signals{agent.handle, fault, services.printer()};
  RingPool rings;
  ChunkPool arguments{agent, Pool::kArguments, 128 << 10};
  ChunkPool staging{agent, Pool::kHost, 2 << 20};
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_CONTEXT_H_
