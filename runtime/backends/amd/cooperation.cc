// Cooperative launches.

#include "runtime/backends/amd/cooperation.h"

#include "runtime/backends/amd/occupancy.h"

namespace tripod::amd {

Status Cooperation::StartGridSync(Side& side, uint32_t blocks) {
  using enum backend::Region::Place;
  amdgpu::GridSync first = {.blocks = blocks};
  return context_.services.GridSync().and_then([&](void* on_gpu) {
    return side.transfers.Enqueue(backend::Copy{.to = {.start = on_gpu, .place = kGpu},
                                                .from = {.start = &first, .place = kPageable},
                                                .width = sizeof(first)});
  });
}

Status Cooperation::Enqueue(Timeline& from, const backend::Launch& launch) {
  constexpr char kStartBarrier[] = "tripod_start_barrier";
  const Agent& agent = context_.agent;
  const auto& kernel = static_cast<const Kernel&>(*launch.kernel);
  const uint32_t blocks = launch.grid[0] * launch.grid[1] * launch.grid[2];
  const uint32_t most =
      agent.cooperative_units * Occupancy(agent, kernel,
                                          launch.block[0] * launch.block[1] * launch.block[2],
                                          launch.shared_bytes);
  if (blocks > most)
    return Fail(Code::kCooperativeLaunchTooLarge,
                "the grid has {} blocks, and only {} are sure to run at once", blocks, most);
  const bool in_hardware = kernel.native && helpers_.Find(kStartBarrier).has_value();
  if (in_hardware && !agent.has_cooperative_queue)
    return Fail(Code::kNotSupported,
                "the driver has no cooperative queue: rebuild the kernel with Tripod's hipcc");

  const std::scoped_lock lock(mutex_);
  std::unique_ptr<Side>& side = sides_.at(in_hardware ? 1 : 0);
  if (!side) side = std::make_unique<Side>(context_, helpers_, in_hardware);
  Timeline& timeline = side->timeline;
  const auto dispatch = [&](const backend::Launch& each) { return timeline.Dispatch(each); };
  return from.Detour([&](const std::shared_ptr<Signal>& before,
                         const std::shared_ptr<Signal>& after) {
    return timeline.Await(before)
        .and_then([&] { return last_ ? timeline.Await(last_) : Status(); })
        .and_then([&] { return StartGridSync(*side, blocks); })
        .and_then([&] {
          return in_hardware ? helpers_.Plan(kStartBarrier, blocks).and_then(dispatch) : Status();
        })
        .and_then([&] { return dispatch(launch); })
        .and_then([&] { return timeline.Fire(after); })
        .transform([&] { last_ = after; });
  });
}

void Cooperation::Reset() {
  const std::scoped_lock lock(mutex_);
  sides_ = {};
  last_.reset();
}

}  // namespace tripod::amd
