// Which GPUs have each other's memory mapped.

#include "runtime/backends/amd/peers.h"

#include <algorithm>

#include "runtime/backends/amd/find_range.h"

namespace tripod::amd {

Peers& Peers::Get() {
  static Peers& peers = *new Peers;
  return peers;
}

Status Peers::Add(const Agent& owner, void* start, size_t bytes, bool is_pooled) {
  if (owner.peers.size() == 1) return {};
  Mapping mapping = {.owner = &owner, .bytes = bytes, .is_pooled = is_pooled, .users = {}};
  const std::scoped_lock lock(mutex_);
  for (const Grant& grant : grants_) {
    if (grant.Covers(mapping) && !std::ranges::contains(mapping.users, grant.peer))
      mapping.users.push_back(grant.peer);
  }
  return (mapping.users.empty() ? Status() : SetUsers(start, mapping.users)).transform([&] {
    mappings_[static_cast<std::byte*>(start)] = std::move(mapping);
  });
}

void Peers::Remove(void* start) {
  const std::scoped_lock lock(mutex_);
  mappings_.erase(static_cast<std::byte*>(start));
}

Status Peers::AddUser(void* start, Mapping& mapping, hsa_agent_t peer) {
  if (std::ranges::contains(mapping.users, peer)) return {};
  mapping.users.push_back(peer);
  Status status = SetUsers(start, mapping.users);
  if (!status) mapping.users.pop_back();
  return status;
}

Status Peers::Enable(const Agent& owner, hsa_agent_t peer, bool only_pools) {
  const Grant grant = {&owner, peer, only_pools};
  const std::scoped_lock lock(mutex_);
  for (auto& [start, mapping] : mappings_) {
    if (!grant.Covers(mapping)) continue;
    if (Status added = AddUser(start, mapping, peer); !added) return added;
  }
  if (!std::ranges::contains(grants_, grant)) grants_.push_back(grant);
  return {};
}

void Peers::Disable(const Agent& owner, hsa_agent_t peer) {
  const std::scoped_lock lock(mutex_);
  std::erase(grants_, Grant{&owner, peer, /*only_pools=*/false});
}

bool Peers::Map(void* pointer, hsa_agent_t peer) {
  const std::scoped_lock lock(mutex_);
  auto* found = FindRange(mappings_, static_cast<std::byte*>(pointer));
  return found && std::ranges::contains(found->second.owner->peers, peer) &&
         AddUser(found->first, found->second, peer);
}

}  // namespace tripod::amd
