// Chooses the facts that launches have in common, and checks them for another.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_FACTS_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_FACTS_H_

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "formats/launch_facts.h"
#include "runtime/core/backend/commands.h"
#include "runtime/core/memory.h"

namespace tripod {

// A launch, as it was. Which of its arguments are pointers may not be known yet.
struct LaunchSample {
  LaunchSample(const backend::Launch& launch, const Memory& memory);

  backend::Extent block;
  backend::Extent grid;
  std::vector<std::byte> arguments;
  std::vector<uint64_t> allocations;  // Memory::SerialOf each aligned word of those.
  std::map<uint32_t, std::shared_ptr<const Constants>> constants;  // By their pointer's offset.
};

// Facts that hold for the commonest kind of launch in `samples`, of which there is at least one. A
// value that too many of the `earlier` choices have differed on is left out.
LaunchFacts ChooseFacts(const KernelSurvey& survey, std::span<const LaunchSample> samples,
                        std::span<const LaunchFacts> earlier);

bool Holds(const LaunchFacts& facts, const backend::Launch& launch, const Memory& memory);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_FACTS_H_
