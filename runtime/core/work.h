// What streams run and graphs hold. All of it has been checked.

#ifndef TRIPOD_RUNTIME_CORE_WORK_H_
#define TRIPOD_RUNTIME_CORE_WORK_H_

#include <boost/container/small_vector.hpp>

#include <any>
#include <array>
#include <variant>

#include "runtime/core/event.h"
#include "runtime/core/graph_memory.h"
#include "runtime/core/program.h"

namespace tripod {

class Graph;

struct LaunchShape {
  backend::Extent grid;
  backend::Extent block;
  size_t shared_bytes;
  bool cooperative = false;
};

struct KernelWork {
  std::shared_ptr<Function> function;
  const void* handle;  // As the program named it.
  Device* device;
  uint64_t epoch;  // The code is gone once the device has another.
  LoadedKernel loaded;
  LaunchShape shape;
  boost::container::small_vector<std::byte, 96> arguments;

  [[nodiscard]] backend::Launch launch() const {
    return {loaded.code,      shape.grid,
            shape.block,      static_cast<uint32_t>(shape.shared_bytes),
            arguments,        loaded.info->parameters,
            shape.cooperative};
  }
};

// It may be empty.
struct CopyWork {
  backend::Copy copy;
  Device* gpu = nullptr;  // One whose memory it touches. Only that back end can run it.
  bool touches_unknown_memory = false;
  bool stays_on_host = false;
  bool touches_owned_memory = false;    // That of a pool or a graph.
  std::array<Device*, 2> devices = {};  // Whose memory each end is, or null for the host.
  std::any description;                 // The API's own, to be handed back.
  std::optional<int> direction;         // The API's own, if it was stated.
};

// It may be empty.
struct FillWork {
  backend::Fill fill;
  Device* gpu = nullptr;
  bool touches_owned_memory = false;
  Device* device = nullptr;  // Whose memory it is, or null for the host.
};

struct WordWork {
  std::vector<backend::WordOperation> operations;
  std::any description;
};

struct NativeWork {
  backend::NativeCall call;
  Device* device;
};

struct RecordWork {
  std::shared_ptr<Event> event;
};

struct WaitWork {
  std::shared_ptr<Event> event;
};

struct AllocateWork {
  std::shared_ptr<GraphAllocation> allocation;
  std::any description;
};

struct FreeWork {
  std::shared_ptr<GraphAllocation> allocation;
};

struct ChildWork {
  std::shared_ptr<Graph> graph;
};

using Work =
    std::variant<std::monostate, KernelWork, CopyWork, FillWork, WordWork, backend::HostCall,
                 RecordWork, WaitWork, AllocateWork, FreeWork, ChildWork, NativeWork>;

// A few words on it, such as a kernel's name.
std::string Describe(const Work& work);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_WORK_H_
