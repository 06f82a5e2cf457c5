// The double's memory, and who may reach it.

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <span>

#include "runtime/backends/amd/tests/double_state.h"

namespace tripod::hsa_double {
namespace {

char* Map(size_t bytes, int rights) {
  return static_cast<char*>(mmap(nullptr, bytes, rights, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

// The region that starts at `start`, which must be of this type.
Region* Whole(const void* start, hsa_amd_pointer_type_t type) {
  const auto found = TheState().regions.find(static_cast<const char*>(start));
  if (found != TheState().regions.end() && found->second.type == type) return &found->second;
  ADD_FAILURE() << start << " is not the start of a region of type " << type;
  return nullptr;
}

char* Contents(const void* pointer, size_t bytes) {
  const auto* found = FindRegion(pointer, bytes);
  char* at = static_cast<char*>(const_cast<void*>(pointer));
  return found ? found->second.contents + (at - found->first) : at;
}

// Nothing tells the double when the program unmaps SVM, so it forgets whatever was here before.
Region& Put(char* start, const Region& region) {
  std::erase_if(TheState().regions, [&](const auto& each) {
    return each.first < start + region.bytes && start < each.first + each.second.bytes;
  });
  return TheState().regions[start] = region;
}

hsa_status_t Remove(const void* start, hsa_amd_pointer_type_t type) {
  const std::scoped_lock lock(TheState().mutex);
  if (!Whole(start, type)) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  RemoveRegion(start);
  return HSA_STATUS_SUCCESS;
}

}  // namespace

char* AddRegion(size_t bytes, uint64_t pool) {
  char* contents = Map(bytes, PROT_READ | PROT_WRITE);
  std::memset(contents, 0xa5, bytes);
  char* start = pool / 16 == kCpu ? contents : Map(bytes, PROT_NONE);
  Put(start, {.bytes = bytes, .pool = pool, .contents = contents, .users = {pool / 16}});
  ++TheState().census.allocations;
  return start;
}

// Its addresses are never used again, so that a stale pointer is found out.
void RemoveRegion(const void* start) {
  const Region region = TheState().regions.extract(static_cast<const char*>(start)).mapped();
  if (region.type != HSA_EXT_POINTER_TYPE_HSA) return;
  madvise(region.contents, region.bytes, MADV_DONTNEED);
  mprotect(region.contents, region.bytes, PROT_NONE);
  --TheState().census.allocations;
}

std::pair<const char* const, Region>* FindRegion(const void* pointer, size_t bytes) {
  const auto* at = static_cast<const char*>(pointer);
  const auto after = TheState().regions.upper_bound(at);
  if (after == TheState().regions.begin()) return nullptr;
  auto& found = *std::prev(after);
  return at + bytes <= found.first + found.second.bytes ? &found : nullptr;
}

char* Reach(uint64_t agent, const void* pointer, size_t bytes) {
  const std::scoped_lock lock(TheState().mutex);
  const auto* found = FindRegion(pointer, bytes);
  if (found && found->second.users.contains(agent)) return Contents(pointer, bytes);
  ADD_FAILURE() << "agent " << agent << " has no right to " << bytes << " bytes at " << pointer;
  return Map(bytes, PROT_READ | PROT_WRITE);
}

Placement PlacementOf(const void* pointer) {
  const std::scoped_lock lock(TheState().mutex);
  const uint64_t pool = FindRegion(pointer, 1)->second.pool;
  return {static_cast<int>((pool / 16) - kFirstGpu), static_cast<PoolIndex>(pool % 16)};
}

std::set<int> UsersOf(const void* pointer) {
  const std::scoped_lock lock(TheState().mutex);
  std::set<int> users;
  for (const uint64_t user : FindRegion(pointer, 1)->second.users)
    users.insert(static_cast<int>(user - kFirstGpu));
  return users;
}

std::vector<std::pair<uint64_t, uint64_t>> TakeAdvice() {
  const std::scoped_lock lock(TheState().mutex);
  return std::exchange(TheState().advice, {});
}

void* Dispatch::ReachBytes(const void* pointer, size_t bytes) const {
  return hsa_double::Reach(kFirstGpu + gpu, pointer, bytes);
}

TRIPOD_HSA hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t memory_pool, size_t size,
                                                     uint32_t flags, void** ptr) {
  const Call call(__func__);
  EXPECT_TRUE(size > 0 && (flags & ~HSA_AMD_MEMORY_POOL_EXECUTABLE_FLAG) == 0 &&
              memory_pool.handle % 16 != kGroup);
  if (size > size_t{1} << 30) return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  *ptr = AddRegion(size, memory_pool.handle);
  FindRegion(*ptr, size)->second.is_executable = flags != 0;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_memory_pool_free(void* ptr) {
  return Remove(ptr, HSA_EXT_POINTER_TYPE_HSA);
}

// Those that are not named lose their mappings.
TRIPOD_HSA hsa_status_t hsa_amd_agents_allow_access(uint32_t num_agents, const hsa_agent_t* agents,
                                                    const uint32_t* flags, const void* ptr) {
  const Call call(__func__);
  Region* region = Whole(ptr, HSA_EXT_POINTER_TYPE_HSA);
  EXPECT_TRUE(!flags && num_agents > 0);
  if (!region || call.status != HSA_STATUS_SUCCESS) return call.status;
  region->users = {region->pool / 16};
  for (uint32_t i = 0; i < num_agents; ++i) {
    EXPECT_TRUE(CanReach(agents[i].handle, region->pool / 16));
    region->users.insert(agents[i].handle);
  }
  if (region->users.contains(kCpu) && region->contents != ptr) {
    region->contents = static_cast<char*>(
        mremap(region->contents, region->bytes, region->bytes, MREMAP_MAYMOVE | MREMAP_FIXED, ptr));
  }
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_pointer_info(const void* ptr, hsa_amd_pointer_info_t* info,
                                             void* (*alloc)(size_t),
                                             uint32_t* num_agents_accessible,
                                             hsa_agent_t** accessible) {
  const Call call(__func__);
  EXPECT_EQ(info->size, sizeof(*info));
  const auto* found = FindRegion(ptr, 1);
  info->type = found ? found->second.type : HSA_EXT_POINTER_TYPE_UNKNOWN;
  if (info->type == HSA_EXT_POINTER_TYPE_UNKNOWN) return HSA_STATUS_SUCCESS;
  const Region& region = found->second;
  info->sizeInBytes = region.bytes;
  info->agentOwner = {region.pool / 16};
  if (!alloc) return HSA_STATUS_SUCCESS;
  *num_agents_accessible = region.users.size();
  *accessible = static_cast<hsa_agent_t*>(alloc(region.users.size() * sizeof(hsa_agent_t)));
  std::ranges::transform(region.users, *accessible,
                         [](uint64_t user) { return hsa_agent_t{user}; });
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_memory_copy(void* dst, const void* src, size_t size) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  std::memcpy(Contents(dst, size), Contents(src, size), size);
  ++TheState().host_writes;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_memory_fill(void* ptr, uint32_t value, size_t count) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  std::fill_n(reinterpret_cast<uint32_t*>(Contents(ptr, count * sizeof(value))), count, value);
  ++TheState().host_writes;
  return HSA_STATUS_SUCCESS;
}

// No agents means all of them. Without SVM, they find the memory at an address of their own.
TRIPOD_HSA hsa_status_t hsa_amd_memory_lock_to_pool(void* host_ptr, size_t size,
                                                    hsa_agent_t* agents, int num_agent,
                                                    hsa_amd_memory_pool_t pool, uint32_t /*flags*/,
                                                    void** agent_ptr) {
  const Call call(__func__);
  EXPECT_TRUE(!agents && num_agent == 0 && pool.handle == (kCpu * 16) + kFine);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  Region region = {size,
                   pool.handle,
                   static_cast<char*>(host_ptr),
                   {},
                   HasSvm() ? HSA_EXT_POINTER_TYPE_UNKNOWN : HSA_EXT_POINTER_TYPE_LOCKED};
  for (uint64_t agent = kCpu; agent < kFirstGpu + std::size(kGpus); ++agent)
    region.users.insert(agent);
  char* start = HasSvm() ? region.contents : Map(size, PROT_NONE);
  Put(start, region);
  *agent_ptr = start;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_memory_unlock(void* host_ptr) {
  const Call call(__func__);
  const auto erased = std::erase_if(TheState().regions, [&](const auto& each) {
    return each.second.contents == host_ptr && each.second.type != HSA_EXT_POINTER_TYPE_HSA;
  });
  EXPECT_EQ(erased, 1U) << host_ptr << " is not locked";
  return HSA_STATUS_SUCCESS;
}

// Memory becomes managed when it is first made accessible, to several GPUs.
TRIPOD_HSA hsa_status_t hsa_amd_svm_attributes_set(void* ptr, size_t size,
                                                   hsa_amd_svm_attribute_pair_t* attribute_list,
                                                   size_t attribute_count) {
  const Call call(__func__);
  EXPECT_TRUE(HasSvm());
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  auto* start = static_cast<char*>(ptr);
  if (attribute_count == 1) {
    EXPECT_TRUE(FindRegion(ptr, size) && FindRegion(ptr, size)->second.migrates);
    TheState().advice.emplace_back(attribute_list->attribute, attribute_list->value);
    return HSA_STATUS_SUCCESS;
  }
  Region& region =
      Put(start, {size, (kCpu * 16) + kFine, start, {kCpu}, HSA_EXT_POINTER_TYPE_UNKNOWN, true});
  for (const auto& [attribute, value] : std::span(attribute_list, attribute_count)) {
    EXPECT_EQ(attribute, HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE);
    EXPECT_TRUE(region.users.insert(value).second) << "an agent is named twice";
  }
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_ipc_memory_create(void* ptr, size_t len,
                                                  hsa_amd_ipc_memory_t* handle) {
  const Call call(__func__);
  const Region* region = Whole(ptr, HSA_EXT_POINTER_TYPE_HSA);
  EXPECT_TRUE(region && region->bytes == len && region->pool % 16 == kCoarse);
  *handle = std::bit_cast<hsa_amd_ipc_memory_t>(std::array<void*, 4>{ptr});
  return call.status;
}

TRIPOD_HSA hsa_status_t hsa_amd_ipc_memory_attach(const hsa_amd_ipc_memory_t* handle, size_t len,
                                                  uint32_t num_agents,
                                                  const hsa_agent_t* mapping_agents,
                                                  void** mapped_ptr) {
  const Call call(__func__);
  const Region* shared =
      Whole(std::bit_cast<std::array<void*, 4>>(*handle)[0], HSA_EXT_POINTER_TYPE_HSA);
  if (!shared || shared->bytes != len || num_agents != 1) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  char* start = Map(len, PROT_NONE);
  TheState().regions[start] = {
      len, shared->pool, shared->contents, {mapping_agents->handle}, HSA_EXT_POINTER_TYPE_IPC};
  *mapped_ptr = start;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_ipc_memory_detach(void* mapped_ptr) {
  return Remove(mapped_ptr, HSA_EXT_POINTER_TYPE_IPC);
}

}  // namespace tripod::hsa_double
