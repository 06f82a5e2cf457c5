// Listing a full cache would take longer than compiling. So a tally file has a byte for each page
// of the entries, which any number of processes can append to with no lock.

#include "compiler/client/cache_limit.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <vector>

#include "support/environment.h"

namespace tripod {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t kPage = 4096;

uint64_t PagesOf(uint64_t bytes) { return (bytes + kPage - 1) / kPage; }

uint64_t MostPages() {
  constexpr uint32_t kDefault = 1024;
  const std::string text = Setting("TRIPOD_CACHE_MB");
  uint32_t megabytes = kDefault;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), megabytes);
  if (!text.empty() && (error != std::errc() || end != text.data() + text.size())) {
    std::fprintf(stderr, "tripod: warning: TRIPOD_CACHE_MB is '%.*s', not a number, so %u holds\n",
                 static_cast<int>(text.size()), text.data(), kDefault);
    megabytes = kDefault;
  }
  return PagesOf(uint64_t{megabytes} << 20);
}

// Returns the pages that are left. Other processes may be removing the same files.
uint64_t Trim(const fs::path& folder, uint64_t most_pages) {
  struct Entry {
    fs::file_time_type used;
    uint64_t pages;
    fs::path path;
  };
  std::vector<Entry> entries;
  std::error_code error;
  for (fs::directory_iterator file(folder, error); file != end(file); file.increment(error)) {
    const std::string name = file->path().filename();
    const Entry entry = {file->last_write_time(error), PagesOf(file->file_size(error)), *file};
    if (error) continue;
    if (name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string::npos)
      entries.push_back(entry);
    // What a process left when it was killed.
    if (name.starts_with(".tripod-") &&
        fs::file_time_type::clock::now() - entry.used > std::chrono::hours(1)) {
      fs::remove(entry.path, error);
    }
  }
  std::ranges::sort(entries, std::greater(), &Entry::used);
  uint64_t seen = 0;
  uint64_t kept = 0;
  for (const Entry& entry : entries) {
    seen += entry.pages;
    if (seen <= most_pages) {
      kept = seen;
    } else {
      fs::remove(entry.path, error);
    }
  }
  return kept;
}

}  // namespace

void KeepCacheWithinLimit(const fs::path& folder, uint64_t bytes) {
  const fs::path tally = folder / ".tally";
  std::error_code error;
  const bool is_counted = exists(tally, error);
  std::ofstream(tally, std::ios::app) << std::string(PagesOf(bytes), '\0');
  const uint64_t most = MostPages();
  if (is_counted && file_size(tally, error) <= most) return;
  // Leaving some room spares the next entries a listing.
  resize_file(tally, Trim(folder, most - (most / 4)), error);
}

}  // namespace tripod
