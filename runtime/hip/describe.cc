// Writes what follows from functions.def: the library's version script, or the manual's table.

#include <hip/detail/math_names.h>

#include <hip/nvidia_detail/calls.def>

#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

struct Row {
  std::string topic;
  std::string node;
  std::string_view state;
  std::string name;
  std::string_view on_cuda;
};

std::vector<Row> Rows() {
  std::vector<Row> rows;
  const char* topic = "";
#define __TRIPOD_TOPIC(title) topic = title;
#define TEXT(...) #__VA_ARGS__
#define EXPANDED_TEXT(...) TEXT(__VA_ARGS__)
#define __TRIPOD_API(node, state, Result, name, parameters) \
  rows.emplace_back(topic, #node, #state, #name, EXPANDED_TEXT(__TRIPOD_CUDA_##name));
#include <hip/detail/functions.def>
  return rows;
}

void WriteVersionScript() {
  // What no header declares, or another one than hip_runtime_api.h.
  std::map<std::string, std::vector<std::string>> nodes = {
      {"4_2",
       {"__hipGetPCH", "__hipRegisterFatBinary", "__hipRegisterFunction", "__hipRegisterManagedVar",
        "__hipRegisterSurface", "__hipRegisterTexture", "__hipRegisterVar",
        "__hipUnregisterFatBinary", "_Z24hipExtModuleLaunchKernel*",
        "_Z24hipHccModuleLaunchKernel*", "hipChooseDevice", "hipChooseDeviceR0000", "hipGetCmdName",
        "hipGetDeviceProperties", "hipGetDevicePropertiesR0000"}},
      {"5_3", {"hipRegisterTracerCallback"}}};
  for (const Row& row : Rows()) nodes[row.node].push_back(row.name);
#define __TRIPOD_PER_THREAD(node, name) nodes[#node].emplace_back(#name "_spt");
#include <hip/detail/functions/per_thread.def>
  std::string previous;
  for (const auto& [node, names] : nodes) {
    const std::string version = std::string("hip_") + node.front() + '.' + node.back();
    std::cout << version << " {\n  global:\n";
    for (const std::string& name : names) std::cout << "    " << name << ";\n";
    std::cout << (previous.empty() ? "  local: *;\n" : "") << "} "
              << std::exchange(previous, version) << ";\n";
  }
#define TRIPOD_ROUNDED(T, name, ...) "    cr_" #name ";\n"
#define TRIPOD_ACCURATE(T, name, ...) "    tripod_" #name ";\n"
  std::cout << "tripod_math {\n  global:\n"
            << __TRIPOD_ROUNDED_MATH(TRIPOD_ROUNDED, float, f)
            << __TRIPOD_INEXACT_MATH(TRIPOD_ACCURATE, float, f)
            << __TRIPOD_INEXACT_MATH(TRIPOD_ACCURATE, double, ) << "};\n";
  std::cout << "tripod_private {\n  global: __tripod_opencl_dispatch; __tripod_probe_backends; "
               "__tripod_trace_host; __tripod_device_traits; __tripod_enqueue_native;\n};\n";
}

void WriteTable() {
  const std::map<std::string_view, std::string_view> words = {
      {"FULL", "yes"}, {"HINT", "hint"}, {"NONE", "no"}};
  std::cout
      << "# The runtime's functions\n\n"
         "`./bazelw run //runtime/hip:describe -- table >docs/api.md` writes this page.\n"
         "[runtime.md](runtime.md) describes the behaviour.\n\n"
         "- **yes**: it works.\n"
         "- **hint**: it is checked, and remembered if a call asks for it, but changes nothing.\n"
         "- **no**: it returns `hipErrorNotSupported`, or `unknown` if its result is a string.\n\n"
         "CUDA is the wrapper for `HIP_PLATFORM=nvidia`.\n\n"
         "| Topic | Function | Since | CPU | NVIDIA | CUDA |\n| --- | --- | --- | --- | --- | --- "
         "|\n";
  for (const Row& row : Rows()) {
    // The CPU's memory is the host's, so there is nowhere to move it.
    const bool moves =
        row.name.starts_with("hipMemAdvise") || row.name.starts_with("hipMemPrefetch");
    const bool wrapped = row.on_cuda != "hipErrorNotSupported" && row.on_cuda != "\"unknown\"";
    std::cout << "| " << row.topic << " | `" << row.name << "` | " << row.node.front() << '.'
              << row.node.back() << " | " << words.at(moves ? "HINT" : row.state) << " | "
              << words.at(row.state) << " | " << (wrapped ? "yes" : "no") << " |\n";
  }
}

}  // namespace

int main(int count, char** arguments) {
  const std::string_view what = count == 2 ? arguments[1] : "";
  if (what != "versions" && what != "table") {
    std::cerr << "usage: describe versions|table\n";
    return 2;
  }
  what == "table" ? WriteTable() : WriteVersionScript();
}
