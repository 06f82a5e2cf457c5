// Finds the device code in programs, libraries, objects and archives, ours or stock clang's.

#ifndef TRIPOD_COMPILER_OBJECTS_EMBEDDED_H_
#define TRIPOD_COMPILER_OBJECTS_EMBEDDED_H_

#include <functional>
#include <string>
#include <string_view>

#include "formats/offload_bundle.h"
#include "support/result.h"

namespace tripod {

// Visits each member of an archive, or else the file itself. `path` locates a thin archive's
// members, whose bytes last only for the visit.
Status ForEachMember(std::string_view file, const std::string& path,
                     const std::function<Status(std::string_view)>& visit);

// Visits each bundle in order. Code that an object keeps for a later device link counts as one too.
// A file of another kind has none, and a damaged one is an error.
Status ForEachBundle(std::string_view file, const std::string& path,
                     const std::function<Status(const Bundle&)>& visit);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_OBJECTS_EMBEDDED_H_
