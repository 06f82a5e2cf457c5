// Virtual memory on the CPU: files in memory, mapped over inaccessible address space.

#include "runtime/backends/cpu/address_space.h"

#include <sys/mman.h>

#include "runtime/check/lent_memory.h"

namespace tripod::cpu {
namespace {

constexpr int kAnonymous = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

struct Pages final : backend::Pages {
  Pages(SharedFile contents, Allocator& source, size_t taken)
      : file(std::move(contents)), allocator(source), bytes(taken) {}
  Pages(const Pages&) = delete;
  ~Pages() override { allocator.Return(bytes); }

  Result<int> Export() override {
    return SharedFile::Duplicate(file.descriptor()).transform(&SharedFile::Release);
  }

  SharedFile file;
  Allocator& allocator;
  size_t bytes;
};

class AddressSpace final : public backend::AddressSpace {
 public:
  explicit AddressSpace(Allocator& allocator) : allocator_(allocator) {}

  [[nodiscard]] size_t granularity() const override { return 4096; }

  Result<void*> Reserve(size_t bytes, size_t alignment, void* hint) override {
    const size_t spare = alignment - granularity();
    void* pages = bytes + spare < bytes ? MAP_FAILED
                                        : mmap(hint, bytes + spare, PROT_NONE, kAnonymous, -1, 0);
    if (pages == MAP_FAILED)
      return Fail(Code::kOutOfMemory, "no room for {} bytes of addresses", bytes);
    const size_t before = -reinterpret_cast<uintptr_t>(pages) % alignment;
    std::byte* start = static_cast<std::byte*>(pages) + before;
    munmap(pages, before);
    munmap(start + bytes, spare - before);
    return start;
  }

  Status Unreserve(void* start, size_t bytes) override {
    munmap(start, bytes);
    return {};
  }

  Result<std::unique_ptr<backend::Pages>> Create(size_t bytes, bool /*exportable*/) override {
    if (const Status taken = allocator_.Take(bytes); !taken) return Propagate(taken);
    Result<SharedFile> file = SharedFile::Create(bytes);
    if (file) return std::make_unique<Pages>(*std::move(file), allocator_, bytes);
    allocator_.Return(bytes);
    return Propagate(file);
  }

  Result<std::unique_ptr<backend::Pages>> Import(int descriptor) override {
    return SharedFile::Duplicate(descriptor).transform([&](SharedFile file) {
      return std::make_unique<Pages>(std::move(file), allocator_, 0);
    });
  }

  Status Map(void* start, size_t bytes, backend::Pages& pages) override {
    return static_cast<Pages&>(pages).file.Map(bytes, start).transform([&](void*) {
      check::lent_memory::Add(start, bytes);
    });
  }

  Status Unmap(void* start, size_t bytes) override {
    check::lent_memory::Remove(start);
    if (mmap(start, bytes, PROT_NONE, kAnonymous | MAP_FIXED, -1, 0) != MAP_FAILED) return {};
    return Fail(Code::kOutOfMemory, "the process has too many mappings");
  }

  // All CPU devices share one page table with the host, so all is allowed.
  Status SetAccess(void* /*start*/, size_t /*bytes*/, backend::Access /*access*/) override {
    return {};
  }

 private:
  Allocator& allocator_;
};

}  // namespace

std::unique_ptr<backend::AddressSpace> CreateAddressSpace(Allocator& allocator) {
  return std::make_unique<AddressSpace>(allocator);
}

}  // namespace tripod::cpu
