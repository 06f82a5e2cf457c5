// The choice of devices by a list in the environment.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_VISIBLE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_VISIBLE_H_

#include <string_view>

#include "runtime/core/backend/device.h"

namespace tripod::backend {

// `visible` is a comma list of ordinals and UUIDs. It ends at the first that names no device.
Devices KeepVisible(Devices all, std::string_view visible);

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_VISIBLE_H_
