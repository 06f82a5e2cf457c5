// Environment variables.

#ifndef TRIPOD_SUPPORT_ENVIRONMENT_H_
#define TRIPOD_SUPPORT_ENVIRONMENT_H_

#include <cctype>
#include <cstdlib>
#include <string>
#include <string_view>

namespace tripod {

// An unset variable reads as an empty one.
inline std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

// In lower case, and without white space.
inline std::string Folded(std::string_view text) {
  std::string folded;
  for (const unsigned char letter : text) {
    if (std::isspace(letter) == 0) folded += static_cast<char>(std::tolower(letter));
  }
  return folded;
}

// For a variable that holds a word, a number or a list of those, and not a path.
inline std::string Setting(const char* name) { return Folded(Environment(name)); }

inline bool IsOff(std::string_view setting) {
  return setting == "0" || setting == "off" || setting == "false" || setting == "no";
}

inline bool IsSwitchedOn(const char* name) {
  const std::string setting = Setting(name);
  return !setting.empty() && !IsOff(setting);
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_ENVIRONMENT_H_
