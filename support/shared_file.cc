// Memory that other processes of the same user can map.

#include "support/shared_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace tripod {
namespace {

struct stat Describe(int descriptor) {
  struct stat status = {};
  fstat(descriptor, &status);
  return status;
}

}  // namespace

Result<SharedFile> SharedFile::Create(size_t bytes) {
  SharedFile file(memfd_create("tripod-shared", MFD_CLOEXEC));
  if (file.descriptor_ < 0 || ftruncate(file.descriptor_, static_cast<off_t>(bytes)) != 0) {
    return Fail(Code::kOutOfMemory, "cannot create {} bytes of shared memory: {}", bytes,
                std::strerror(errno));
  }
  return file;
}

Result<SharedFile> SharedFile::Open(const Name& name) {
  const std::string path = std::format("/proc/{}/fd/{}", name.process, name.descriptor);
  // The descriptor may since have been given to another file, which must not even be opened.
  if (struct stat status; stat(path.c_str(), &status) != 0 || status.st_ino != name.inode) {
    return InvalidValue("the handle names nothing that process {} still shares", name.process);
  }
  SharedFile file(open(path.c_str(), O_RDWR | O_CLOEXEC));
  if (file.descriptor_ < 0)
    return Fail(Code::kOperatingSystem, "cannot open {}: {}", path, std::strerror(errno));
  return file;
}

Result<SharedFile> SharedFile::Duplicate(int descriptor) {
  SharedFile file(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
  if (!S_ISREG(Describe(file.descriptor_).st_mode))
    return InvalidValue("descriptor {} is not of shared memory", descriptor);
  return file;
}

SharedFile::~SharedFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

SharedFile::Name SharedFile::name() const {
  return {.process = getpid(), .descriptor = descriptor_, .inode = Describe(descriptor_).st_ino};
}

Result<void*> SharedFile::Map(size_t bytes, void* address) const {
  if (const auto size = static_cast<size_t>(Describe(descriptor_).st_size); bytes > size) {
    return InvalidValue("{} bytes overrun shared memory of {}", bytes, size);
  }
  void* pages = mmap(address, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | (address ? MAP_FIXED : 0),
                     descriptor_, 0);
  if (pages == MAP_FAILED)
    return Fail(Code::kOutOfMemory, "cannot map {} bytes: {}", bytes, std::strerror(errno));
  return pages;
}

}  // namespace tripod
