// Random statements by which threads communicate. No result depends on the order of threads.

#include <algorithm>
#include <bit>
#include <format>
#include <numeric>

#include "conformance/communication/generator.h"

namespace tripod::communication {
namespace {

// What the lanes of one warp bring to a warp function.
struct Lanes {
  uint32_t size;
  uint64_t active = 0;
  std::array<uint32_t, 64> values = {};

  template <typename Predicate>
  [[nodiscard]] uint64_t Where(Predicate holds) const {
    uint64_t mask = 0;
    for (uint32_t lane = 0; lane < size; ++lane)
      mask |= static_cast<uint64_t>(holds(values[lane])) << lane;
    return mask & active;
  }
  [[nodiscard]] uint64_t Ballot() const { return Where(std::identity()); }
  [[nodiscard]] uint32_t IfActive(uint32_t lane) const {
    return lane < size && (active >> lane & 1) != 0 ? values[lane] : 0;
  }
};

uint32_t Fold(uint64_t mask) { return mask ^ mask >> 32; }

// Adds `result` to the variable `v` of each lane.
Statement AmongLanes(std::string text, uint32_t v, const Expression& brought,
                     const std::function<uint32_t(const Lanes&, uint32_t lane)>& result) {
  return {std::move(text), [=](Block& block, const Group& group) {
            for (const Group& warp : Warps(block, group)) {
              Lanes lanes = {.size = block.warp_size};
              for (const Thread* thread : warp) {
                lanes.active |= uint64_t{1} << thread->t % lanes.size;
                lanes.values[thread->t % lanes.size] = brought(block, *thread);
              }
              for (Thread* thread : warp) thread->v[v] += result(lanes, thread->t % lanes.size);
            }
          }};
}

}  // namespace

Statement Generator::Vote() {
  const uint32_t v = Below(kVariables);
  const Expression c = Condition();
  const auto vote = [&](std::string_view call, uint32_t (*result)(const Lanes&, uint32_t)) {
    const Expression truth = {"", [=](const Block& b, const Thread& t) { return c(b, t) != 0; }};
    const std::string text = std::vformat(call, std::make_format_args(c.text));
    return AmongLanes(std::format("v{} += {};", v, text), v, truth, result);
  };
  switch (Below(6)) {
    case 0:
      return vote("__any({})", [](auto& l, auto) -> uint32_t { return l.Ballot() != 0; });
    case 1:
      return vote("__all({})", [](auto& l, auto) -> uint32_t { return l.Ballot() == l.active; });
    case 2:
      return vote("Fold(__activemask())", [](auto& l, auto) { return Fold(l.active); });
    case 3:
      return vote("Fold(__match_any(int({})))", [](auto& l, auto lane) {
        return Fold(l.Where([&](uint32_t value) { return value == l.values[lane]; }));
      });
    default:
      return vote("Fold(__ballot({}))", [](auto& l, auto) { return Fold(l.Ballot()); });
  }
}

// What comes from a lane that is not active is left unused.
Statement Generator::Shuffle() {
  const uint32_t v = Below(kVariables);
  const uint32_t k = 1 + Below(31);
  const Expression e = Value(1);
  // A factor above 2^32 makes it a shuffle of two words.
  const uint64_t factor = OneIn(2) ? 1 : uint64_t{0x9e3779b97f4a7c15};
  // `pattern` gives the source, from `lane` and its value `mine`.
  const auto from = [&](const char* function, const std::string& argument, std::string_view pattern,
                        uint32_t (*source)(const Lanes&, uint32_t lane, uint32_t k)) {
    return AmongLanes(
        std::format(
            "{{ Mask m = __activemask(); unsigned mine = {}, l = {}; Mask s = {}(mine{}, {}); "
            "if (l < warpSize && (m >> l & 1)) v{} += Fold(s * 3); }}",
            e.text, std::vformat(pattern, std::make_format_args(k)), function,
            factor == 1 ? "" : std::format(" * {}ull", factor), argument, v),
        v, e, [=](const Lanes& l, uint32_t lane) {
          return Fold(l.IfActive(source(l, lane, k)) * factor * 3);
        });
  };
  switch (Below(8)) {
    case 4: {
      const Statement once =
          AmongLanes("", v, {"", [=](auto&, const Thread& t) { return t.v[v] & 1; }},
                     [](const Lanes& l, uint32_t) { return Fold(l.Ballot()); });
      return {std::format("for (int k = 0; k < n % 23; ++k) v{0} += Fold(__ballot(v{0} & 1));", v),
              [=](Block& b, const Group& group) {
                for (uint32_t k = 0; k < b.n % 23; ++k) once.run(b, group);
              }};
    }
    case 0:
      return from("__shfl_xor", std::to_string(k), "lane ^ {}",
                  [](auto&, auto lane, auto k) { return lane ^ k; });
    case 1:
      return from("__shfl_up", std::to_string(k), "lane - {}",
                  [](auto&, auto lane, auto k) { return lane - k; });
    case 2:
      return from("__shfl_down", std::to_string(k), "lane + {}",
                  [](auto&, auto lane, auto k) { return lane + k; });
    case 5:
      return from("__shfl", "l", "(lane + {}) % warpSize",
                  [](auto& l, auto lane, auto k) { return (lane + k) % l.size; });
    case 6:
      return from("__shfl", "l", "(mine + lane * {}) % warpSize", [](auto& l, auto lane, auto k) {
        return (l.values[lane] + (lane * k)) % l.size;
      });
    case 3:
      return AmongLanes(
          std::format("v{} += __reduce_add_sync(__activemask(), {});", v, e.text), v, e,
          [](const Lanes& l, uint32_t) { return std::reduce(l.values.begin(), l.values.end()); });
    default:
      return AmongLanes(
          std::format("v{} += __shfl({}, __builtin_ctzll(__activemask()));", v, e.text), v, e,
          [](const Lanes& l, uint32_t) { return l.values[std::countr_zero(l.active)]; });
  }
}

// Through the second half of an exchange array, which nothing else uses.
Statement Generator::WarpExchange() {
  const uint32_t v = Below(kVariables);
  const Expression e = Value(1);
  const bool is_shared = has_shared_ && OneIn(2);
  const Statement write = ForEachThread(
      std::format("{}[threads + 1 + t] = {}; __syncwarp();", is_shared ? "sa" : "cells", e.text),
      [=](Block& b, Thread& t) {
        (is_shared ? b.shared.data() : b.cells())[b.threads + 1 + t.t] = e(b, t);
      });
  const Statement read = AmongLanes(
      std::format("v{} += {}[threads + 1 + t - lane + 63 - __builtin_clzll(__activemask())]; "
                  "__syncwarp();",
                  v, is_shared ? "sb" : "cells"),
      v, e, [](const Lanes& l, uint32_t) { return l.values[std::bit_width(l.active) - 1]; });
  return Sequence({write, read});
}

Statement Generator::Atomic() {
  const Expression e = Value(1);
  const Expression i = OneIn(2) ? Constant() : Index();
  const auto update = [&](Counter kind, std::string_view pattern,
                          uint32_t (*operation)(uint32_t, uint32_t)) {
    const std::string cell = std::format("counters + {} + {} % {}", kind * kBins, i.text, kBins);
    return ForEachThread(std::vformat(pattern, std::make_format_args(cell, e.text)),
                         [=](Block& b, Thread& t) {
                           uint32_t& counter = b.counter(kind, i(b, t) % kBins);
                           counter = operation(counter, e(b, t));
                         });
  };
  const auto add = [](uint32_t a, uint32_t b) { return a + b; };
  const auto larger = [](uint32_t a, uint32_t b) { return std::max(a, b); };
  switch (Below(8)) {
    case 0:
      return update(kSums, "atomicAdd({}, {});", add);
    case 1:
      return update(kMaxima, "atomicMax({}, {});", larger);
    case 2:
      return update(kXors, "atomicXor({}, {});", [](auto a, auto b) { return a ^ b; });
    case 3:
      return update(kSums,
                    "{{ unsigned *p = {}, e = {}, old = 0, seen; "
                    "do seen = old, old = atomicCAS(p, seen, seen + e); while (old != seen); }}",
                    add);
    case 4:
      // Each ticket is drawn once, by whichever thread.
      return ForEachThread(
          std::format("atomicXor(counters + {}, 40503 * atomicAdd(counters + {}, 1u));",
                      kTickets * kBins + 1, kTickets * kBins),
          [](Block& b, Thread&) { b.counter(kTickets, 1) ^= 40503 * b.counter(kTickets, 0)++; });
    case 5:
      return update(kMaxima,
                    "{{ unsigned *p = {}, e = {}, old = 0; while (e > old && "
                    "!__atomic_compare_exchange_n(p, &old, e, false, __ATOMIC_RELAXED, "
                    "__ATOMIC_RELAXED)) {{}} }}",
                    larger);
    default:
      // Small integers add up exactly in any order.
      return ForEachThread(
          std::format("atomicAdd(sums + {} % {}, float({} % 3));", i.text, kBins, e.text),
          [=](Block& b, Thread& t) { b.memory.sums[i(b, t) % kBins] += e(b, t) % 3; });
  }
}

// The forms of a lock that work where a warp runs in step. Its holder is alone in its warp.
Statement Generator::Lock() {
  constexpr std::array<std::string_view, 5> kForms = {
      "for (bool done = false; !done;) if ({0}) {{ {1} done = true; }}",
      "while (true) if ({0}) {{ {1} break; }}",
      "while (true) {{ if (!({0})) continue; {1} break; }}",
      "{{ bool waits = true; do if ({0}) {{ {1} waits = false; }} while (waits); }}",
      "for (;;) {{ bool done = false; if ({0}) {{ {1} done = true; }} if (done) break; }}"};
  const Expression e = Value(1);
  const bool votes = OneIn(2);
  const std::string lock = std::format("counters + {} + BLOCK", kLocks * kBins);
  const std::string take = std::format("atomicCAS({}, 0u, 1u) == 0", lock);
  const std::string section = std::format(
      "__threadfence(); ((volatile unsigned*)counters)[{} + BLOCK] += {}{}; __threadfence(); "
      "atomicExch({}, 0u);",
      kGuarded * kBins, e.text, votes ? " * __popcll(__activemask())" : "", lock);
  const std::string_view form = kForms[Below(kForms.size())];
  return ForEachThread(
      "if (t % 128 < 5) { " + std::vformat(form, std::make_format_args(take, section)) + " }",
      [=](Block& b, Thread& t) {
        if (t.t % 128 < 5) b.counter(kGuarded, b.index) += e(b, t);
      });
}

Expression Generator::OwnCell() const {
  const auto [use, factor, offset] = phase_;
  return {std::format("(t * {} + {}) % threads", factor, offset),
          [=](const Block& b, const Thread& t) { return (t.t * factor + offset) % b.threads; }};
}

Statement Generator::UseArray() {
  const uint32_t v = Below(kVariables);
  const Expression e = Value(1);
  const Expression any = Index();
  const Expression own = OwnCell();
  const bool is_shared = has_shared_ && OneIn(2);
  const char* name = is_shared ? (OneIn(2) ? "sa" : "sb") : "cells";
  const auto array = [=](Block& b) { return is_shared ? b.shared.data() : b.cells(); };
  if (phase_.use == Phase::kRead) {
    return ForEachThread(std::format("v{} += {}[{} % threads];", v, name, any.text),
                         [=](Block& b, Thread& t) { t.v[v] += array(b)[any(b, t) % b.threads]; });
  }
  if (phase_.use == Phase::kAdd) {
    return ForEachThread(std::format("atomicAdd(&{}[{} % threads], {});", name, any.text, e.text),
                         [=](Block& b, Thread& t) { array(b)[any(b, t) % b.threads] += e(b, t); });
  }
  return ForEachThread(std::format("v{0} ^= {1}[{2}]; {3}[{2}] = {4};", v, is_shared ? "sa" : name,
                                   own.text, name, e.text),
                       [=](Block& b, Thread& t) {
                         t.v[v] ^= array(b)[own(b, t)];
                         array(b)[own(b, t)] = e(b, t);
                       });
}

Generator::Phase Generator::RandomPhase() {
  Phase phase = {.use = phase_.use != Phase::kRead && !OneIn(4) ? Phase::kRead
                        : OneIn(4)                              ? Phase::kAdd
                                                                : Phase::kWrite};
  if (OneIn(2)) return phase;
  phase.offset = Below(threads_);
  for (phase.factor = 1 + Below(9); std::gcd(phase.factor, threads_) != 1;) ++phase.factor;
  return phase;
}

Statement Generator::Barrier(Phase next) {
  phase_ = next;
  if (!OneIn(6)) return {"__syncthreads();", [](Block&, const Group&) {}};
  const uint32_t v = Below(kVariables);
  const Expression c = Condition();
  return {std::format("v{} += __syncthreads_count({});", v, c.text),
          [=](Block& b, const Group& group) {
            const size_t count = Those(group, [&](const Thread& t) { return c(b, t); }).size();
            for (Thread* thread : group) thread->v[v] += count;
          }};
}

// Only a barrier keeps a thread's store apart from its neighbour's.
Statement Generator::NeighbourStores() {
  const Phase before = phase_;
  phase_ = RandomPhase();
  const Expression own = OwnCell();
  phase_ = before;
  const auto store = [&](uint32_t i) {
    return ForEachThread(std::format("__syncthreads(); p[{0}] = v{0};", i),
                         [=](Block& b, Thread& t) { b.cells()[own(b, t) + i] = t.v[i]; });
  };
  Statement both = Sequence({store(0), store(1)});
  both.text =
      std::format("{{ unsigned* p = cells + {};\n{}__syncthreads(); }}", own.text, both.text);
  return both;
}

}  // namespace tripod::communication
