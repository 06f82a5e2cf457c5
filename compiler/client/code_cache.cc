// An entry is a checksum of the rest, the key's size, the key and the code.

#include "compiler/client/code_cache.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "compiler/client/cache_limit.h"
#include "formats/bytes.h"
#include "support/environment.h"
#include "support/file.h"

namespace tripod {
namespace {

uint64_t Checksum(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

// Entries are run as code, so nobody else may be able to plant one.
bool IsPrivate(const std::string& path) {
  struct stat status;
  return stat(path.c_str(), &status) == 0 && (status.st_uid == geteuid() || status.st_uid == 0) &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

// What is checked is the file that is read, even if someone swaps the folder meanwhile.
std::string ReadEntry(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0) return "";
  const std::string opened = std::format("/proc/self/fd/{}", file);
  std::error_code error;
  const bool is_safe = IsPrivate(opened) && std::filesystem::is_regular_file(opened, error);
  std::string entry = is_safe ? ReadFile(opened).value_or("") : "";
  futimens(file, nullptr);  // It is now the last to be dropped.
  close(file);
  return entry;
}

}  // namespace

std::filesystem::path CodeCache::DefaultFolder() {
  using std::filesystem::path;
  if (const char* chosen = std::getenv("TRIPOD_CACHE_DIR")) return chosen;
  if (const path caches = Environment("XDG_CACHE_HOME"); !caches.empty()) return caches / "tripod";
  if (const path home = Environment("HOME"); !home.empty()) return home / ".cache/tripod";
  return {};
}

std::filesystem::path CodeCache::PathOf(std::string_view key) const {
  return folder_ / std::format("{:016x}", std::hash<std::string_view>()(key));
}

std::optional<std::string> CodeCache::Find(std::string_view key) const {
  if (!IsPrivate(folder_)) return {};
  const std::string entry = ReadEntry(PathOf(key));
  FieldReader reader(entry);
  const uint64_t checksum = reader.U64();
  if (checksum != Checksum(reader.rest()) || reader.Bytes(reader.U64()) != key) return {};
  return std::string(reader.rest());
}

void CodeCache::Store(std::string_view key, std::string_view code) const {
  std::error_code error;
  if (std::filesystem::create_directories(folder_, error)) chmod(folder_.c_str(), S_IRWXU);
  if (!IsPrivate(folder_)) return;

  std::string body;
  AppendU64(body, key.size());
  body.append(key).append(code);
  std::string entry;
  AppendU64(entry, Checksum(body));

  entry += body;
  if (ReplaceFile(PathOf(key), entry, std::filesystem::perms{0600}))
    KeepCacheWithinLimit(folder_, entry.size());
}

}  // namespace tripod
