// hipcc's command line, put into nvcc's words.

#ifndef TRIPOD_TOOLS_HIPCC_NVCC_H_
#define TRIPOD_TOOLS_HIPCC_NVCC_H_

#include <string>
#include <vector>

namespace tripod {

// `include` is the folder of HIP's headers. What is not known to differ passes through.
std::vector<std::string> NvccArguments(const std::string& include,
                                       const std::vector<std::string>& arguments);

}  // namespace tripod

#endif  // TRIPOD_TOOLS_HIPCC_NVCC_H_
