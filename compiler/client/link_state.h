// A link at run time, for the hiprtcLink and the hipLink calls alike.

#ifndef TRIPOD_COMPILER_CLIENT_LINK_STATE_H_
#define TRIPOD_COMPILER_CLIENT_LINK_STATE_H_

#include <hip/detail/types/linking.h>

#include <list>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>

#include "formats/messages.h"
#include "support/result.h"

namespace tripod {

class LinkState {
 public:
  // Of the options, only the error log has an effect. It must outlive the state.
  static Result<std::shared_ptr<LinkState>> Create(unsigned count, const hipJitOption* options,
                                                   void** values);

  // These fail with kInvalidValue or kNotSupported if `type` is not a form of LLVM's bitcode.
  Status AddData(hipJitInputType type, const char* name, std::string_view bytes);
  Status AddFile(hipJitInputType type, const char* path);

  // The code lasts as long as the state.
  Status Complete(void** code, size_t* size);

 private:
  std::mutex mutex_;  // Guards the rest.
  rtc::Request request_;
  std::list<std::string> outputs_;
  std::span<char> error_log_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_CLIENT_LINK_STATE_H_
