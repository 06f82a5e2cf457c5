// Code that asks for its processor: macros, builtins of some processors, and inline assembly.

#include <array>
#include <string>

#include "conformance/warp_model.h"

using Words = unsigned __attribute__((ext_vector_type(4)));
using Floats = float __attribute__((ext_vector_type(4)));

// As rocFFT declares them.
__device__ Floats LoadFloats(Words, unsigned, unsigned,
                             int) __asm("llvm.amdgcn.raw.buffer.load.v4f32");
__device__ char LoadByte(Words, unsigned, unsigned, int) __asm("llvm.amdgcn.raw.buffer.load.i8");
__device__ void StoreFloat(float, Words, unsigned, unsigned,
                           int) __asm("llvm.amdgcn.raw.buffer.store.f32");

namespace tripod::conformance {
namespace {

using Name = std::array<char, 16>;

TEST(Processor, MacrosAgreeWithTheDevice) {
  struct Seen {
    Name name;
    int lanes;
    int lanes_by_family;
  };
  const Seen seen = OnDevice<Seen>(1, 1, [] __device__(unsigned) {
                      Seen own = {};
#ifdef __HIP_DEVICE_COMPILE__
                      own.name = {__amdgcn_processor__};
                      own.lanes = std::integral_constant<int, warpSize>::value;
#endif
#ifdef __GFX9__
                      own.lanes_by_family = 64;
#else
    own.lanes_by_family = 32;
#endif
                      return own;
                    }).front();
  const std::string target = Properties().gcnArchName;
  EXPECT_EQ(seen.name.data(), target.substr(0, target.find(':')));
  EXPECT_EQ(seen.lanes, Lanes());
  EXPECT_EQ(seen.lanes_by_family, Lanes());
}

TEST(AmdBuiltins, PermutesOfRows) {
  if (Lanes() != 32) GTEST_SKIP() << "skipped: this processor lacks them";
  constexpr uint64_t kRow = 0x3d17c05ea9f2b846;
  static constexpr unsigned kEight = 025731406;
  ExpectInWarps(
      3,
      [] __device__(uint64_t value, Record& record) {
        static_cast<void>(value), static_cast<void>(record);
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__GFX9__)
        const unsigned own = value;
        record(__builtin_amdgcn_permlane16(7, own, kRow % (1ULL << 32), kRow >> 32, false, false),
               __builtin_amdgcn_permlanex16(7, own, kRow % (1ULL << 32), kRow >> 32, false, true),
               __builtin_amdgcn_mov_dpp8(own, kEight));
#endif
      },
      [](const Company& c, Expected& expect) {
        const auto from = [&](int lane, unsigned otherwise) {
          expect(c.Has(lane) ? static_cast<unsigned>(c.ValueOf(lane)) : otherwise);
        };
        const int in_row = (c.lane / 16 * 16) + static_cast<int>(kRow >> c.lane % 16 * 4 & 15);
        from(in_row, 7);
        from(in_row ^ 16, 0);
        from((c.lane / 8 * 8) + static_cast<int>(kEight >> c.lane % 8 * 3 & 7), 0);
      });
}

TEST(AmdBuiltins, BuffersIgnoreWhatIsPastTheirEnds) {
  constexpr unsigned kCells = 50;
  const Buffer<float> cells(64);
  ExpectRecords(
      1, 64, 3,
      [address = reinterpret_cast<uintptr_t>(cells.data())] __device__(unsigned i, Record& record) {
        const Words buffer = {static_cast<unsigned>(address), static_cast<unsigned>(address >> 32),
                              4 * kCells, warpSize == 64 ? 0x20000U : 0x31014000U};
        StoreFloat(static_cast<float>(i + 1), buffer, 4 * i, 0, 0);
        __syncthreads();
        const Floats read = LoadFloats(buffer, i == 0 ? ~0U : 4 * i, 0, 0);
        record(read.x, read.w, LoadByte(buffer, 4 * (i % 2), 3, 0));
      },
      [](unsigned i, Expected& expect) {
        for (const unsigned cell : {i, i + 3})
          expect(i != 0 && cell < kCells ? static_cast<float>(cell + 1) : 0.0F);
        expect(i % 2 == 0 ? 0x3f : 0x40);
      });
  EXPECT_EQ(cells.Read()[kCells], 0);
}

#if defined(__GFX9__) && !defined(__gfx942__) && !defined(__gfx950__) || defined(__GFX10__) || \
    defined(__GFX11__)
#define TRIPOD_ASM(...) asm volatile(__VA_ARGS__)
#else
#define TRIPOD_ASM(...)
#endif

bool HasCacheBits() {
  const std::string target = Properties().gcnArchName;
  return !target.starts_with("gfx94") && !target.starts_with("gfx95") &&
         !target.starts_with("gfx12");
}

TEST(AmdAssembly, LoadsAndStoresWithCacheBits) {
  if (!HasCacheBits()) GTEST_SKIP() << "skipped: this processor spells them otherwise";
  const Buffer<uint64_t> cells(256);
  ExpectRecords(
      2, 128, 7,
      [all = cells.data()] __device__(unsigned i, Record& record) {
        uint64_t* const cell = all + i;
        uint64_t whole = Hash(i);
        std::array<int, 4> narrow = {};
        float word = 0;
        TRIPOD_ASM("flat_store_dwordx2 %0, %1 glc slc\n\ts_waitcnt(%2)" : : "v"(cell), "v"(whole),
                   "I"(0) : "memory");
        TRIPOD_ASM("global_store_byte %0, %1, off\n s_waitcnt vmcnt(0)" : : "v"(cell),
                   "v"(static_cast<short>(i)) : "memory");
        TRIPOD_ASM(
            "flat_load_sbyte %0, %1 glc\n\ts_waitcnt vmcnt(0)" : "=v"(narrow[0]) : "v"(cell));
        TRIPOD_ASM(
            "flat_load_ubyte %0, %1 glc\n\ts_waitcnt vmcnt(0)" : "=v"(narrow[1]) : "v"(cell));
        TRIPOD_ASM("flat_load_sshort %0, %2\nflat_load_ushort %1, %2\ns_waitcnt vmcnt(0)" : "=&v"(
                       narrow[2]),
                   "=&v"(narrow[3]) : "v"(cell));
        TRIPOD_ASM(
            "global_load_dword %0, %1, off glc\n\ts_waitcnt vmcnt(0)" : "=v"(word) : "v"(cell));
        TRIPOD_ASM("flat_load_dwordx2 %0, %1 glc\n\ts_waitcnt vmcnt(0)" : "=v"(whole) : "v"(cell));
        TRIPOD_ASM("" : "+v"(whole));
        record(narrow[0], narrow[1], narrow[2], narrow[3], __float_as_uint(word), whole, *cell);
      },
      [](unsigned i, Expected& expect) {
        const uint64_t stored = (Hash(i) & ~uint64_t{255}) | i;
        expect(static_cast<int8_t>(i), i, static_cast<int16_t>(stored),
               static_cast<uint16_t>(stored), static_cast<unsigned>(stored), stored, stored);
      });
}

// Each block writes pairs of equal words to all cells while it reads them.
TEST(AmdAssembly, AccessesOf128BitsAreNotTorn) {
  if (!HasCacheBits()) GTEST_SKIP() << "skipped: this processor spells them otherwise";
  const Buffer<__uint128_t> cells(64);
  const auto whole = OnDevice<int>(32, 64, [all = cells.data()] __device__(unsigned i) {
    [[maybe_unused]] __uint128_t* const cell = all + threadIdx.x;
    int count = 0;
    for (unsigned iteration = 0; iteration < 1000; ++iteration) {
      __uint128_t pair = __uint128_t{Hash(i + iteration)} << 64 | Hash(i + iteration);
      TRIPOD_ASM("global_store_dwordx4 %0, %1 off\t\ns_waitcnt vmcnt(0)" : : "v"(cell),
                 "v"(pair) : "memory");
      pair = 1;
      TRIPOD_ASM("global_load_dwordx4 %0, %1 off glc\t\ns_waitcnt vmcnt(0)" : "=v"(pair) : "v"(
          cell) : "memory");
      count += pair != 0 && pair >> 64 == static_cast<uint64_t>(pair) ? 1 : 0;
    }
    return count;
  });
  EXPECT_EQ(whole, std::vector<int>(whole.size(), 1000));
}

TEST(AmdAssembly, SharedMemoryAndWideProducts) {
  if (!HasCacheBits()) GTEST_SKIP() << "skipped: this processor spells them otherwise";
  ExpectRecords(
      1, 128, 3,
      [] __device__(unsigned i, Record& record) {
        __shared__ __uint128_t cells[128];
        using Shared = __attribute__((address_space(3))) __uint128_t*;
        // NOLINTNEXTLINE(google-readability-casting): only this cast changes an address space.
        [[maybe_unused]] const auto shared = (Shared)cells;
        __uint128_t value = __uint128_t{i} << 100 | Hash(i);
        TRIPOD_ASM("ds_write_b128 %0, %1\ns_waitcnt lgkmcnt(0)\ns_barrier" : : "v"(shared + i),
                   "v"(value) : "memory");
        TRIPOD_ASM("ds_read_b128 %0, %1\ns_waitcnt lgkmcnt(0)" : "=v"(value) : "v"(
            shared + (127 - i)) : "memory");
        uint64_t sum = 0;
#ifdef __HIP_DEVICE_COMPILE__
        [[maybe_unused]] std::conditional_t<warpSize == 32, unsigned, uint64_t> carries = 0;
#endif
        TRIPOD_ASM("v_mad_u64_u32 %0, %1, %2, %3, %4" : "=v"(sum), "=s"(carries) : "v"(~i),
                   "v"(0x9e3779b9U), "v"(Hash(i)));
        record(static_cast<unsigned>(value >> 100), static_cast<uint64_t>(value), sum);
      },
      [](unsigned i, Expected& expect) {
        expect(127 - i, Hash(127 - i), (uint64_t{~i} * 0x9e3779b9U) + Hash(i));
      });
}

}  // namespace
}  // namespace tripod::conformance
