// Which of AMD's processors a device should present itself as.

#include "runtime/core/processors.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "support/handles.h"

namespace tripod {
namespace {

struct Bundles {
  std::mutex mutex;
  std::set<const void*> noted;
};

using Tags = std::vector<std::string>;

// Most of a program's bundles have the same tags, so this counts them.
std::map<Tags, int> CountTags() {
  const std::scoped_lock lock(Lasting<Bundles>().mutex);
  std::map<Tags, int> counts;
  for (const void* bundle : Lasting<Bundles>().noted) {
    Tags tags;
    for (const std::string& id : ListLoadedBundle(bundle)) {
      if (const auto tag = TagOfImage(id)) tags.emplace_back(*tag);
    }
    ++counts[tags];
  }
  return counts;
}

}  // namespace

void NoteBundle(const void* bundle) {
  const std::scoped_lock lock(Lasting<Bundles>().mutex);
  Lasting<Bundles>().noted.insert(bundle);
}

void ForgetBundle(const void* bundle) {
  const std::scoped_lock lock(Lasting<Bundles>().mutex);
  Lasting<Bundles>().noted.erase(bundle);
}

Processors RankProcessors() {
  const std::map<Tags, int> counts = CountTags();
  Processors ranked = StandIns();
  for (const auto& [tags, count] : counts) {
    for (const std::string& tag : tags) {
      const AmdProcessor* named = FindProcessor(tag);
      if (named && !std::ranges::contains(ranked, &named->Concrete()))
        ranked.push_back(&named->Concrete());
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), [&](const AmdProcessor* processor) {
    const std::vector<std::string_view> usable = processor->ImageTags();
    int runs = 0;
    int named = 0;
    for (const auto& [tags, count] : counts) {
      const auto best = std::ranges::find_first_of(usable, tags);
      if (best != usable.end()) runs += count;
      if (best != usable.end() && !best->empty()) named += count;
    }
    return std::tuple(runs, named, processor->wave_size() == 32);
  });
  return ranked;
}

}  // namespace tripod
