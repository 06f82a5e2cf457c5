// The interpreter's state, and the pieces of a random kernel: each is HIP source together with what
// that source means.
//
// The interpreter runs a statement for all threads of a block that reach it before it goes on. That
// is maximal reconvergence, and one valid order of a kernel without races.

#ifndef TRIPOD_CONFORMANCE_COMMUNICATION_MACHINE_H_
#define TRIPOD_CONFORMANCE_COMMUNICATION_MACHINE_H_

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace tripod::communication {

inline constexpr uint32_t kInputs = 4096;  // The length of `in` and `reals`.
inline constexpr uint32_t kRow = 40;       // The words that a thread owns in `rows` and in `alias`.
inline constexpr uint32_t kColumns = 4;    // Its words after those, a grid apart.
inline constexpr uint32_t kBins = 8;       // Of each kind of atomic.
inline constexpr uint32_t kVariables = 4;
inline constexpr uint32_t kTableRows = 12;

// The parts of `counters`, each of kBins words.
enum Counter : uint8_t { kSums, kMaxima, kXors, kTickets, kLocks, kGuarded, kCounters };

// What a kernel's pointers point to.
struct Memory {
  std::vector<uint32_t> in;
  std::vector<float> reals;
  std::vector<uint32_t> rows;
  std::vector<uint32_t> other;  // `alias` is this, or `rows` again.
  std::vector<uint32_t> cells;  // For each block, 2 * threads + 1 words.
  std::vector<uint32_t> counters;
  std::vector<float> sums;  // kBins for atomics, and then one for each thread.
};

struct Thread {
  uint32_t x, y, z;
  uint32_t t;  // Its index in the block.
  uint32_t g;  // Its index in the grid, which may run along y.
  std::array<uint32_t, kVariables> v;
  float f;
  std::array<uint32_t, 6> own;
  std::map<int, uint32_t> counts;  // Of loops, by their numbers.
  int jump = 0;                    // The number of the place that it is on its way to, or 0.
};

struct Block {
  Memory& memory;
  uint32_t* alias;
  uint32_t index;
  uint32_t threads;
  uint32_t grid_threads;
  uint32_t warp_size;
  uint32_t n;  // The kernel's argument.
  std::vector<uint32_t> shared;

  [[nodiscard]] uint32_t* cells() const { return &memory.cells[index * (2 * threads + 1)]; }
  [[nodiscard]] uint32_t& counter(Counter kind, uint32_t bin) const {
    return memory.counters[kind * kBins + bin];
  }
};

// Threads that have come to a statement together, in order.
using Group = std::vector<Thread*>;

struct Expression {
  std::string text;  // Of type unsigned, or bool.
  std::function<uint32_t(const Block&, const Thread&)> evaluate;

  uint32_t operator()(const Block& block, const Thread& thread) const {
    return evaluate(block, thread);
  }
};

struct Statement {
  std::string text;
  std::function<void(Block&, const Group&)> run;
};

// A statement that each thread runs for itself.
inline Statement ForEachThread(std::string text, std::function<void(Block&, Thread&)> run) {
  return {std::move(text), [run = std::move(run)](Block& block, const Group& group) {
            for (Thread* thread : group) run(block, *thread);
          }};
}

// The threads of `group` that are not jumping, and for which `holds`.
template <typename Predicate>
Group Those(const Group& group, Predicate holds) {
  Group those;
  for (Thread* thread : group) {
    if (thread->jump == 0 && holds(*thread)) those.push_back(thread);
  }
  return those;
}

inline Group Running(const Group& group) {
  return Those(group, [](const Thread&) { return true; });
}

// Those on their way to `place` have arrived.
inline void Land(const Group& group, int place) {
  for (Thread* thread : group) {
    if (thread->jump == place) thread->jump = 0;
  }
}

inline std::vector<Group> Warps(const Block& block, const Group& group) {
  std::vector<Group> warps;
  for (Thread* thread : group) {
    if (warps.empty() || warps.back()[0]->t / block.warp_size != thread->t / block.warp_size)
      warps.emplace_back();
    warps.back().push_back(thread);
  }
  return warps;
}

inline Statement Sequence(std::vector<Statement> statements) {
  std::string text;
  for (const Statement& each : statements) text += each.text + "\n";
  return {text, [statements = std::move(statements)](Block& block, const Group& group) {
            for (const Statement& each : statements) each.run(block, Running(group));
          }};
}

inline uint32_t TableEntry(uint32_t row) { return (row + 1) * (row + 5) * 40503U; }

}  // namespace tripod::communication

#endif  // TRIPOD_CONFORMANCE_COMMUNICATION_MACHINE_H_
