// Managed memory that migrates.

#include "runtime/backends/amd/managed.h"

#include <sys/mman.h>

#include "runtime/backends/amd/host_ranges.h"

namespace tripod::amd {
namespace {

using Attribute = hsa_amd_svm_attribute_pair_t;

Status Set(const void* pointer, size_t bytes, std::vector<Attribute> attributes) {
  return Check(Hsa().hsa_amd_svm_attributes_set(const_cast<void*>(pointer), bytes,
                                                attributes.data(), attributes.size()),
               "describing managed memory");
}

Attribute AttributeFor(backend::Advice advice, hsa_agent_t place) {
  using enum backend::Advice;
  switch (advice) {
    case kReadMostly:
    case kNotReadMostly:
      return {HSA_AMD_SVM_ATTRIB_READ_MOSTLY, advice == kReadMostly ? 1U : 0U};
    case kPrefer:
    case kPreferNone:
      return {HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION, advice == kPrefer ? place.handle : 0};
    case kAccessedBy:
      return {HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE, place.handle};
    case kNotAccessedBy:
      return {HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, place.handle};
  }
  std::unreachable();
}

}  // namespace

Result<void*> AllocateManaged(const Agent& agent, size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED)
    return Fail(Code::kOutOfMemory, "the host has no room for {} bytes", bytes);
  std::vector<Attribute> users;
  users.reserve(agent.all_gpus.size());
  for (const hsa_agent_t gpu : agent.all_gpus)
    users.push_back({HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, gpu.handle});
  if (const Status shared = Set(start, bytes, std::move(users)); !shared) {
    munmap(start, bytes);
    return Propagate(shared);
  }
  HostRanges::Get().Add(
      start, {.on_gpu = static_cast<std::byte*>(start), .bytes = bytes, .migrates = true});
  return start;
}

// The driver hears of it from the kernel.
void FreeManaged(void* start, size_t bytes) {
  HostRanges::Get().Remove(start);
  munmap(start, bytes);
}

Status AdviseManaged(const void* pointer, size_t bytes, backend::Advice advice, hsa_agent_t place) {
  return Set(pointer, bytes, {AttributeFor(advice, place)});
}

Status SetManagedCoherence(const void* pointer, size_t bytes, backend::Coherence coherence) {
  const hsa_amd_svm_model_t model = coherence == backend::Coherence::kCoarse
                                        ? HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED
                                        : HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED;
  return Set(pointer, bytes, {{HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG, model}});
}

}  // namespace tripod::amd
