// Links objects into a form that the runtime can load without LLVM.

#include "compiler/targets/shared_object.h"

#include <fcntl.h>
#include <lld/Common/Driver.h>
#include <llvm/Object/ArchiveWriter.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <future>
#include <mutex>
#include <vector>

#include "compiler/ir/guard.h"
#include "support/file.h"
#include "support/shared_file.h"

LLD_HAS_DRIVER(elf)

namespace tripod {

namespace {

std::string PathOf(int descriptor) { return std::format("/proc/self/fd/{}", descriptor); }

Status Link(const std::string& archive, const std::string& output) {
  // lld keeps its state in globals, which a fatal error leaves unfit for use.
  static std::mutex mutex;
  static auto& health = *new Status;
  const std::scoped_lock lock(mutex);
  std::string log;
  llvm::raw_string_ostream stream(log);
  const std::array arguments = {"ld.lld",         "-shared",         "--threads=1",
                                "--eh-frame-hdr", "-znorelro",       "-o",
                                output.c_str(),   "--whole-archive", archive.c_str()};
  int status = 0;
  health = health.and_then([&] {
    return RunGuarded([&] {
      status =
          lld::lldMain(arguments, stream, stream, {{.f = lld::Gnu, .d = &lld::elf::link}}).retCode;
    });
  });
  if (status != 0) return Fail(Code::kInvalidImage, "linking failed: {}", log);
  return health;
}

// One file holds them all, since there may be more than a process can open.
Result<SharedFile> Archive(std::span<const std::string> objects) {
  std::vector<llvm::NewArchiveMember> members;
  for (const std::string& object : objects)
    members.emplace_back(llvm::MemoryBufferRef(object, "unit"));
  auto archive = llvm::writeArchiveToBuffer(members, llvm::SymtabWritingMode::NoSymtab,
                                            llvm::object::Archive::K_GNU, /*Deterministic=*/true,
                                            /*Thin=*/false);
  if (!archive)
    return Fail(Code::kInvalidImage, "linking failed: {}", llvm::toString(archive.takeError()));
  return SharedFile::Create((*archive)->getBufferSize()).and_then([&](SharedFile file) {
    return WriteFile(PathOf(file.descriptor()), (*archive)->getBuffer()).transform([&] {
      return std::move(file);
    });
  });
}

}  // namespace

// Nothing goes through the disk, which may be full or read-only. The output is a pipe, since lld
// would replace a file with another from the same folder.
Result<std::string> LinkSharedObject(std::span<const std::string> objects) {
  const Result<SharedFile> archive = Archive(objects);
  if (!archive) return Propagate(archive);

  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    return Fail(Code::kOperatingSystem, "no pipe for the linker: {}", std::strerror(errno));
  auto output = std::async(std::launch::async | std::launch::deferred, [&] {
    return llvm::MemoryBuffer::getOpenFile(ends[0], "", UINT64_MAX);
  });
  Status linked = Fail(Code::kOutOfMemory, "no thread for the linker");
  if (output.wait_for(std::chrono::seconds(0)) != std::future_status::deferred)
    linked = Link(PathOf(archive->descriptor()), PathOf(ends[1]));
  close(ends[1]);
  const auto bytes = output.get();
  close(ends[0]);
  if (!bytes) return Fail(Code::kOutOfMemory, "linking failed: {}", bytes.getError().message());
  return linked.transform([&] { return (*bytes)->getBuffer().str(); });
}

}  // namespace tripod
