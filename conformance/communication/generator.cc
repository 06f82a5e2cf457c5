// A random kernel's frame: its block, its parameters, and the start and end of each thread.

#include "conformance/communication/generator.h"

#include <bit>
#include <format>
#include <utility>

namespace tripod::communication {
namespace {

constexpr char kFrame[] = R"(
#define PARAMETERS const unsigned* R in, const float* R reals, unsigned* R rows, unsigned* R alias, \
  unsigned* R all_cells, unsigned* R counters, float* R sums, unsigned n
#define ARGUMENTS in, reals, rows, alias, all_cells, counters, sums, n
#define START \
  const unsigned x = threadIdx.x, y = threadIdx.y, z = threadIdx.z, lane = LANE; \
  const unsigned threads = blockDim.x * blockDim.y * blockDim.z; \
  const unsigned grid = threads * gridDim.x * gridDim.y * gridDim.z; \
  const unsigned t = (z * blockDim.y + y) * blockDim.x + x, g = BLOCK * threads + PLACE; \
  unsigned* const cells = all_cells + BLOCK * (2 * threads + 1); \
  unsigned v1 = t, v2 = n, v3 = g * 2654435761u, own[6] = {1, 2, 3, v0}; \
  float f = 1
#define DIGEST (v0 + 3 * v1 + 5 * v2 + 7 * v3 + own[v0 % 6] + __float_as_uint(f))
#define END_THREAD rows[g * ROW] ^= DIGEST; return
typedef unsigned long long Mask;
struct Row { unsigned words[ROW]; };
typedef signed char Bytes __attribute__((vector_size(4)));
__device__ unsigned Fold(Mask mask) { return mask ^ mask >> 32; }
__device__ unsigned Half(unsigned k) { return __builtin_bit_cast(unsigned short, _Float16(float(k))); }
)";

constexpr uint32_t kMostMembers = 17;

// The two names are one array, if it is dynamic.
constexpr char kStaticShared[] = "__shared__ unsigned sa[2049];\n#define sb sa\n";
constexpr char kDynamicShared[] = "extern __shared__ unsigned sa[], sb[];\n";

}  // namespace

void StartVariables(const Block& block, Thread& thread, uint32_t v0) {
  thread.v = {v0, thread.t, block.n, thread.g * 2654435761U};
  thread.own = {1, 2, 3, v0};
  thread.f = 1;
}

uint32_t Digest(const Thread& thread) {
  const auto& v = thread.v;
  return v[0] + 3 * v[1] + 5 * v[2] + 7 * v[3] + thread.own[v[0] % 6] +
         std::bit_cast<uint32_t>(thread.f);
}

Kernel Generator::Generate() {
  using Extent = std::array<uint32_t, 3>;
  is_solitary_ = OneIn(4);
  constexpr std::array<Extent, 4> kGrids = {{{1, 1, 1}, {7, 1, 1}, {4, 3, 1}, {4, 2, 2}}};
  Kernel kernel = {.grid = is_solitary_ ? kGrids[Below(kGrids.size())] : Extent{1 + Below(3), 1, 1},
                   .is_restrict = OneIn(2)};
  kernel.runs_along_y = is_solitary_ && !OneIn(4);
  const auto any_shape = [&] {
    const uint32_t x = 1 + Below(40);
    const uint32_t y = 1 + Below(std::min(12U, 1024 / x));
    return Extent{x, y, 1 + Below(std::min(4U, 1024 / (x * y)))};
  };
  const auto tile = [&] { return Extent{4U << Below(4), 8U << Below(3), 1}; };
  kernel.block =
      kernel.runs_along_y
          ? tile()
          : Pick<Extent>({[&] { return Extent{1 + Below(64), 1, 1}; },
                          [&] { return Extent{1 + Below(1024), 1, 1}; },
                          [&] { return Extent{1U << Below(11), 1, 1}; },
                          [&] { return Extent{32 * (1 + Below(8)), 1, 1}; }, any_shape, tile});
  threads_ = kernel.threads();
  members_ = 2 + Below(kMostMembers - 1);
  member_bytes_ = 1U << Below(4);
  has_shared_ = !is_solitary_ && !OneIn(3);
  const bool is_dynamic = has_shared_ && OneIn(3);
  kernel.dynamic_shared_bytes = is_dynamic ? 4 * (2 * threads_ + 1) : 0;

  const int end = ++places_;
  exits_ = {{.text = "END_THREAD;", .place = end, .ends_thread = true}};
  std::vector<Statement> statements;
  if (has_shared_) {
    statements.push_back(ForEachThread("sa[t] = g; __syncthreads();",
                                       [](Block& b, Thread& t) { b.shared[t.t] = t.g; }));
  }
  for (uint32_t left = 2 + Below(4); left > 0; --left) statements.push_back(Together(2));
  statements.push_back(ForEachThread(
      "END_THREAD;", [](Block& b, Thread& t) { b.memory.rows[t.g * kRow] ^= Digest(t); }));
  kernel.body = Sequence(std::move(statements));

  std::string table;
  for (uint32_t row = 0; row < kTableRows; ++row) table += std::format("{}u, ", TableEntry(row));
  kernel.source = std::format(
      "// {} blocks of {} x {} x {}\n#define R {}\n#define ROW {}\n#define LANE {}\n"
      "#define BLOCK ((blockIdx.x * {} + blockIdx.y) * {} + blockIdx.z)\n"
      "#define PLACE {}{}constexpr unsigned kTable[] = {{{}}};\n{}{}"
      "extern \"C\" __global__ void Run(PARAMETERS) {{\nunsigned v0 = 7;\nSTART;\n{}}}\n",
      kernel.blocks(), kernel.block[0], kernel.block[1], kernel.block[2],
      kernel.is_restrict ? "__restrict__" : "", kRow, is_solitary_ ? "0" : "__lane_id()",
      kernel.grid[1], kernel.grid[2], kernel.runs_along_y ? "x * blockDim.y + y" : "t", kFrame,
      table, is_dynamic ? kDynamicShared : (has_shared_ ? kStaticShared : ""), functions_,
      kernel.body.text);
  return kernel;
}

Memory InitialMemory(const Kernel& kernel) {
  const auto words = [](size_t size, uint32_t factor) {
    std::vector<uint32_t> values(size);
    for (uint32_t i = 0; i < size; ++i) values[i] = i % 4 == 0 ? i % 7 : i * factor;
    return values;
  };
  const uint32_t threads = kernel.blocks() * kernel.threads();
  Memory memory = {.in = words(kInputs, 2654435761U),
                   .rows = words(threads * (kRow + kColumns + (2 * kMostMembers)), 40503),
                   .other = words(threads * (kRow + kColumns), 69069),
                   .cells = words(2 * threads + kernel.blocks(), 1664525),
                   .counters = std::vector<uint32_t>(kCounters * kBins),
                   .sums = std::vector<float>(kBins + threads)};
  for (const uint32_t word : memory.in) memory.reals.push_back(static_cast<float>(word % 999) / 7);
  return memory;
}

void Interpret(const Kernel& kernel, Memory& memory, uint32_t n, bool aliased, uint32_t warp_size) {
  const auto [width, height, depth] = kernel.block;
  for (uint32_t index = 0; index < kernel.blocks(); ++index) {
    Block block = {.memory = memory,
                   .alias = aliased ? memory.rows.data() : memory.other.data(),
                   .index = index,
                   .threads = kernel.threads(),
                   .grid_threads = kernel.blocks() * kernel.threads(),
                   .warp_size = warp_size,
                   .n = n,
                   .shared = std::vector<uint32_t>(2 * kernel.threads() + 1)};
    std::vector<Thread> threads(block.threads);
    Group all;
    for (uint32_t t = 0; t < block.threads; ++t) {
      Thread& thread = threads[t];
      thread = {.x = t % width, .y = t / width % height, .z = t / width / height, .t = t};
      thread.g = index * block.threads + (kernel.runs_along_y ? thread.x * height + thread.y : t);
      StartVariables(block, thread, 7);
      all.push_back(&thread);
    }
    kernel.body.run(block, all);
  }
}

}  // namespace tripod::communication
