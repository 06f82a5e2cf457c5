// Environment variables.

#ifndef TRIPOD_SUPPORT_ENVIRONMENT_H_
#define TRIPOD_SUPPORT_ENVIRONMENT_H_

#include <cstdlib>
#include <string_view>

namespace tripod {

// An unset variable reads as an empty one.
inline std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

// Set to anything but nothing or 0.
inline bool IsSwitchedOn(const char* name) {
  return !Environment(name).empty() && Environment(name) != "0";
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_ENVIRONMENT_H_
