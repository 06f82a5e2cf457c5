// Lays matrices out in registers as AMD's ISA manuals say, and checks each instruction's product.
// The elements are small integers, so every sum is exact.

#include <bit>
#include <cstring>
#include <random>
#include <string>

#include "conformance/host.h"
#include "conformance/matrix_cores/instructions.h"

namespace tripod::conformance {
namespace {

struct Place {
  int lane;
  int element;
};

int BitsOf(Format format) {
  constexpr int kBits[] = {32, 64, 16, 16, 32, 8, 4};
  return kBits[static_cast<int>(format)];
}

uint64_t Encode(Format format, int value) {
  switch (format) {
    case Format::kFloat:
      return std::bit_cast<uint32_t>(static_cast<float>(value));
    case Format::kDouble:
      return std::bit_cast<uint64_t>(static_cast<double>(value));
    case Format::kHalf:
      return std::bit_cast<uint16_t>(static_cast<_Float16>(value));
    case Format::kBfloat:
      return Encode(Format::kFloat, value) >> 16;
    default:
      return static_cast<uint32_t>(value);
  }
}

class Registers {
 public:
  Registers(Format format, int lanes, int elements)
      : format_(format), elements_(elements), bytes_(lanes * elements * BitsOf(format) / 8) {}

  void Set(Place place, int value) {
    const int first = ((place.lane * elements_) + place.element) * BitsOf(format_);
    for (int bit = 0; bit < BitsOf(format_); ++bit)
      bytes_[(first + bit) / 8] |= (Encode(format_, value) >> bit & 1) << (first + bit) % 8;
  }
  [[nodiscard]] const std::vector<uint8_t>& bytes() const { return bytes_; }

 private:
  Format format_;
  int elements_;
  std::vector<uint8_t> bytes_;
};

class Layout : public Instruction {
 public:
  explicit Layout(const Instruction& instruction) : Instruction(instruction) {}

  [[nodiscard]] int lanes() const { return family == Family::kCdna ? 64 : 32; }
  [[nodiscard]] int copies() const { return family == Family::kGfx11 ? 2 : 1; }
  [[nodiscard]] int inputs() const { return order * depth * blocks * copies() / lanes(); }
  [[nodiscard]] int spacing() const {
    return family == Family::kGfx11 && BitsOf(output) == 16 ? 2 : 1;
  }
  [[nodiscard]] int outputs() const { return order * order * blocks / lanes() * spacing(); }

  // Of A's row `i`, or B's column.
  [[nodiscard]] Place Input(int block, int i, int k) const {
    return {i + (order * (block + (blocks * (k / inputs())))), k % inputs()};
  }

  [[nodiscard]] Place Output(int block, int i, int j) const {
    if (family == Family::kGfx11)
      return {j + (i % 2 * 16), (i / 2 * spacing()) + int{uses_high_halves}};
    if (family == Family::kGfx12) return {j + (i / 8 * 16), i % 8};
    const int height = output == Format::kDouble ? 1 : 4;
    const int side_by_side = order == 4 ? blocks : 1;
    const int stacked = 64 / (order * side_by_side);
    return {j + (order * ((block % side_by_side) + (side_by_side * (i / height % stacked)))),
            (block / side_by_side * (order * order / 64)) + (i / (height * stacked) * height) +
                (i % height)};
  }

  // Which quarter of the lanes each quarter takes its B from.
  [[nodiscard]] int LaneOfB(int lane) const {
    constexpr const char* kQuarters[] = {"0123", "0101", "2323", "1230",
                                         "0000", "1111", "2222", "3333"};
    return (lane % 16) + (16 * (kQuarters[blgp][lane / 16] - '0'));
  }
};

void Check(const Layout& layout) {
  std::mt19937 engine(1);
  const auto fill = [&](Registers& registers, int least) {
    std::vector<std::vector<int>> values(layout.lanes() / layout.copies(),
                                         std::vector<int>(layout.inputs()));
    for (int lane = 0; lane < layout.lanes(); ++lane) {
      for (int e = 0; e < layout.inputs(); ++e) {
        int& value = values[lane % values.size()][e];
        if (lane < std::ssize(values)) value = least + static_cast<int>(engine() % 7);
        registers.Set({lane, e}, value);
      }
    }
    return values;
  };
  Registers a(layout.input, layout.lanes(), layout.inputs());
  Registers b = a;
  Registers c(layout.output, layout.lanes(), layout.outputs());
  Registers wanted = c;
  const auto of_a = fill(a, layout.a_is_unsigned ? (1 << BitsOf(layout.input)) - 7 : -3);
  const auto of_b = fill(b, -3);
  for (int element = 0; element < layout.blocks * layout.order * layout.order; ++element) {
    const int block = element / layout.order / layout.order;
    const int i = element / layout.order % layout.order;
    const int j = element % layout.order;
    int sum = static_cast<int>(engine() % 50);
    c.Set(layout.Output(block, i, j), sum);
    for (int k = 0; k < layout.depth; ++k) {
      const Place in_a = layout.Input(block - (block % (1 << layout.cbsz)) + layout.abid, i, k);
      const Place in_b = layout.Input(block, j, k);
      sum += of_a[in_a.lane][in_a.element] * of_b[layout.LaneOfB(in_b.lane)][in_b.element];
    }
    wanted.Set(layout.Output(block, i, j), sum);
  }
  const Buffer<uint8_t> buffers[] = {Buffer<uint8_t>(a.bytes()), Buffer<uint8_t>(b.bytes()),
                                     Buffer<uint8_t>(c.bytes())};
  void* pointers[] = {buffers[0].data(), buffers[1].data(), buffers[2].data()};
  void* arguments[] = {pointers, pointers + 1, pointers + 2};
  ASSERT_OK(hipLaunchKernel(layout.kernel, 1, layout.lanes(), arguments, 0, nullptr));
  EXPECT_EQ(buffers[2].Read(), wanted.bytes());
}

TEST(MatrixCores, EachInstructionOfTheProcessorMultiplies) {
  hipDeviceProp_t properties;
  ASSERT_OK(hipGetDeviceProperties(&properties, 0));
  const std::string target = properties.gcnArchName;
  int checked = 0;
  for (const Instruction& instruction : Instructions()) {
    if (!std::string(instruction.processors).contains(target.substr(0, target.find(':')))) continue;
    SCOPED_TRACE(instruction.name);
    Check(Layout(instruction));
    ++checked;
  }
  if (checked == 0) GTEST_SKIP() << "skipped: these kernels are not built for " << target;
}

}  // namespace
}  // namespace tripod::conformance
