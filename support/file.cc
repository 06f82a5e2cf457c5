// Whole-file input and output, and temporary folders.

#include "support/file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

namespace tripod {

Result<std::string> ReadFile(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    return Fail(Code::kFileNotFound, "cannot read {}: {}", path.string(), std::strerror(errno));
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

Status WriteFile(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) {
    return Fail(Code::kOperatingSystem, "cannot write {}: {}", path.string(), std::strerror(errno));
  }
  return {};
}

Status ReplaceFile(const std::filesystem::path& path, std::string_view bytes,
                   std::filesystem::perms permissions) {
  std::string temporary = path.parent_path() / ".tripod-XXXXXX";
  const int file = mkstemp(temporary.data());
  const bool done = file >= 0 && close(file) == 0 && WriteFile(temporary, bytes) &&
                    chmod(temporary.c_str(), static_cast<mode_t>(permissions)) == 0 &&
                    std::rename(temporary.c_str(), path.c_str()) == 0;
  if (done) return {};
  const int cause = errno;
  if (file >= 0) unlink(temporary.c_str());
  return Fail(Code::kOperatingSystem, "cannot write {}: {}", path.string(), std::strerror(cause));
}

Result<TemporaryFolder> TemporaryFolder::Create() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  if (error) return Fail(Code::kOperatingSystem, "TMPDIR is unusable: {}", error.message());
  std::string name = parent / "tripod-XXXXXX";
  if (!mkdtemp(name.data())) {
    return Fail(Code::kOperatingSystem, "cannot create a folder in {}: {}", parent.string(),
                std::strerror(errno));
  }
  return TemporaryFolder(name);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

}  // namespace tripod
