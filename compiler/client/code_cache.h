// Compiled and lowered code on disk.

#ifndef TRIPOD_COMPILER_CLIENT_CODE_CACHE_H_
#define TRIPOD_COMPILER_CLIENT_CODE_CACHE_H_

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tripod {

// One file for each key. A cache that cannot be used only costs time, so nothing here fails.
class CodeCache {
 public:
  // An empty `folder` turns the cache off.
  explicit CodeCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // TRIPOD_CACHE_DIR, else `tripod` in the user's cache folder.
  static std::filesystem::path DefaultFolder();

  [[nodiscard]] std::optional<std::string> Find(std::string_view key) const;

  // Other processes see the whole entry or none of it.
  void Store(std::string_view key, std::string_view code) const;

 private:
  [[nodiscard]] std::filesystem::path PathOf(std::string_view key) const;

  std::filesystem::path folder_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_CLIENT_CODE_CACHE_H_
