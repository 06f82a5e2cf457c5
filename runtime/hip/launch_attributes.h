// The attributes of streams and kernel nodes.

#ifndef TRIPOD_RUNTIME_HIP_LAUNCH_ATTRIBUTES_H_
#define TRIPOD_RUNTIME_HIP_LAUNCH_ATTRIBUTES_H_

#include <hip/detail/api.h>

#include "runtime/core/attributes.h"
#include "support/result.h"

namespace tripod::hip {

// Of an access policy, which is only remembered.
inline constexpr int kLargestWindow = 128 << 20;

Status SetAttribute(LaunchAttributes& attributes, hipLaunchAttributeID id,
                    const hipLaunchAttributeValue& value);
Result<hipLaunchAttributeValue> GetAttribute(const LaunchAttributes& attributes,
                                             hipLaunchAttributeID id);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_LAUNCH_ATTRIBUTES_H_
