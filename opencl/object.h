// What OpenCL's objects share: handles, counts of references, and the answering of queries.

#ifndef TRIPOD_OPENCL_OBJECT_H_
#define TRIPOD_OPENCL_OBJECT_H_

#include <CL/cl_icd.h>

#include <cstring>
#include <expected>
#include <functional>
#include <memory>
#include <mutex>
#include <ranges>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "support/handles.h"

namespace tripod::opencl {

extern const cl_icd_dispatch kDispatch;

struct Dispatched {
  const cl_icd_dispatch* dispatch = &kDispatch;
};

}  // namespace tripod::opencl

// NOLINTBEGIN(readability-identifier-naming): OpenCL's headers name them.
struct _cl_command_queue : tripod::opencl::Dispatched {};
struct _cl_context : tripod::opencl::Dispatched {};
struct _cl_device_id : tripod::opencl::Dispatched {};
struct _cl_event : tripod::opencl::Dispatched {};
struct _cl_kernel : tripod::opencl::Dispatched {};
struct _cl_mem : tripod::opencl::Dispatched {};
struct _cl_platform_id : tripod::opencl::Dispatched {};
struct _cl_program : tripod::opencl::Dispatched {};
struct _cl_sampler : tripod::opencl::Dispatched {};
// NOLINTEND(readability-identifier-naming)

namespace tripod::opencl {

template <typename T>
using Outcome = std::expected<T, cl_int>;
using Refusal = std::unexpected<cl_int>;

// The code for a failure of the runtime's core. Its message is printed, since OpenCL has no room
// for it.
cl_int CodeOf(const Status& status);

// An object lives while the program has references to it, or another object or a command holds it.
// Its handle is valid for just as long.
template <typename Self, typename Handle, cl_int kInvalid>
class Object : public Handle, public std::enable_shared_from_this<Self> {
 public:
  Object(const Object&) = delete;

  static std::shared_ptr<Self> Find(const Handle* handle) {
    const std::scoped_lock lock(Live().mutex);
    if (!Live().handles.contains(handle)) return nullptr;
    return std::const_pointer_cast<Self>(
        static_cast<const Object*>(handle)->weak_from_this().lock());
  }

  // Gives the program a reference.
  Handle* Share() {
    const std::scoped_lock lock(Live().mutex);
    Live().handles.insert(this);
    if (references_++ == 0) self_ = this->shared_from_this();
    return this;
  }

  static cl_int Retain(Handle* handle) {
    const auto object = Find(handle);
    if (object) object->Share();
    return object ? CL_SUCCESS : kInvalid;
  }

  static cl_int Release(Handle* handle) {
    const std::shared_ptr<Object> object = Find(handle);
    const std::scoped_lock lock(Live().mutex);
    if (!object || object->references_ == 0) return kInvalid;
    if (--object->references_ == 0) object->self_.reset();
    return CL_SUCCESS;
  }

  [[nodiscard]] Handle* handle() { return this; }
  [[nodiscard]] cl_uint references() const { return references_; }

 private:
  friend Self;
  struct Registry {
    SpinLock mutex;  // Also guards changes of each object's two members.
    std::unordered_set<const Handle*> handles;
  };

  Object() = default;
  ~Object() {
    const std::scoped_lock lock(Live().mutex);
    Live().handles.erase(this);
  }
  static Registry& Live() { return Lasting<Registry>(); }

  std::atomic<cl_uint> references_ = 0;
  std::shared_ptr<Self> self_;
};

// Ends a call that creates an object.
template <typename T>
auto Created(const Outcome<std::shared_ptr<T>>& object, cl_int* error) {
  if (error) *error = object.error_or(CL_SUCCESS);
  return object ? (*object)->Share() : nullptr;
}

// Functions that run, the last first, when this is destroyed.
class Farewells {
 public:
  Farewells() = default;
  Farewells(const Farewells&) = delete;
  ~Farewells() {
    for (const auto& function : std::views::reverse(functions_)) function();
  }

  void Add(std::function<void()> function) {
    const std::scoped_lock lock(mutex_);
    functions_.push_back(std::move(function));
  }

 private:
  std::mutex mutex_;
  std::vector<std::function<void()>> functions_;
};

// Where a query's answer goes.
struct Answer {
  [[nodiscard]] cl_int Bytes(const void* bytes, size_t count) const {
    if (value && room < count) return CL_INVALID_VALUE;
    if (value && count > 0) std::memcpy(value, bytes, count);
    if (size) *size = count;
    return CL_SUCCESS;
  }
  template <typename T>
  [[nodiscard]] cl_int As(std::type_identity_t<T> one) const {
    return List(std::array{one});
  }
  template <typename Range>
  [[nodiscard]] cl_int List(const Range& all) const {
    return Bytes(std::data(all), std::span(all).size_bytes());
  }
  [[nodiscard]] cl_int Text(const std::string& text) const {
    return Bytes(text.c_str(), text.size() + 1);
  }

  size_t room;
  void* value;
  size_t* size;
};

// A list of names and values, with the zero that ends it. Empty for null. Fails if a name comes
// twice.
template <typename T>
Outcome<std::vector<T>> ReadProperties(const T* list, cl_int repeated = CL_INVALID_VALUE) {
  std::vector<T> properties;
  for (; list && *list != 0; list += 2) {
    for (size_t i = 0; i < properties.size(); i += 2) {
      if (properties[i] == *list) return Refusal(repeated);
    }
    properties.insert(properties.end(), list, list + 2);
  }
  if (list) properties.push_back(0);
  return properties;
}

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_OBJECT_H_
