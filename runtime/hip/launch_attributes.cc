// The attributes of streams and kernel nodes.

#include "runtime/hip/launch_attributes.h"

#include <bit>

namespace tripod::hip {
namespace {

bool IsKnown(hipLaunchAttributeID id) {
  return (id >= hipLaunchAttributeAccessPolicyWindow &&
          id <= hipLaunchAttributeSynchronizationPolicy) ||
         (id >= hipLaunchAttributePriority && id < hipLaunchAttributeMax);
}

bool IsValid(hipLaunchAttributeID id, const hipLaunchAttributeValue& value) {
  const hipAccessPolicyWindow& window = value.accessPolicyWindow;
  if (id == hipLaunchAttributeSynchronizationPolicy)
    return value.syncPolicy >= hipSyncPolicyAuto && value.syncPolicy <= hipSyncPolicyBlockingSync;
  if (id != hipLaunchAttributeAccessPolicyWindow) return IsKnown(id);
  return window.hitRatio >= 0 && window.hitRatio <= 1 &&
         (window.num_bytes != 0 || window.hitRatio == 0) && window.num_bytes <= kLargestWindow &&
         window.missProp != hipAccessPropertyPersisting;
}

}  // namespace

Status SetAttribute(LaunchAttributes& attributes, hipLaunchAttributeID id,
                    const hipLaunchAttributeValue& value) {
  if (!IsValid(id, value))
    return InvalidValue("the attribute {} is unknown, or its value is wrong", +id);
  attributes[id] = std::bit_cast<LaunchAttributes::mapped_type>(value);
  return {};
}

Result<hipLaunchAttributeValue> GetAttribute(const LaunchAttributes& attributes,
                                             hipLaunchAttributeID id) {
  if (!IsKnown(id)) return InvalidValue("{} is not a hipLaunchAttributeID", +id);
  if (attributes.contains(id)) return std::bit_cast<hipLaunchAttributeValue>(attributes.at(id));
  hipLaunchAttributeValue value = {};
  if (id == hipLaunchAttributeSynchronizationPolicy) value.syncPolicy = hipSyncPolicyAuto;
  return value;
}

}  // namespace tripod::hip
