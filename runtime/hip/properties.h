// What a device is like, in the API's terms.

#ifndef TRIPOD_RUNTIME_HIP_PROPERTIES_H_
#define TRIPOD_RUNTIME_HIP_PROPERTIES_H_

#include <hip/detail/api.h>

#include "runtime/core/backend/device.h"

namespace tripod::hip {

hipDeviceProp_t PropertiesOf(const backend::DeviceInfo& info);
Result<int> AttributeOf(const backend::DeviceInfo& info, const hipDeviceProp_t& p,
                        hipDeviceAttribute_t attribute);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_PROPERTIES_H_
