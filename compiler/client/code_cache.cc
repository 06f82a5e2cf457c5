// An entry is a checksum of the rest, the key's size, the key and the code.

#include "compiler/client/code_cache.h"

#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>
#include <tuple>

#include "compiler/bundle/bytes.h"
#include "support/environment.h"
#include "support/file.h"

namespace tripod {
namespace {

uint64_t Checksum(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

}  // namespace

std::filesystem::path CodeCache::DefaultFolder() {
  using std::filesystem::path;
  if (const char* chosen = std::getenv("TRIPOD_CACHE_DIR")) return chosen;
  if (const path caches = Environment("XDG_CACHE_HOME"); !caches.empty()) return caches / "tripod";
  if (const path home = Environment("HOME"); !home.empty()) return home / ".cache/tripod";
  return {};
}

// Entries are run as code, so nobody else may be able to plant one.
bool CodeCache::IsPrivate() const {
  struct stat status;
  return stat(folder_.c_str(), &status) == 0 &&
         (status.st_uid == geteuid() || status.st_uid == 0) &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

std::filesystem::path CodeCache::PathOf(std::string_view key) const {
  return folder_ / std::format("{:016x}", std::hash<std::string_view>()(key));
}

std::optional<std::string> CodeCache::Find(std::string_view key) const {
  if (!IsPrivate()) return {};
  const std::string entry = ReadFile(PathOf(key)).value_or("");
  FieldReader reader(entry);
  const uint64_t checksum = reader.U64();
  if (checksum != Checksum(reader.rest()) || reader.Bytes(reader.U64()) != key) return {};
  return std::string(reader.rest());
}

void CodeCache::Store(std::string_view key, std::string_view code) const {
  std::error_code error;
  if (std::filesystem::create_directories(folder_, error)) chmod(folder_.c_str(), S_IRWXU);
  if (!IsPrivate()) return;

  std::string body;
  AppendU64(body, key.size());
  body.append(key).append(code);
  std::string entry;
  AppendU64(entry, Checksum(body));

  std::ignore = ReplaceFile(PathOf(key), entry + body, std::filesystem::perms{0600});
}

}  // namespace tripod
