// Chooses the facts that launches have in common, and checks them for another.

#include "runtime/core/special/facts.h"

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <optional>
#include <set>
#include <utility>

namespace tripod {
namespace {

using Pointer = LaunchFacts::Pointer;
using Samples = std::vector<const LaunchSample*>;

// No access is wider.
constexpr uint64_t kWidestAlignment = 16;

uint64_t Read(std::span<const std::byte> arguments, uint32_t offset,
              uint32_t size = sizeof(void*)) {
  uint64_t bits = 0;
  std::memcpy(&bits, &arguments[offset], size);
  return bits;
}

// An axis of the grid, an integer, whether a pointer is null, or a constant that it points to.
struct Feature {
  std::function<uint64_t(const LaunchSample&)> of;
  std::function<std::optional<uint64_t>(const LaunchFacts&)> in;
  std::function<void(uint64_t, LaunchFacts&)> add;
};

Feature AxisFeature(size_t axis) {
  return {.of = [=](const LaunchSample& sample) { return sample.grid[axis]; },
          .in =
              [=](const LaunchFacts& facts) {
                return facts.grid[axis] != 0 ? std::optional(facts.grid[axis]) : std::nullopt;
              },
          .add = [=](uint64_t size, LaunchFacts& facts) { facts.grid[axis] = size; }};
}

bool MayBeConstant(const ArgumentField& field, uint64_t bits) {
  if (field.is_pointer) return bits == 0;
  if (field.shifts) return bits != 0 && bits < 32;
  return bits != 0 || !field.divides;
}

Feature FieldFeature(const ArgumentField& field) {
  return {.of =
              [=](const LaunchSample& sample) {
                const uint64_t bits = Read(sample.arguments, field.offset, field.size);
                return field.is_pointer ? std::min<uint64_t>(bits, 1) : bits;
              },
          .in =
              [=](const LaunchFacts& facts) {
                const auto found =
                    std::ranges::find(facts.values, field.offset, &LaunchFacts::Value::offset);
                return found != facts.values.end() ? std::optional(found->bits) : std::nullopt;
              },
          .add =
              [=](uint64_t bits, LaunchFacts& facts) {
                if (MayBeConstant(field, bits))
                  facts.values.push_back({field.offset, field.size, bits});
              }};
}

Feature PointeeFeature(uint32_t pointer, uint32_t word) {
  constexpr uint64_t kAbsent = UINT64_MAX;
  return {.of = [=](const LaunchSample& sample) -> uint64_t {
            const auto found = sample.constants.find(pointer);
            const auto bits =
                found != sample.constants.end() ? found->second->Word(word) : std::nullopt;
            return bits ? *bits : kAbsent;
          },
          .in = [=](const LaunchFacts& facts) -> std::optional<uint64_t> {
            const auto found = std::ranges::find_if(facts.pointees, [&](const auto& each) {
              return each.pointer == pointer && each.word == word;
            });
            return found != facts.pointees.end() ? std::optional(found->bits) : std::nullopt;
          },
          .add =
              [=](uint64_t bits, LaunchFacts& facts) {
                if (bits != kAbsent)
                  facts.pointees.push_back({pointer, word, static_cast<uint32_t>(bits)});
              }};
}

std::vector<Feature> FeaturesOf(const KernelSurvey& survey, const LaunchSample& sample) {
  std::vector<Feature> features = {AxisFeature(0), AxisFeature(1), AxisFeature(2)};
  for (const ArgumentField& field : survey.fields) {
    features.push_back(FieldFeature(field));
    const auto found = sample.constants.find(field.offset);
    if (!field.is_pointer || found == sample.constants.end()) continue;
    const Constants& constants = *found->second;
    for (uint32_t word = constants.first; constants.Word(word); ++word)
      features.push_back(PointeeFeature(field.offset, word));
  }
  return features;
}

size_t CountValues(const Feature& feature, const Samples& samples) {
  std::set<uint64_t> values;
  for (const LaunchSample* sample : samples) values.insert(feature.of(*sample));
  return values.size();
}

// As the number of a time step is, even if it stays for many launches.
bool KeepsChanging(const Feature& feature, std::span<const LaunchFacts> earlier) {
  constexpr size_t kMostValues = 5;
  std::set<uint64_t> values;
  for (const LaunchFacts& facts : earlier) {
    if (const auto value = feature.in(facts)) values.insert(*value);
  }
  return values.size() >= kMostValues;
}

// The most samples that agree on the block and on `features`. Of several such sets, the latest.
Samples LargestGroup(const Samples& samples, std::span<const Feature> features) {
  Samples largest;
  for (const LaunchSample* model : samples) {
    Samples group = samples;
    std::erase_if(group, [&](const LaunchSample* other) {
      return other->block != model->block ||
             std::ranges::any_of(features, [&](auto& f) { return f.of(*other) != f.of(*model); });
    });
    if (group.size() >= largest.size()) largest = std::move(group);
  }
  return largest;
}

uint64_t AllocationOf(const LaunchSample& sample, uint32_t offset) {
  return offset % sizeof(void*) == 0 ? sample.allocations[offset / sizeof(void*)] : 0;
}

// Whether a 64-bit argument is the distance between two pointers, in elements of any usual size.
// A kernel may then reach one's allocation from the other.
bool AreLinked(const KernelSurvey& survey, const LaunchSample& sample, uint32_t one,
               uint32_t other) {
  const uint64_t distance = Read(sample.arguments, one) - Read(sample.arguments, other);
  return std::ranges::any_of(survey.fields, [&](const ArgumentField& field) {
    if (field.is_pointer || field.size != sizeof(uint64_t)) return false;
    const uint64_t elements = Read(sample.arguments, field.offset);
    for (uint64_t size = 1; size <= kWidestAlignment; size *= 2) {
      if (elements * size == distance || elements * size == -distance) return true;
    }
    return false;
  });
}

// Pointers share a region if they have shared an allocation, or been linked, in any launch.
void AddPointer(const KernelSurvey& survey, uint32_t offset, const Samples& group,
                LaunchFacts& facts) {
  uint64_t bits = kWidestAlignment;
  bool is_known = true;
  for (const LaunchSample* sample : group) {
    if (Read(sample->arguments, offset) == 0) return;
    bits |= Read(sample->arguments, offset);
    is_known &= AllocationOf(*sample, offset) != 0;
  }
  const uint32_t region = is_known ? facts.pointers.size() + 1 : Pointer::kAnywhere;
  std::set<uint32_t> joined;
  for (const Pointer& other : facts.pointers) {
    const auto is_shared = [&](const LaunchSample* sample) {
      return AllocationOf(*sample, offset) == AllocationOf(*sample, other.offset) ||
             AreLinked(survey, *sample, offset, other.offset);
    };
    if (is_known && other.region != Pointer::kAnywhere && std::ranges::any_of(group, is_shared))
      joined.insert(other.region);
  }
  for (Pointer& other : facts.pointers) {
    if (joined.contains(other.region)) other.region = region;
  }
  facts.pointers.push_back({offset, 1U << std::countr_zero(bits), region});
}

bool PointeesHold(const LaunchFacts& facts, const backend::Launch& launch, const Memory& memory) {
  std::shared_ptr<const Constants> constants;
  std::optional<uint32_t> pointer;
  return std::ranges::all_of(facts.pointees, [&](const LaunchFacts::Pointee& each) {
    if (std::exchange(pointer, each.pointer) != each.pointer)
      constants = memory.ConstantsAt(std::bit_cast<void*>(Read(launch.arguments, each.pointer)));
    return constants && constants->Word(each.word) == each.bits;
  });
}

}  // namespace

LaunchSample::LaunchSample(const backend::Launch& launch, const Memory& memory)
    : block(launch.block),
      grid(launch.grid),
      arguments(launch.arguments.begin(), launch.arguments.end()) {
  for (uint32_t offset = 0; offset + sizeof(void*) <= arguments.size(); offset += sizeof(void*)) {
    const void* pointer = std::bit_cast<void*>(Read(arguments, offset));
    allocations.push_back(memory.SerialOf(pointer));
    if (auto found = memory.ConstantsAt(pointer)) constants.emplace(offset, std::move(found));
  }
}

LaunchFacts ChooseFacts(const KernelSurvey& survey, std::span<const LaunchSample> samples,
                        std::span<const LaunchFacts> earlier) {
  // A kernel may alternate between a few settings, such as the colours of a red-black sweep.
  constexpr size_t kMostSettings = 4;
  Samples all;
  for (const LaunchSample& sample : samples) all.push_back(&sample);
  std::vector<Feature> features = FeaturesOf(survey, samples.back());
  const auto keep_those_with = [&](size_t values) {
    std::erase_if(features, [&](const Feature& each) {
      return CountValues(each, all) > values || KeepsChanging(each, earlier);
    });
    return LargestGroup(all, features);
  };
  Samples group = keep_those_with(std::clamp<size_t>(all.size() / kMostSettings, 1, kMostSettings));
  if (group.size() * kMostSettings < all.size()) group = keep_those_with(1);

  LaunchFacts facts = {.block = group.front()->block};
  for (const Feature& feature : features) feature.add(feature.of(*group.front()), facts);
  for (const ArgumentField& field : survey.fields) {
    if (field.is_pointer) AddPointer(survey, field.offset, group, facts);
  }
  return facts;
}

bool Holds(const LaunchFacts& facts, const backend::Launch& launch, const Memory& memory) {
  const auto fits = [](uint32_t known, uint32_t size) { return known == 0 || known == size; };
  const auto is_there = [&](const LaunchFacts::Value& value) {
    return Read(launch.arguments, value.offset, value.size) == value.bits;
  };
  if (facts.block != launch.block || !std::ranges::equal(facts.grid, launch.grid, fits) ||
      !std::ranges::all_of(facts.values, is_there) || !PointeesHold(facts, launch, memory))
    return false;
  boost::container::small_vector<std::pair<uint64_t, uint32_t>, 16> regions;  // By allocation.
  for (const Pointer& pointer : facts.pointers) {
    const uint64_t bits = Read(launch.arguments, pointer.offset);
    if (bits == 0 || bits % pointer.alignment != 0) return false;
    if (pointer.region == Pointer::kAnywhere) continue;
    const uint64_t own = memory.SerialOf(std::bit_cast<void*>(bits));
    const auto clashes = [&](auto& other) {
      return other.first == own && other.second != pointer.region;
    };
    if (own == 0 || std::ranges::any_of(regions, clashes)) return false;
    regions.emplace_back(own, pointer.region);
  }
  return true;
}

}  // namespace tripod
