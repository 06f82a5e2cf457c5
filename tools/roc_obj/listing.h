// The code objects of a file.

#ifndef TRIPOD_TOOLS_ROC_OBJ_LISTING_H_
#define TRIPOD_TOOLS_ROC_OBJ_LISTING_H_

#include <string>
#include <vector>

#include "support/result.h"
#include "tools/roc_obj/uri.h"

namespace tripod::roc_obj {

struct CodeObject {
  int bundle = 0;  // Counted from 1 in each file.
  std::string id;
  Uri uri;
};

// Fails, naming the file, unless it is whole and holds device code.
Result<std::vector<CodeObject>> ListCodeObjects(const std::string& path);

}  // namespace tripod::roc_obj

#endif  // TRIPOD_TOOLS_ROC_OBJ_LISTING_H_
