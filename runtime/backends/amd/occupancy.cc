// How many blocks of a kernel fit one compute unit at once. The steps are the hardware's.

#include "runtime/backends/amd/occupancy.h"
#include "support/align.h"

#include <algorithm>

namespace tripod::amd {
namespace {

// How many of `size` fit in `room`, if each takes a whole number of steps.
uint32_t Fit(size_t room, size_t size, size_t step) {
  return size == 0 ? UINT32_MAX : room / AlignUp(size, step);
}

}  // namespace

uint32_t Occupancy(const Agent& agent, const Kernel& kernel, uint32_t threads,
                   size_t dynamic_shared_bytes) {
  constexpr uint32_t kScalarRegisters = 800;  // Of a SIMD, before RDNA gave each wave its own.
  constexpr uint32_t kScalarStep = 16;
  const AmdProcessor& processor = *agent.target.processor;
  const bool is_rdna = processor.wave_size() == 32;
  if (threads == 0 || threads > kernel.max_threads ||
      dynamic_shared_bytes + kernel.shared_bytes >
          static_cast<size_t>(agent.info.shared_bytes_per_block))
    return 0;
  const uint32_t widened = std::max(kernel.wave_size / processor.wave_size(), 1U);
  const uint32_t waves = std::min(
      {agent.waves_per_simd,
       Fit(processor.vector_registers / widened, kernel.registers,
           processor.register_step / widened),
       is_rdna ? UINT32_MAX : Fit(kScalarRegisters, kernel.scalar_registers, kScalarStep)});
  const uint32_t block_waves = (threads + kernel.wave_size - 1) / kernel.wave_size;
  const uint32_t barriers = is_rdna ? 32 : 16;
  uint32_t shared_step = is_rdna ? 1024 : 512;
  if (processor.version == 0x950) shared_step = 1280;
  return std::min({waves * kSimds / block_waves, block_waves == 1 ? UINT32_MAX : barriers,
                   Fit(agent.info.shared_bytes_per_unit, kernel.shared_bytes + dynamic_shared_bytes,
                       shared_step)});
}

}  // namespace tripod::amd
