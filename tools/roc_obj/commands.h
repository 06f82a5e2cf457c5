// The three programs. Each takes main's arguments, and writes nothing unless all its input is good.

#ifndef TRIPOD_TOOLS_ROC_OBJ_COMMANDS_H_
#define TRIPOD_TOOLS_ROC_OBJ_COMMANDS_H_

#include "support/result.h"

namespace tripod::roc_obj {

Status RocObj(int argc, char** argv);
Status RocObjLs(int argc, char** argv);
Status RocObjExtract(int argc, char** argv);

// For an option that getopt has refused, and has already named.
inline std::unexpected<Error> BadOption() { return InvalidValue(""); }

}  // namespace tripod::roc_obj

#endif  // TRIPOD_TOOLS_ROC_OBJ_COMMANDS_H_
