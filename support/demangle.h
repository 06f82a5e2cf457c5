// C++ names as their source spells them.

#ifndef TRIPOD_SUPPORT_DEMANGLE_H_
#define TRIPOD_SUPPORT_DEMANGLE_H_

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <string>

namespace tripod {

// Any other name comes back as it is.
inline std::string Demangle(const std::string& name) {
  const std::unique_ptr<char, decltype(&std::free)> plain(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
  return plain && name.starts_with("_Z") ? plain.get() : name;
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_DEMANGLE_H_
