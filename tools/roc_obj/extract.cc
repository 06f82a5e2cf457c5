// roc-obj-extract: copies code objects out of files and processes.

#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <iostream>
#include <vector>

#include "support/file.h"
#include "support/text.h"
#include "tools/roc_obj/commands.h"
#include "tools/roc_obj/uri.h"

namespace tripod::roc_obj {
namespace {

constexpr char kHelp[] = R"(usage: roc-obj-extract [-o FOLDER] [-v] [URI...]

Copies each code object to NAME-offsetN-sizeN.co. Without arguments, it reads URIs, or the lines of
roc-obj-ls, from standard input.

  -o FOLDER  write there, or with - to standard output
  -v         name each file

URIs are file://PATH#offset=N&size=N and memory://PID#offset=N&size=N.
)";

// The URI of each line that has one, so that headings are passed over.
std::vector<std::string> UrisOfStandardInput() {
  std::vector<std::string> uris;
  for (std::string line; std::getline(std::cin, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    line = std::string(WithoutByteOrderMark(line));
    if (line.empty() || line.starts_with("Bundle#")) continue;
    const size_t scheme = line.find("://");
    uris.push_back(scheme == std::string::npos ? line
                                               : line.substr(line.find_last_of(" \t", scheme) + 1));
  }
  return uris;
}

std::string NameOf(const Uri& uri, size_t size) {
  const std::string base =
      uri.in_memory ? "pid" + uri.path : std::filesystem::path(uri.path).filename().string();
  return std::format("{}-offset{}-size{}{}.co", base, uri.offset, uri.size.value_or(size),
                     uri.entry ? std::format("-entry{}", *uri.entry) : "");
}

}  // namespace

Status RocObjExtract(int argc, char** argv) {
  std::filesystem::path folder;
  bool verbose = false;
  for (int option; (option = getopt(argc, argv, "o:vh")) != -1;) {
    if (option == '?') return BadOption();
    if (option == 'h') {
      std::fputs(kHelp, stdout);
      return {};
    }
    if (option == 'o') folder = optarg;
    verbose |= option == 'v';
  }
  const auto uris =
      optind < argc ? std::vector<std::string>(argv + optind, argv + argc) : UrisOfStandardInput();
  if (uris.empty()) return InvalidValue("no URI is given (-h gives help)");
  std::vector<std::pair<std::string, std::string>> files;
  for (const std::string& text : uris) {
    const Result<Uri> uri = Uri::Parse(text);
    const Result<std::string> bytes = uri.and_then(&Uri::Read);
    if (!bytes) return Propagate(bytes);
    if (!bytes->empty()) files.emplace_back(folder / NameOf(*uri, bytes->size()), *bytes);
  }
  std::error_code reported_below;
  if (folder != "-") std::filesystem::create_directories(folder, reported_below);
  for (const auto& [path, bytes] : files) {
    if (folder == "-") {
      std::fwrite(bytes.data(), 1, bytes.size(), stdout);
      continue;
    }
    if (Status written = ReplaceFile(path, bytes); !written) return written;
    if (verbose) std::puts(path.c_str());
  }
  return {};
}

}  // namespace tripod::roc_obj
