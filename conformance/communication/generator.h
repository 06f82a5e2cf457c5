// Makes random kernels whose threads communicate, and that have no race and no undefined behaviour.

#ifndef TRIPOD_CONFORMANCE_COMMUNICATION_GENERATOR_H_
#define TRIPOD_CONFORMANCE_COMMUNICATION_GENERATOR_H_

#include <initializer_list>
#include <random>

#include "conformance/communication/machine.h"

namespace tripod::communication {

// The kernel is called Run. Its parameters are the members of Memory in order, and then `n`.
struct Kernel {
  std::string source;
  std::array<uint32_t, 3> block;
  std::array<uint32_t, 3> grid;  // The blocks are numbered along z first.
  uint32_t dynamic_shared_bytes;
  bool is_restrict;
  bool runs_along_y;
  Statement body;

  [[nodiscard]] uint32_t threads() const { return block[0] * block[1] * block[2]; }
  [[nodiscard]] uint32_t blocks() const { return grid[0] * grid[1] * grid[2]; }
};

Memory InitialMemory(const Kernel& kernel);

// Runs the whole grid on the host. With `aliased`, `alias` is `rows`.
void Interpret(const Kernel& kernel, Memory& memory, uint32_t n, bool aliased, uint32_t warp_size);

class Generator {
 public:
  explicit Generator(uint32_t seed) : random_(seed) {}

  Kernel Generate();

 private:
  // What threads may do to the exchange arrays between two barriers.
  struct Phase {
    enum Use : uint8_t { kRead, kWrite, kAdd };
    Use use = kRead;
    // In kWrite, thread t has the cell (t * factor + offset) % threads.
    uint32_t factor = 1;
    uint32_t offset = 0;
  };

  // A statement that leaves, and the place that it leads to.
  struct Exit {
    std::string text;
    int place;
    bool ends_thread = false;
  };

  // The standard's distributions differ between libraries, but its engines do not.
  uint32_t Below(uint32_t limit) { return random_() % limit; }
  bool OneIn(uint32_t cases) { return Below(cases) == 0; }
  template <typename T>
  T Pick(std::initializer_list<std::function<T()>> choices) {
    return choices.begin()[Below(choices.size())]();
  }

  // In expressions.cc.
  Expression Constant();
  Expression Index();
  Expression Value(int depth = 2);
  Expression Condition();
  Expression UniformCondition();

  // In solitary.cc: a thread's work on its own variables and memory.
  Statement Arithmetic();
  Statement OwnStructure();
  Statement OwnMemory();
  Statement OwnLoop();

  // In exchanges.cc: what passes between threads.
  Statement Vote();
  Statement Shuffle();
  Statement WarpExchange();
  Statement Atomic();
  Statement Lock();
  Statement UseArray();
  Statement Barrier(Phase next);
  Statement NeighbourStores();
  Phase RandomPhase();
  [[nodiscard]] Expression OwnCell() const;

  // In control_flow.cc. Only a `together` statement is reached by all threads that have not
  // returned, and so may hold a barrier.
  Statement Simple();
  Statement Any(int depth);
  Statement Scope(int depth);
  Statement Leave();
  Statement Branch(int depth);
  Statement Switch(int depth);
  Statement Loop(int depth);
  Statement Election(int depth);
  Statement Labelled(int depth);
  Statement Call(int depth, bool together);
  Statement Together(int depth);
  Statement TogetherScope(int depth);

  std::mt19937 random_;
  uint32_t threads_ = 0;
  // Each thread has a structure in `rows`, after the columns.
  uint32_t members_ = 0;
  uint32_t member_bytes_ = 0;
  bool is_solitary_ = false;  // Its threads do not communicate.
  bool has_shared_ = false;
  Phase phase_;
  int places_ = 0;
  std::vector<Exit> exits_;
  std::string functions_;
};

// What a function's variables start as, and what it returns.
void StartVariables(const Block& block, Thread& thread, uint32_t v0);
uint32_t Digest(const Thread& thread);

}  // namespace tripod::communication

#endif  // TRIPOD_CONFORMANCE_COMMUNICATION_GENERATOR_H_
