// Programs. A binary is portable, so one build serves all of a program's devices.

#ifndef TRIPOD_OPENCL_PROGRAM_H_
#define TRIPOD_OPENCL_PROGRAM_H_

#include <optional>

#include "formats/opencl_binary.h"
#include "opencl/context.h"
#include "runtime/core/program.h"

namespace tripod::opencl {

// What a build leaves. It never changes, but another may replace it.
struct Built {
  cl_build_status status = CL_BUILD_NONE;
  std::string options;
  std::string log;
  std::string bytes;
  std::optional<Binary> binary;           // The same, read.
  std::shared_ptr<tripod::Program> code;  // Of an executable.
};

class Program : public Object<Program, _cl_program, CL_INVALID_PROGRAM> {
 public:
  [[nodiscard]] std::shared_ptr<const Built> built() const { return built_; }
  void set_built(Built built) { built_ = std::make_shared<Built>(std::move(built)); }

  std::shared_ptr<Context> context;
  std::vector<cl_device_id> devices;
  std::optional<std::string> source;
  std::atomic<int> kernels = 0;

 private:
  std::atomic<std::shared_ptr<const Built>> built_ =
      std::shared_ptr<const Built>(std::make_shared<Built>());
};

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_PROGRAM_H_
