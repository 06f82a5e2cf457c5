// The latest accesses to each line of global memory.

#include "runtime/check/history.h"

#include "runtime/check/arena.h"
#include "runtime/check/findings.h"
#include "support/align.h"

namespace tripod::check {

Status History::Open() {
  constexpr uint64_t kBytes = (uint64_t{1} << cpu::kHiddenBits) / kLineBytes * sizeof(Line);
  return ReserveZeros(kBytes).transform([](void* pages) { lines = static_cast<Line*>(pages); });
}

uint64_t History::BytesFor(uint64_t bytes) {
  return AlignUp(bytes, kLineBytes) / kLineBytes * sizeof(Line);
}

void History::Expect(uint64_t address, uint64_t bytes) {
  if (lines) UsePages(&LineOf(address), BytesFor(bytes));
}

void History::Forget(uint64_t address, uint64_t bytes) {
  if (lines) ReturnPages(&LineOf(address), BytesFor(bytes));
}

void History::AddRange(const Operation& operation, Use use, uint64_t address, uint64_t bytes) {
  // The host may have seen a flag that the kernel has set after its fence.
  const auto precedes = [&](const Use& earlier) {
    return operation.Follows(earlier.slot, earlier.tick) ||
           (use.slot == kHostSlot && earlier.may_publish);
  };
  for (const uint64_t end = address + bytes; address < end;
       address = (address | (kLineBytes - 1)) + 1) {
    const uint64_t line = address & -uint64_t{kLineBytes};
    use.bytes = (UINT64_MAX >> (kLineBytes - std::min<uint64_t>(end - address, kLineBytes)))
                << (address - line);
    Add(line, use, precedes, [&](const Use& earlier) { ReportDisorder(use, earlier, line); });
  }
}

void History::ReportDisorder(const Use& later, const Use& earlier, uint64_t line) {
  if (!IsFirst(kOrder, later.actor, earlier.actor)) return;
  // In the order in which the program gave them, whichever ran first.
  const auto [second, first] =
      later.tick > earlier.tick ? std::pair(later, earlier) : std::pair(earlier, later);
  const Actor a = Actor::Find(second.actor);
  const Actor b = Actor::Find(first.actor);
  Report(
      {kOrder,
       std::format("{} {} what {} {}{}, with no event or wait between, {}", a.Name(),
                   second.writes ? "writes" : "reads", b.Name(), first.writes ? "writes" : "reads",
                   second.slot == kHostSlot || first.slot == kHostSlot ? "" : " in another stream",
                   DescribeAddress(FirstInCommon(later, earlier, line))),
       {a.Locate(), b.Locate()}});
}

std::string DescribeAddress(uint64_t address) {
  return Arena::Contains(address) ? Arena::Get()->Describe(address)
                                  : std::format("at address {:#x}", address);
}

}  // namespace tripod::check
