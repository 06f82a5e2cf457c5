// The code objects of a file.

#include "tools/roc_obj/listing.h"

#include "compiler/objects/embedded.h"
#include "support/file.h"

namespace tripod::roc_obj {

Result<std::vector<CodeObject>> ListCodeObjects(const std::string& path) {
  const Result<std::string> file = ReadFile(path);
  if (!file) return Propagate(file);
  if (file->starts_with("!<thin>"))
    return Fail(Code::kNotSupported, "{}: it is a thin archive: name its members instead", path);
  std::vector<CodeObject> objects;
  int number = 0;
  const Status listed = ForEachBundle(*file, path, [&](const Bundle& bundle) -> Status {
    ++number;
    for (size_t i = 0; i < bundle.entries.size(); ++i) {
      const std::string_view range = bundle.expanded ? bundle.stored : bundle.entries[i].contents;
      Uri uri = {.path = path,
                 .offset = static_cast<uint64_t>(range.data() - file->data()),
                 .size = range.size()};
      if (bundle.expanded) uri.entry = i;
      objects.emplace_back(number, std::string(bundle.entries[i].id), uri);
    }
    return {};
  });
  if (!listed) return Fail(listed.error().code, "{}: {}", path, listed.error().message);
  if (objects.empty()) return Fail(Code::kNoBinary, "{}: it holds no HIP device code", path);
  return objects;
}

}  // namespace tripod::roc_obj
