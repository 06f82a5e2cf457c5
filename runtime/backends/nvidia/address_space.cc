// Virtual memory on an NVIDIA GPU.

#include "runtime/backends/nvidia/address_space.h"

#include <bit>

namespace tripod::nvidia {
namespace {

struct Pages final : backend::Pages {
  Pages(Context& owner, CUmemGenericAllocationHandle created) : context(owner), handle(created) {}
  Pages(const Pages&) = delete;
  ~Pages() override {
    std::ignore = context.Run("releasing pages", [&] { return Cuda().cuMemRelease(handle); });
  }

  Result<int> Export() override {
    int descriptor = -1;
    return context
        .Run("exporting pages",
             [&] {
               return Cuda().cuMemExportToShareableHandle(
                   &descriptor, handle, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0);
             })
        .transform([&] { return descriptor; });
  }

  Context& context;
  CUmemGenericAllocationHandle handle;
};

class AddressSpace final : public backend::AddressSpace {
 public:
  explicit AddressSpace(Context& context) : context_(context) {
    const CUmemAllocationProp properties = Properties(false);
    Cuda().cuMemGetAllocationGranularity(&granularity_, &properties,
                                         CU_MEM_ALLOC_GRANULARITY_MINIMUM);
  }

  [[nodiscard]] size_t granularity() const override { return granularity_; }

  Result<void*> Reserve(size_t bytes, size_t alignment, void* hint) override {
    CUdeviceptr start = 0;
    return context_
        .Run("reserving addresses",
             [&] { return Cuda().cuMemAddressReserve(&start, bytes, alignment, Address(hint), 0); })
        .transform([&] { return std::bit_cast<void*>(start); });
  }

  Status Unreserve(void* start, size_t bytes) override {
    return context_.Run("freeing addresses",
                        [&] { return Cuda().cuMemAddressFree(Address(start), bytes); });
  }

  Result<std::unique_ptr<backend::Pages>> Create(size_t bytes, bool exportable) override {
    const CUmemAllocationProp properties = Properties(exportable);
    CUmemGenericAllocationHandle handle = 0;
    return context_
        .Run("creating pages", [&] { return Cuda().cuMemCreate(&handle, bytes, &properties, 0); })
        .transform([&] { return std::make_unique<Pages>(context_, handle); });
  }

  Result<std::unique_ptr<backend::Pages>> Import(int descriptor) override {
    CUmemGenericAllocationHandle handle = 0;
    return context_
        .Run("importing pages",
             [&] {
               return Cuda().cuMemImportFromShareableHandle(
                   &handle, std::bit_cast<void*>(intptr_t{descriptor}),
                   CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR);
             })
        .transform([&] { return std::make_unique<Pages>(context_, handle); });
  }

  Status Map(void* start, size_t bytes, backend::Pages& pages) override {
    return context_.Run("mapping", [&] {
      return Cuda().cuMemMap(Address(start), bytes, 0, static_cast<Pages&>(pages).handle, 0);
    });
  }

  Status Unmap(void* start, size_t bytes) override {
    return context_.Run("unmapping", [&] { return Cuda().cuMemUnmap(Address(start), bytes); });
  }

  Status SetAccess(void* start, size_t bytes, backend::Access access) override {
    const CUmemAccessDesc description = {.location = Properties(false).location,
                                         .flags = static_cast<CUmemAccess_flags>(access)};
    return context_.Run("setting access", [&] {
      return Cuda().cuMemSetAccess(Address(start), bytes, &description, 1);
    });
  }

 private:
  [[nodiscard]] CUmemAllocationProp Properties(bool exportable) const {
    return {.type = CU_MEM_ALLOCATION_TYPE_PINNED,
            .requestedHandleTypes =
                exportable ? CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR : CU_MEM_HANDLE_TYPE_NONE,
            .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = context_.device()}};
  }

  Context& context_;
  size_t granularity_ = 2 << 20;  // Where the driver has no virtual memory, every other call fails.
};

}  // namespace

std::unique_ptr<backend::AddressSpace> CreateAddressSpace(Context& context) {
  return std::make_unique<AddressSpace>(context);
}

}  // namespace tripod::nvidia
