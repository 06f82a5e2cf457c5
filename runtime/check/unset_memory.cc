// Which bits of device memory have been set, and which hold the results of those that had not.

#include "runtime/check/unset_memory.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <span>

#include "runtime/check/actors.h"
#include "runtime/check/arena.h"
#include "runtime/check/findings.h"
#include "support/handles.h"

namespace tripod::check::unset_memory {
namespace {

constexpr uint8_t kSet = UINT8_MAX;

uint8_t* ShadowOf(uint64_t address) {
  return std::bit_cast<uint8_t*>(address + cpu::kHiddenShadow);
}

// Each byte of a bad result has its finding's number here. It holds while the byte is unset.
uint8_t* BlameOf(uint64_t address) { return ShadowOf(address) + Arena::kRegion; }

constinit std::atomic<bool> any_blame = false;

struct Pending {
  std::mutex mutex;
  std::map<uint32_t, uint8_t> numbers;  // By actor.
  std::vector<Finding> findings = std::vector<Finding>(1);
};

bool IsOnlyForDevices(uint64_t address) {
  return IsHidden(address) && !Arena::Get()->IsWatched(address);
}

void ReportResults(uint64_t address, size_t bytes, uint32_t actor) {
  const uint8_t* shadow = ShadowOf(address);
  const uint8_t* blame = BlameOf(address);
  for (size_t i = 0; i < bytes; ++i) {
    if (shadow[i] == kSet || blame[i] == 0 || !IsFirst(kInit, UINT64_MAX, blame[i])) continue;
    auto& pending = Lasting<Pending>();
    std::unique_lock lock(pending.mutex);
    Finding finding = pending.findings[blame[i]];
    lock.unlock();
    const Actor copy = Actor::Find(actor);
    finding.text += std::format("; {} brings it to the host", copy.Name());
    finding.locations.push_back(copy.Locate());
    Report(finding);
  }
}

}  // namespace

void MarkAsSet(const void* start, size_t bytes) {
  const auto address = std::bit_cast<uint64_t>(start);
  if (Wanted()->Has(kInit) && IsHidden(address)) std::memset(ShadowOf(address), kSet, bytes);
}

void Copy(const void* to, const void* from, size_t bytes, uint32_t actor) {
  const auto destination = std::bit_cast<uint64_t>(to);
  const auto source = std::bit_cast<uint64_t>(from);
  if (IsHidden(source) && IsOnlyForDevices(destination)) {
    std::memmove(ShadowOf(destination), ShadowOf(source), bytes);
    if (any_blame) std::memmove(BlameOf(destination), BlameOf(source), bytes);
    return;
  }
  if (IsHidden(source) && any_blame) ReportResults(source, bytes, actor);
  MarkAsSet(to, bytes);
}

void NoteStore(uint64_t address, size_t bytes, bool may_be_padding, uint32_t actor,
               const std::function<Finding()>& describe) {
  if (!Arena::Contains(address)) return;
  // A word that is set in part holds a copy of several members.
  may_be_padding |=
      IsHidden(address) && std::ranges::contains(std::span(ShadowOf(address), bytes), kSet);
  if (!IsOnlyForDevices(address)) {
    // The host's own stores are not seen, so its memory always counts as set.
    MarkAsSet(std::bit_cast<void*>(address), bytes);
    if (!may_be_padding && IsFirst(kInit, actor)) Report(describe());
    return;
  }
  uint8_t number = 0;
  if (auto& pending = Lasting<Pending>(); !may_be_padding) {
    const std::scoped_lock lock(pending.mutex);
    if (!pending.numbers.contains(actor) && pending.findings.size() <= UINT8_MAX) {
      pending.numbers[actor] = pending.findings.size();
      pending.findings.push_back(describe());
      any_blame = true;
    }
    if (const auto found = pending.numbers.find(actor); found != pending.numbers.end())
      number = found->second;
  }
  if (any_blame) std::memset(BlameOf(address), number, bytes);
}

}  // namespace tripod::check::unset_memory
