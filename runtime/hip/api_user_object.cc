// Objects of the program's that graphs keep alive.

#include <climits>

#include "runtime/hip/api.h"
#include "runtime/hip/graphs.h"

namespace tripod::hip {
namespace {

// The program's own references. The GraphLock guards them.
struct References {
  void Drop(uint64_t fewer) {
    count -= fewer;
    if (count == 0) kept.reset();
  }

  std::weak_ptr<void> object;
  UserObject kept;
  uint64_t count = 0;
};

struct UserObjects : HandleTable<hipUserObject_t, References> {
  UserObjects() : HandleTable("user object", Code::kInvalidValue) {}
};

// Calls `use` with the references, and with the object, which lives at least until that returns.
// HIP lets a call on an object that is gone succeed, and programs that release too often rely on
// it.
template <typename Use>
Status With(hipUserObject_t handle, Use use) {
  if (!handle) return InvalidValue("the user object is null");
  const auto references = Lasting<UserObjects>().Find(handle);
  const UserObject object = references ? (*references)->object.lock() : nullptr;
  return object ? use(**references, object) : Status();
}

}  // namespace

extern "C" {

hipError_t hipUserObjectCreate(hipUserObject_t* object, void* data, hipHostFn_t destroy,
                               unsigned count, unsigned flags) {
  return Api(__func__, object, data, destroy, count, flags)
      .Needs(destroy)
      .Within(count, 1, INT_MAX)
      .Within(flags, hipUserObjectNoDestructorSync, hipUserObjectNoDestructorSync)
      .Locked()
      .Store(object, [&](Thread&) {
        const auto references = std::make_shared<References>();
        hipUserObject_t handle = Lasting<UserObjects>().Add(references);
        references->object = references->kept = UserObject(references.get(), [=](void*) {
          std::ignore = Lasting<UserObjects>().Erase(handle);
          destroy(data);
        });
        references->count = count;
        return handle;
      });
}

hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  return Api(__func__, object, count).Within(count, 1, INT_MAX).Locked()([&](Thread&) {
    return With(object, [&](References& references, const UserObject& alive) {
      references.count += count;
      references.kept = alive;
      return Status();
    });
  });
}

hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  return Api(__func__, object, count).Within(count, 1, INT_MAX).Locked()([&](Thread&) {
    return With(object, [&](References& references, const UserObject&) {
      // HIP ignores a release of more than there are.
      if (count <= references.count) references.Drop(count);
      return Status();
    });
  });
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count,
                                    unsigned flags) {
  return Api(__func__, graph, object, count, flags)
      .Within(count, 1, INT_MAX)
      .Flags(flags, hipGraphUserObjectMove)
      .Locked()([&](Thread&) {
        return With(object, [&](References& references, const UserObject& alive) {
          return Find(graph).transform([&](Graph* found) {
            found->user_objects[alive] += count;
            if (flags == hipGraphUserObjectMove)
              references.Drop(std::min<uint64_t>(count, references.count));
          });
        });
      });
}

hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  return Api(__func__, graph, object, count).Within(count, 1, INT_MAX).Locked()([&](Thread&) {
    return With(object, [&](References&, const UserObject& alive) {
      return Find(graph).transform([&](Graph* found) {
        uint64_t& held = found->user_objects[alive];
        held -= std::min<uint64_t>(held, count);
        if (held == 0) found->user_objects.erase(alive);
      });
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
