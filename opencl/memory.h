// Buffers and images.

#ifndef TRIPOD_OPENCL_MEMORY_H_
#define TRIPOD_OPENCL_MEMORY_H_

#include <optional>

#include "opencl/queue.h"
#include "opencl/transfer.h"

namespace tripod::opencl {

// Memory of the runtime's core, which is freed once the context's devices are done with it.
using Storage = std::shared_ptr<std::byte>;

Outcome<Storage> Allocate(const std::shared_ptr<Context>& context, size_t bytes,
                          backend::MemoryKind kind);

struct ImageShape {
  cl_image_format format;
  size_t texel_bytes;
  Box size;  // In texels, rows and slices. The layers of an array are slices.
  Storage descriptor;
};

class Memory : public Object<Memory, _cl_mem, CL_INVALID_MEM_OBJECT> {
 public:
  // The host's view of a part, until it is unmapped.
  struct Mapping {
    Place host;
    Place device;
    Box box;
    bool writes;
  };

  Memory() = default;
  ~Memory();

  // Checks the flags against `host`, or against those of the parent, which they then inherit.
  cl_int Describe(cl_context owner, const cl_mem_properties* list, cl_mem_flags given, void* host);
  // Once `bytes` and the pitches are known. With CL_MEM_COPY_HOST_PTR it takes `box` from `source`.
  cl_int Populate(const Place& source, const Box& box);
  void BecomePartOfParent(size_t origin);
  // Where the host sees the first byte while it is mapped.
  Outcome<std::byte*> HostView();

  [[nodiscard]] bool HostMay(bool read, bool write) const;

  std::shared_ptr<Context> context;
  std::shared_ptr<Memory> parent;
  Farewells farewells;
  cl_mem_object_type type = CL_MEM_OBJECT_BUFFER;
  cl_mem_flags flags = 0;
  std::vector<cl_mem_properties> properties;
  size_t offset = 0;  // In the parent.
  size_t bytes = 0;
  Place place = {};
  std::byte* host_pointer = nullptr;  // Of CL_MEM_USE_HOST_PTR.
  std::optional<ImageShape> image;

  std::mutex mutex;  // Guards the rest.
  std::vector<Mapping> mappings;

 private:
  Storage storage_;
  Storage staging_;
};

// A queue and a memory object of the right kind, of one context.
struct Target {
  std::shared_ptr<Queue> queue;
  std::shared_ptr<Memory> memory;
};
enum class Expect : uint8_t { kBuffer, kImage, kEither };
Outcome<Target> FindTarget(cl_command_queue queue, cl_mem memory, Expect expect);

// In the flags of an allocation of the core.
inline constexpr unsigned kSharedVirtualFlag = 1;

bool HasSlices(cl_mem_object_type type);
bool AreValidFlags(cl_mem_flags flags);
bool IsSharedVirtual(const void* pointer);

// A range of a buffer, or a region of an image, that lies within it.
struct Part {
  Place place;
  Box box;
};
Outcome<Part> PartOfBuffer(const Memory& buffer, size_t offset, size_t bytes);
Outcome<Part> PartOfImage(const Memory& image, const size_t* origin, const size_t* region);

// `keep` has the memory objects at either end.
cl_int EnqueueCopy(Queue& queue, cl_command_type type, const Order& order, const Place& to,
                   const Place& from, const Box& box, std::array<std::shared_ptr<Memory>, 2> keep);
cl_int EnqueueFill(Queue& queue, cl_command_type type, const Order& order, const Part& to,
                   const void* pattern, size_t pattern_bytes, std::shared_ptr<Memory> keep);

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_MEMORY_H_
