// The memory of graphs' allocation nodes.

#include "runtime/core/graph_memory.h"

namespace tripod {

Result<std::shared_ptr<GraphAllocation>> GraphMemory::Reserve(size_t bytes) {
  if (bytes == 0) return InvalidValue("the size is 0");
  if (bytes > device_.info().memory_bytes)
    return Fail(Code::kOutOfMemory, "{} bytes are more than the device has", bytes);
  backend::AddressSpace& space = device_.backend().address_space();
  const size_t mapped_bytes = (bytes + space.granularity() - 1) & -space.granularity();
  return space.Reserve(mapped_bytes, space.granularity(), nullptr).transform([&](void* start) {
    auto allocation = std::make_shared<GraphAllocation>(*this, start, bytes, mapped_bytes);
    memory_.Add({.start = static_cast<std::byte*>(start),
                 .bytes = bytes,
                 .origin = Allocation::kOwned,
                 .device = &device_,
                 .owner = allocation});
    const std::scoped_lock lock(mutex_);
    allocations_.insert(allocation.get());
    return allocation;
  });
}

Status GraphMemory::Trim() {
  // The lock keeps a launch from coming in between.
  const std::scoped_lock lock(mutex_);
  return device_.Synchronize().transform([&] {
    for (GraphAllocation* allocation : allocations_) {
      if (!allocation->self_) allocation->DropPages();
    }
  });
}

GraphAllocation::~GraphAllocation() {
  // After a fault nothing runs, so the pages can go either way.
  if (pages_) std::ignore = device().Synchronize();
  const std::scoped_lock lock(home_.mutex_);
  home_.allocations_.erase(this);
  home_.memory_.Forget(start_);
  DropPages();
  std::ignore = device().backend().address_space().Unreserve(start_, mapped_bytes_);
}

void GraphAllocation::DropPages() {
  if (!pages_) return;
  std::ignore = device().backend().address_space().Unmap(start_, mapped_bytes_);
  pages_.reset();
  home_.usage_.reserved.now -= mapped_bytes_;
}

Status GraphAllocation::Acquire() {
  const std::scoped_lock lock(home_.mutex_);
  backend::AddressSpace& space = device().backend().address_space();
  if (!pages_) {
    auto pages = space.Create(mapped_bytes_, /*exportable=*/false);
    Status mapped =
        pages
            .and_then(
                [&](const auto& created) { return space.Map(start_, mapped_bytes_, *created); })
            .and_then([&] {
              return space.SetAccess(start_, mapped_bytes_, backend::Access::kReadWrite);
            });
    if (!mapped) return mapped;
    pages_ = *std::move(pages);
    ++mappings_;
    home_.usage_.reserved.Add(mapped_bytes_);
  }
  if (!std::exchange(self_, shared_from_this())) home_.usage_.used.Add(mapped_bytes_);
  return {};
}

Status GraphAllocation::Release(void* start, Stream* /*stream*/) {
  std::shared_ptr<GraphAllocation> self;
  const std::scoped_lock lock(home_.mutex_);
  if (start != start_ || !self_)
    return InvalidValue("{} is not the start of a live allocation", start);
  self = std::move(self_);
  home_.usage_.used.now -= mapped_bytes_;
  return {};
}

}  // namespace tripod
