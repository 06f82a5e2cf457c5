// Links an object into a form that the runtime can load without LLVM.

#include "compiler/targets/shared_object.h"

#include <lld/Common/Driver.h>
#include <llvm/Support/raw_ostream.h>

#include <mutex>

#include "support/file.h"

LLD_HAS_DRIVER(elf)

namespace tripod {

Result<std::string> LinkSharedObject(std::string_view object) {
  const Result<TemporaryFolder> folder = TemporaryFolder::Create();
  if (!folder) return Propagate(folder);
  const std::string input = *folder / "unit.o";
  const std::string output = *folder / "unit.so";
  if (const Status written = WriteFile(input, object); !written) return Propagate(written);

  // lld keeps its state in globals.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::string log;
  llvm::raw_string_ostream stream(log);
  const lld::Result result = lld::lldMain({"ld.lld", "-shared", "--threads=1", "--eh-frame-hdr",
                                           "-znorelro", input.c_str(), "-o", output.c_str()},
                                          stream, stream, {{.f = lld::Gnu, .d = &lld::elf::link}});
  if (result.retCode != 0) return Fail(Code::kInvalidImage, "linking failed: {}", log);
  return ReadFile(output);
}

}  // namespace tripod
