// Clang for one program of hiprtc's. Its files are in memory, above the machine's own if there are
// any, and its diagnostics go to a log.

#ifndef TRIPOD_COMPILER_RTC_FRONTEND_H_
#define TRIPOD_COMPILER_RTC_FRONTEND_H_

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "compiler/frontend/clang.h"
#include "compiler/ir/forward.h"
#include "formats/amd_target.h"
#include "formats/messages.h"
#include "formats/offload_bundle.h"
#include "support/result.h"

namespace tripod::rtc {

class Frontend {
 public:
  // A null byte follows the contents of each of `builtins`, which outlive this.
  explicit Frontend(std::span<const BundleEntry> builtins);
  Frontend(const Frontend&) = delete;
  ~Frontend();

  void AddHeader(std::string_view name, std::string_view text);

  // These two fail with kInvalidValue if the options are at fault. The log has the reason.
  Result<std::string> Precompile(const Arguments& options, const AmdProcessor* processor = nullptr);

  struct Source {
    std::string_view name;
    std::string_view text;
    std::string_view precompiled;  // The built-in header. Without it, hipcc's prelude is read.
    bool relocatable = false;
    const AmdProcessor* processor = nullptr;  // Without one, a source that asks fails.
  };
  Result<std::unique_ptr<llvm::Module>> Compile(const Source& source, const Arguments& options,
                                                llvm::LLVMContext& context);

  // For another language. `job` is for clang's compiler proper, and lacks only the source.
  Result<std::unique_ptr<llvm::Module>> CompileJob(std::string_view name, std::string_view text,
                                                   Arguments job, llvm::LLVMContext& context);

  [[nodiscard]] const std::string& log() const;
  void ClearLog();
  // Adds the log, what was read, and the cause of a failure.
  [[nodiscard]] Reply Conclude(const Result<Reply>& built) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

std::string LogOf(std::span<const std::string> warnings);

}  // namespace tripod::rtc

#endif  // TRIPOD_COMPILER_RTC_FRONTEND_H_
