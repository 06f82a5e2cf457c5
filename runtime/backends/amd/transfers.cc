// A queue's copies and fills.

#include "runtime/backends/amd/transfers.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <deque>

#include "runtime/backends/amd/helper_arguments.h"
#include "runtime/backends/amd/host_ranges.h"
#include "runtime/backends/amd/peers.h"

namespace tripod::amd {
namespace {

using backend::Copy;
using backend::Region;

Region Offset(Region region, size_t byte, size_t row, size_t slice) {
  region.start = region.Row(row, slice) + byte;
  return region;
}

// Cuts a copy into boxes of at most `most` bytes, each within one slice.
Status ForEachPiece(const Copy& copy, size_t most,
                    const std::function<Status(const Copy&)>& visit) {
  const size_t rows = std::max(most / copy.width, size_t{1});
  for (size_t z = 0; z < copy.slices; ++z) {
    for (size_t y = 0; y < copy.rows; y += rows) {
      for (size_t x = 0; x < copy.width; x += std::min(most, copy.width)) {
        Status done = visit({.to = Offset(copy.to, x, y, z),
                             .from = Offset(copy.from, x, y, z),
                             .width = std::min(most, copy.width - x),
                             .rows = std::min(rows, copy.rows - y)});
        if (!done) return done;
      }
    }
  }
  return {};
}

void CopyOnHost(const Region& to, const Region& from, const Copy& piece) {
  for (size_t y = 0; y < piece.rows; ++y) std::memcpy(to.Row(y, 0), from.Row(y, 0), piece.width);
}

}  // namespace

std::optional<hsa_agent_t> Transfers::Reach(Region& region) const {
  const Agent& agent = context_.agent;
  const bool on_gpu = region.place == Region::Place::kGpu;
  if (region.pageable()) return {};
  if (const auto range = HostRanges::Get().Find(region.start)) {
    region.start = range->on_gpu;
    return range->migrates ? agent.handle : agent.cpu;
  }
  if (on_gpu && agent.all_gpus.size() == 1) return agent.handle;
  hsa_amd_pointer_info_t info = {.size = sizeof(info)};
  uint32_t count = 0;
  hsa_agent_t* users = nullptr;
  Hsa().hsa_amd_pointer_info(region.start, &info, std::malloc, &count, &users);
  const bool reached = std::ranges::contains(users, users + count, agent.handle);
  std::free(users);
  // ROCR may not know the addresses of virtual memory, whose rights are the program's to set.
  if (info.type == HSA_EXT_POINTER_TYPE_UNKNOWN)
    return on_gpu ? std::optional(agent.handle) : std::nullopt;
  if (!reached && !(info.agentOwner == agent.handle) &&
      !Peers::Get().Map(region.start, agent.handle))
    return {};
  return std::ranges::contains(agent.all_gpus, info.agentOwner) ? info.agentOwner : agent.cpu;
}

Status Transfers::Enqueue(Copy copy) {
  const auto to = Reach(copy.to);
  const auto from = Reach(copy.from);
  // The host may have just written it, and it may be coarse-grained.
  if (from && !(*from == context_.agent.handle)) ForeignWrites::Note();
  if (to && from) return Direct(copy, *to, *from);
  if (to && copy.from.pageable()) return Upload(copy, *to);
  if (from && copy.to.pageable()) return Download(copy, *from);
  return WhileHostWaits(copy);
}

Status Transfers::Enqueue(const backend::Fill& fill) {
  uint32_t pattern = fill.value;
  if (fill.value_bytes == 1) pattern = (pattern & 0xff) * 0x01010101;
  if (fill.value_bytes == 2) pattern = (pattern & 0xffff) * 0x00010001;
  Copy copy = {.to = {.start = fill.destination, .pitch = fill.pitch},
               .width = fill.count * fill.value_bytes,
               .rows = fill.rows};
  copy.to.place = fill.on_gpu ? Region::Place::kGpu : Region::Place::kAnywhere;
  if (Reach(copy.to)) return Move(copy, pattern, {});
  std::vector<uint32_t> values(std::min(copy.width, context_.staging.chunk_bytes()), pattern);
  return ForEachPiece(copy, values.size(), [&](Copy piece) {
    piece.from = {.start = values.data()};
    return WhileHostWaits(piece);
  });
}

Status Transfers::Direct(const Copy& copy, hsa_agent_t to, hsa_agent_t from,
                         const Timeline::Held& held) {
  // Below this, the engine's signals cost more than it saves.
  constexpr size_t kLeastForEngine = 128 << 10;
  const hsa_agent_t self = context_.agent.handle;
  if (!copy.IsLinear() || copy.width < kLeastForEngine || (to == self) == (from == self) ||
      !(to == context_.agent.cpu || from == context_.agent.cpu))
    return Move(copy, 0, held);
  return timeline_.Detour(
      [&](const std::shared_ptr<Signal>& before, const std::shared_ptr<Signal>& after) {
        const hsa_signal_t awaited = before->handle();
        return Check(Hsa().hsa_amd_memory_async_copy(copy.to.start, to, copy.from.start, from,
                                                     copy.width, 1, &awaited, after->handle()),
                     "copying");
      },
      held);
}

Status Transfers::Move(const Copy& copy, uint32_t pattern, const Timeline::Held& held) {
  static constexpr size_t kMostBlocks = 1 << 15;
  const auto blocks = [](size_t count, size_t each) {
    return static_cast<uint32_t>(std::min((count + each - 1) / each, kMostBlocks));
  };
  const MoveArguments move = {.to = static_cast<char*>(copy.to.start),
                              .from = static_cast<const char*>(copy.from.start),
                              .width = copy.width,
                              .rows = copy.rows,
                              .slices = copy.slices,
                              .to_pitch = copy.to.pitch,
                              .to_slice_pitch = copy.to.pitch * copy.to.height,
                              .from_pitch = copy.from.pitch,
                              .from_slice_pitch = copy.from.pitch * copy.from.height,
                              .pattern = pattern};
  const auto threads = static_cast<uint32_t>(
      std::min((copy.width + kMoveBytes - 1) / kMoveBytes, size_t{kMoveThreads}));
  return helpers_
      .Plan("tripod_move", move,
            {blocks(copy.width, size_t{kMoveBytes} * kMoveThreads), blocks(copy.rows, 1),
             blocks(copy.slices, 1)},
            threads)
      .and_then([&](const backend::Launch& launch) { return timeline_.Dispatch(launch, held); });
}

Result<std::shared_ptr<std::byte>> Transfers::Stage(size_t bytes) {
  const std::scoped_lock lock(mutex_);
  return staging_.Take(bytes);
}

// The host fills one chunk while the GPU empties others, and keeps only a few ahead.
Status Transfers::Upload(const Copy& copy, hsa_agent_t to) {
  const size_t most_ahead = 4 * context_.staging.chunk_bytes();
  std::shared_ptr<Signal> behind;
  size_t ahead = 0;
  return ForEachPiece(copy, context_.staging.chunk_bytes(), [&](Copy piece) -> Status {
    if (ahead >= most_ahead) {
      const auto next =
          (behind ? behind->Wait() : Status()).and_then([&] { return timeline_.End(); });
      if (!next) return Propagate(next);
      behind = *next;
      ahead = 0;
    }
    ahead += piece.bytes();
    return Stage(piece.bytes()).and_then([&](const std::shared_ptr<std::byte>& room) {
      const Region staged = {.start = room.get(), .pitch = piece.width};
      CopyOnHost(staged, std::exchange(piece.from, staged), piece);
      return Direct(piece, to, context_.agent.cpu, room);
    });
  });
}

// The GPU fills one chunk while the host empties the one before.
Status Transfers::Download(const Copy& copy, hsa_agent_t from) {
  std::function<Status()> finish = [] { return Status(); };
  return ForEachPiece(
             copy, context_.staging.chunk_bytes(),
             [&](Copy piece) {
               return Stage(piece.bytes()).and_then([&](const std::shared_ptr<std::byte>& room) {
                 const Region wanted =
                     std::exchange(piece.to, {.start = room.get(), .pitch = piece.width});
                 return Direct(piece, context_.agent.cpu, from, room)
                     .and_then([&] { return timeline_.End(); })
                     .and_then([&](const std::shared_ptr<Signal>& done) {
                       return std::exchange(finish, [done, room, wanted, piece] {
                         return done->Wait().transform(
                             [&] { CopyOnHost(wanted, piece.to, piece); });
                       })();
                     });
               });
             })
      .and_then([&] { return finish(); });
}

Status Transfers::WhileHostWaits(const Copy& copy) {
  const bool on_host = copy.to.pageable() && copy.from.pageable();
  return timeline_.Synchronize().and_then([&] {
    return ForEachPiece(copy, copy.width, [&](const Copy& row) -> Status {
      if (!on_host) return CopyNow(row.to.start, row.from.start, row.width);
      std::memmove(row.to.start, row.from.start, row.width);
      return {};
    });
  });
}

}  // namespace tripod::amd
