// Whole-file input and output, and temporary folders.

#ifndef TRIPOD_SUPPORT_FILE_H_
#define TRIPOD_SUPPORT_FILE_H_

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "support/result.h"

namespace tripod {

Result<std::string> ReadFile(const std::filesystem::path& path);

Status WriteFile(const std::filesystem::path& path, std::string_view bytes);

// Writes beside `path` and renames, so that others see all of the old file or all of the new.
Status ReplaceFile(const std::filesystem::path& path, std::string_view bytes,
                   std::filesystem::perms permissions = std::filesystem::perms{0644});

// A private folder that is removed, with its contents, on destruction.
class TemporaryFolder {
 public:
  static Result<TemporaryFolder> Create();

  TemporaryFolder(TemporaryFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
  ~TemporaryFolder();

  [[nodiscard]] std::string operator/(std::string_view name) const { return path_ / name; }

 private:
  explicit TemporaryFolder(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path path_;
};

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_FILE_H_
