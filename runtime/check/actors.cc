// The places in a program that access memory, by number.

#include "runtime/check/actors.h"

#include <map>
#include <mutex>

#include "support/handles.h"

namespace tripod::check {
namespace {

struct Actors {
  uint32_t Add(Actor actor) {
    const std::scoped_lock lock(mutex);
    if (all.size() == (size_t{1} << kActorBits) - 1 && !numbers.contains(actor)) return 1;
    const auto [entry, is_new] = numbers.try_emplace(std::move(actor), all.size() + 1);
    if (is_new) all.push_back(&entry->first);
    return entry->second;
  }

  std::mutex mutex;
  std::map<Actor, uint32_t> numbers;
  const Actor unknown = {.what = "other work"};  // For all that come once the numbers have run out.
  std::vector<const Actor*> all = {&unknown};
};

}  // namespace

uint32_t Actor::OfKernel(std::string kernel, std::string place) {
  return Lasting<Actors>().Add({.kernel = std::move(kernel), .place = std::move(place)});
}

uint32_t Actor::OfHost(const char* what, const CallStack& stack) {
  return Lasting<Actors>().Add({.what = what, .stack = stack});
}

Actor Actor::Find(uint32_t number) {
  auto& actors = Lasting<Actors>();
  const std::scoped_lock lock(actors.mutex);
  return *actors.all[number - 1];
}

}  // namespace tripod::check
