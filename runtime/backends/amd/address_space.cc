// Virtual memory on an AMD GPU.

#include "runtime/backends/amd/address_space.h"

#include <bit>

namespace tripod::amd {
namespace {

// ROCR keeps pages that are mapped.
struct Pages final : backend::Pages {
  explicit Pages(hsa_amd_vmem_alloc_handle_t created) : handle(created) {}
  Pages(const Pages&) = delete;
  ~Pages() override { Hsa().hsa_amd_vmem_handle_release(handle); }

  Result<int> Export() override {
    int descriptor = -1;
    return Check(Hsa().hsa_amd_vmem_export_shareable_handle(&descriptor, handle, 0),
                 "exporting pages")
        .transform([&] { return descriptor; });
  }

  hsa_amd_vmem_alloc_handle_t handle;
};

// Every other call needs the result of one of these.
template <typename Function, typename... Arguments>
Status CallIfOffered(const char* what, Function function, Arguments... arguments) {
  bool offered = false;
  if (Hsa().has_virtual_memory)
    Hsa().hsa_system_get_info(HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED, &offered);
  if (!offered) return Fail(Code::kNotSupported, "this ROCR or its driver has no virtual memory");
  return Check(function(arguments...), what);
}

class AddressSpace final : public backend::AddressSpace {
 public:
  explicit AddressSpace(const Agent& agent) : agent_(agent) {}

  [[nodiscard]] size_t granularity() const override { return agent_.page_bytes; }

  Result<void*> Reserve(size_t bytes, size_t alignment, void* hint) override {
    void* start = nullptr;
    return CallIfOffered("reserving addresses", Hsa().hsa_amd_vmem_address_reserve_align, &start,
                         bytes, std::bit_cast<uint64_t>(hint), std::max(alignment, granularity()),
                         0)
        .transform([&] { return start; });
  }

  Status Unreserve(void* start, size_t bytes) override {
    return Check(Hsa().hsa_amd_vmem_address_free(start, bytes), "freeing addresses");
  }

  Result<std::unique_ptr<backend::Pages>> Create(size_t bytes, bool /*exportable*/) override {
    hsa_amd_vmem_alloc_handle_t handle = {};
    return CallIfOffered("creating pages", Hsa().hsa_amd_vmem_handle_create,
                         agent_.pool(Pool::kDevice), bytes, MEMORY_TYPE_PINNED, 0, &handle)
        .transform([&] { return std::make_unique<Pages>(handle); });
  }

  Result<std::unique_ptr<backend::Pages>> Import(int descriptor) override {
    hsa_amd_vmem_alloc_handle_t handle = {};
    return CallIfOffered("importing pages", Hsa().hsa_amd_vmem_import_shareable_handle, descriptor,
                         &handle)
        .transform([&] { return std::make_unique<Pages>(handle); });
  }

  Status Map(void* start, size_t bytes, backend::Pages& pages) override {
    return Check(Hsa().hsa_amd_vmem_map(start, bytes, 0, static_cast<Pages&>(pages).handle, 0),
                 "mapping");
  }

  Status Unmap(void* start, size_t bytes) override {
    return Check(Hsa().hsa_amd_vmem_unmap(start, bytes), "unmapping");
  }

  Status SetAccess(void* start, size_t bytes, backend::Access access) override {
    static_assert(std::to_underlying(backend::Access::kReadWrite) == HSA_ACCESS_PERMISSION_RW);
    const hsa_amd_memory_access_desc_t rights = {static_cast<hsa_access_permission_t>(access),
                                                 agent_.handle};
    return Check(Hsa().hsa_amd_vmem_set_access(start, bytes, &rights, 1), "setting access");
  }

 private:
  const Agent& agent_;
};

}  // namespace

std::unique_ptr<backend::AddressSpace> CreateAddressSpace(const Agent& agent) {
  return std::make_unique<AddressSpace>(agent);
}

}  // namespace tripod::amd
