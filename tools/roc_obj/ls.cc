// roc-obj-ls: lists the code objects of files.

#include <unistd.h>

#include <cstdio>
#include <span>

#include "tools/roc_obj/commands.h"
#include "tools/roc_obj/listing.h"

namespace tripod::roc_obj {
namespace {

constexpr char kHelp[] = R"(usage: roc-obj-ls [-v] FILE...

Lists the code objects in programs, libraries, objects, archives and bundles: the number of each
one's bundle, its target, and a URI for roc-obj-extract.

  -v  add headings
)";

// The columns are AMD's.
std::string Row(std::string_view bundle, std::string_view id, std::string_view head,
                std::string_view tail) {
  return std::format("{:<8}{:<40}{:>35}{}\n", bundle, id, head, tail);
}

}  // namespace

Status RocObjLs(int argc, char** argv) {
  bool verbose = false;
  for (int option; (option = getopt(argc, argv, "vdh")) != -1;) {
    if (option == '?') return BadOption();
    if (option == 'h') {
      std::fputs(kHelp, stdout);
      return {};
    }
    verbose |= option == 'v';
  }
  if (optind == argc) return InvalidValue("no file is named (-h gives help)");
  std::string text;
  for (const char* path : std::span(argv + optind, argv + argc)) {
    const auto objects = ListCodeObjects(path);
    if (!objects) return Propagate(objects);
    int bundle = 0;
    for (const CodeObject& object : *objects) {
      if (verbose && object.bundle != bundle)
        text += (bundle == 0 ? "" : "\n") + Row("Bundle#", "Entry ID:", "URI:", "");
      bundle = object.bundle;
      constexpr std::string_view kScheme = "file://";
      text += Row(std::to_string(bundle), object.id, kScheme,
                  object.uri.ToString().substr(kScheme.size()));
    }
    if (verbose) text += "\n";
  }
  std::fputs(text.c_str(), stdout);
  return {};
}

}  // namespace tripod::roc_obj
