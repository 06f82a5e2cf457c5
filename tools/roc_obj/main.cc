// roc-obj, roc-obj-ls and roc-obj-extract are one program, which goes by the name that it is run
// as.

#include <cstdio>
#include <filesystem>
#include <string>

#include "tools/roc_obj/commands.h"

int main(int argc, char** argv) {
  namespace tools = tripod::roc_obj;
  const std::string name = std::filesystem::path(argv[0]).filename();
  auto* run = tools::RocObj;
  if (name == "roc-obj-ls") run = tools::RocObjLs;
  if (name == "roc-obj-extract") run = tools::RocObjExtract;
  tripod::Status status = run(argc, argv);
  if (status && (std::fflush(stdout) != 0 || std::ferror(stdout) != 0))
    status = tripod::Fail(tripod::Code::kOperatingSystem, "cannot write to standard output");
  if (!status && !status.error().message.empty())
    std::fprintf(stderr, "%s: error: %s\n", name.c_str(), status.error().message.c_str());
  return status ? 0 : 1;
}
