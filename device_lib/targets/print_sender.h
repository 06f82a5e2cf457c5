// A GPU's end of printf. The vendors' own lack several of C's formats, or drop what does not fit a
// buffer, so the host's C library does the formatting.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_PRINT_SENDER_H_
#define TRIPOD_DEVICE_LIB_TARGETS_PRINT_SENDER_H_

#include "device_lib/targets/print_channel.h"
#include "device_lib/targets/print_format.h"

namespace tripod {

// Writes a run a word at a time, since each store crosses the bus. With no run, only measures.
class RunWriter {
 public:
  explicit RunWriter(uint64_t* run) : run_(run) {}

  [[nodiscard]] size_t size() const { return size_; }

  void Set(size_t index, uint64_t word) {
    if (run_) run_[index] = word;
  }
  void Append(uint64_t word) { Set(size_++, word); }

  // Appends up to `most` characters of `width` bytes and a null, and returns their address.
  uint64_t AppendText(const char* text, unsigned width, size_t most) {
    const uint64_t address = reinterpret_cast<uint64_t>(run_) + (size_ * sizeof(uint64_t));
    uint64_t word = 0;
    for (size_t i = 0; i < most; ++i) {
      const uint64_t c = width == 1 ? static_cast<unsigned char>(text[i])
                                    : reinterpret_cast<const uint32_t*>(text)[i];
      if (c == 0) break;
      word |= c << i * width % 8 * 8;
      if ((i + 1) * width % 8 != 0) continue;
      Append(word);
      word = 0;
    }
    Append(word);
    return address;
  }

 private:
  uint64_t* run_;
  size_t size_ = 0;
};

// Returns the run's length in words.
[[gnu::noinline]] inline size_t WriteRun(uint64_t* run, const char* format, const uint64_t* values,
                                         unsigned words) {
  RunWriter writer(run);
  writer.Append(1 + words);
  for (unsigned i = 0; i < words; ++i) writer.Append(values[i]);
  writer.AppendText(format, 1, SIZE_MAX);
  PrintValues reader(values);
  for (Conversion each = NextConversion(format); each.start; each = NextConversion(each.end)) {
    if (each.star_width) reader.Next<int>();
    if (each.star_precision) each.precision = reader.Next<int>();
    if (each.type == Conversion::kInt) reader.Next<int>();
    if (each.type == Conversion::kInt || each.type == Conversion::kNone) continue;
    const char* text = reader.Next<const char*>();
    if (!text || (each.type != Conversion::kString && each.type != Conversion::kWideString))
      continue;
    if (reader.size() > words * sizeof(uint64_t)) break;
    const uint64_t copy = writer.AppendText(text, each.type == Conversion::kString ? 1 : 4,
                                            each.precision < 0 ? SIZE_MAX : each.precision);
    writer.Set(reader.size() / sizeof(uint64_t), copy);
  }
  return writer.size();
}

// `Gpu` finds the channel, reserves cells in it, and pauses.
template <typename Gpu>
class PrintSender {
 public:
  // Only a caller that uses the result waits for the host.
  static int Print(const char* format, const uint64_t* values, unsigned words, bool needs_result) {
    if (!format) return -1;
    const int64_t first = Send(format, values, words);
    if (first < 0 || !needs_result) return -1;
    const PrintRing& ring = *Gpu::Channel().ring;
    AwaitPrinted(ring, first + 1);
    return __atomic_load_n(&ring.results[first % PrintRing::kCells], __ATOMIC_RELAXED);
  }

 private:
  static void AwaitPrinted(const PrintRing& ring, uint64_t cells) {
    while (static_cast<int64_t>(__atomic_load_n(&ring.printed, __ATOMIC_ACQUIRE) - cells) < 0)
      Gpu::Pause();
  }

  // Returns the number of the run's first cell, or -1 if it is too long.
  [[gnu::noinline]] static int64_t Send(const char* format, const uint64_t* values,
                                        unsigned words) {
    constexpr size_t kCellWords = PrintRing::kCellBytes / sizeof(uint64_t);
    const size_t cells = (WriteRun(nullptr, format, values, words) + kCellWords - 1) / kCellWords;
    if (cells > PrintRing::kLongestRun) return -1;
    PrintRing& ring = *Gpu::Channel().ring;
    const uint64_t first = Gpu::Reserve(cells);
    AwaitPrinted(ring, first + cells - PrintRing::kCells);
    WriteRun(&ring.words[first % PrintRing::kCells * kCellWords], format, values, words);
    __atomic_store_n(&ring.lengths[first % PrintRing::kCells], cells, __ATOMIC_RELEASE);
    return static_cast<int64_t>(first);
  }
};

}  // namespace tripod

#endif  // TRIPOD_DEVICE_LIB_TARGETS_PRINT_SENDER_H_
