// AMD GPUs as devices.

#include "runtime/backends/amd/device.h"

#include <algorithm>

#include "runtime/backends/amd/address_space.h"
#include "runtime/backends/amd/allocator.h"
#include "runtime/backends/amd/comgr.h"
#include "runtime/backends/amd/module.h"
#include "runtime/backends/amd/occupancy.h"
#include "runtime/backends/amd/peers.h"
#include "runtime/backends/amd/queue.h"
#include "runtime/core/backend/visible.h"
#include "support/environment.h"

namespace tripod::amd {
namespace {

class Device final : public backend::Device {
 public:
  explicit Device(Context& context) : context_(context), agent_(context.agent) {}

  [[nodiscard]] const backend::DeviceInfo& info() const override { return agent_.info; }

  backend::Allocator& allocator() override { return *allocator_; }
  backend::AddressSpace& address_space() override { return *address_space_; }

  Result<size_t> GetLimit(backend::Limit limit) override { return context_.services.limit(limit); }
  Status SetLimit(backend::Limit limit, size_t bytes) override {
    return context_.services.SetLimit(limit, bytes);
  }

  bool CanAccess(backend::Device& peer) override {
    return std::ranges::contains(static_cast<Device&>(peer).agent_.peers, agent_.handle);
  }
  Status SetAccess(backend::Device& peer, bool allowed) override {
    const Agent& owner = static_cast<Device&>(peer).agent_;
    if (allowed) return Peers::Get().Enable(owner, agent_.handle, /*only_pools=*/false);
    Peers::Get().Disable(owner, agent_.handle);
    return {};
  }
  Status AccessPools(backend::Device& peer) override {
    return Peers::Get().Enable(static_cast<Device&>(peer).agent_, agent_.handle,
                               /*only_pools=*/true);
  }

  Result<int> Occupancy(const backend::Kernel& kernel, int threads,
                        size_t dynamic_shared_bytes) override {
    return amd::Occupancy(agent_, static_cast<const Kernel&>(kernel), threads,
                          dynamic_shared_bytes);
  }

  Result<std::unique_ptr<backend::Queue>> CreateQueue(int priority) override {
    return amd::CreateQueue(context_, helpers_, cooperation_, priority);
  }

  // A launch is only a packet in memory, so a graph has no call of the driver to save.
  std::unique_ptr<backend::Graph> CreateGraph(
      std::span<const backend::GraphStep> /*steps*/) override {
    return nullptr;
  }

  std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source) override {
    return amd::CreateModule(agent_, source);
  }

  std::optional<Result<Manifest>> DescribeNative(std::span<const BundleEntry> entries) override {
    return amd::DescribeNative(agent_, entries);
  }

  Status Reset() override {
    cooperation_.Reset();
    return context_.Reset();
  }

 private:
  Context& context_;
  const Agent& agent_;
  Helpers helpers_{agent_};
  Cooperation cooperation_{context_, helpers_};
  std::unique_ptr<backend::Allocator> allocator_ = CreateAllocator(agent_);
  std::unique_ptr<backend::AddressSpace> address_space_ = CreateAddressSpace(agent_);
};

}  // namespace

// Without comgr no kernel could run, so the GPU is passed over with a warning.
Result<backend::Devices> OpenDevices(const Processors& /*wanted*/) {
  Result<std::vector<Agent>> agents = LoadHsa().and_then(FindAgents);
  if (!agents) return Propagate(agents);
  if (const auto comgr = Comgr::Get(); !comgr) return Propagate(comgr);
  backend::Devices devices;
  for (Agent& agent : *agents) {
    const Result<Context*> context = Context::Create(std::move(agent));
    if (!context) return Propagate(context);
    devices.push_back(std::make_unique<Device>(**context));
  }
  // As with AMD's runtime, this stands in for HIP_VISIBLE_DEVICES, and empty is the same as unset.
  const std::string_view visible = Environment("CUDA_VISIBLE_DEVICES");
  if (visible.empty() || !Environment("HIP_VISIBLE_DEVICES").empty()) return devices;
  devices = backend::KeepVisible(std::move(devices), visible);
  if (!devices.empty()) return devices;
  return Fail(Code::kNoDevice, "CUDA_VISIBLE_DEVICES is '{}', which hides every AMD GPU", visible);
}

}  // namespace tripod::amd
