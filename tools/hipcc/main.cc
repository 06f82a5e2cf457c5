// hipcc: hands its arguments to Tripod's compiler or, for HIP_PLATFORM=nvidia, to nvcc.

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "compiler/library.h"
#include "support/environment.h"
#include "tools/hipcc/nvcc.h"

namespace {

using tripod::Environment;

std::vector<const char*> NullTerminated(const std::vector<std::string>& words) {
  std::vector<const char*> pointers(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].c_str();
  return pointers;
}

int RunNvcc(const std::filesystem::path& prefix, const std::vector<std::string>& arguments) {
  const std::filesystem::path toolkit = Environment("CUDA_PATH");
  std::vector<std::string> command = tripod::NvccArguments(prefix / "include", arguments);
  command.insert(command.begin(), toolkit.empty() ? "nvcc" : toolkit / "bin/nvcc");
  execvp(command.front().c_str(), const_cast<char* const*>(NullTerminated(command).data()));
  std::fprintf(stderr, "hipcc: error: cannot run %s: %s (put nvcc on PATH, or set CUDA_PATH)\n",
               command.front().c_str(), std::strerror(errno));
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  const std::filesystem::path prefix =
      std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
  std::vector<std::string> arguments(argv + 1, argv + argc);
  std::istringstream appended{std::string(Environment("HIPCC_COMPILE_FLAGS_APPEND"))};
  arguments.insert(arguments.end(), std::istream_iterator<std::string>(appended), {});

  // Build systems that run clang have chosen their platform.
  const bool is_clang = std::filesystem::path(argv[0]).filename().string().contains("clang");
  const std::string platform(is_clang ? "" : tripod::Setting("HIP_PLATFORM"));
  if (platform == "nvidia") return RunNvcc(prefix, arguments);
  if (!platform.empty() && platform != "amd") {
    std::fprintf(stderr, "hipcc: error: HIP_PLATFORM is '%s', but must be amd or nvidia\n",
                 platform.c_str());
    return 1;
  }
  arguments.insert(arguments.begin(), argv[0]);
  return TripodHipcc(prefix.c_str(), NullTerminated(arguments).data());
}
