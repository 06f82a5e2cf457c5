// The __builtin_amdgcn_ functions that work on every device, against what AMD's manuals describe.

#include <bit>

#include "conformance/warp_model.h"

// As rocPRIM does.
extern "C" void __builtin_amdgcn_s_sleep(int);  // NOLINT(readability-redundant-declaration)

namespace tripod::conformance {
namespace {

int Low(const Company& c, int lane) { return static_cast<int>(c.ValueOf(lane)); }

TEST(AmdBuiltins, MasksAndLanes) {
  ExpectInWarps(
      20,
      [] __device__(uint64_t value, Record& record) {
        const int own = static_cast<int>(value);
        __builtin_amdgcn_s_setprio(1);
        __builtin_amdgcn_sched_barrier(0);
        __builtin_amdgcn_s_sleep(1);
        record(__builtin_amdgcn_ballot_w64(own < 0), __builtin_amdgcn_ballot_w32(own < 0),
               __builtin_amdgcn_read_exec(), __builtin_amdgcn_read_exec_lo(),
               __builtin_amdgcn_read_exec_hi(), __builtin_amdgcn_wavefrontsize());
        record(__builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0)),
               __builtin_amdgcn_readfirstlane(own), __hip_readfirstlane(value));
        const int address = 4 * static_cast<int>(value % 64);
        record(__builtin_amdgcn_readlane(own, 5), __builtin_amdgcn_ds_bpermute(address, own),
               __float_as_int(__hip_ds_bpermutef(address, __int_as_float(own))));
        record(__builtin_amdgcn_ds_permute(address, own),
               __float_as_int(__hip_ds_permutef(address, __int_as_float(own))));
      },
      [](const Company& c, Expected& expect) {
        const uint64_t negative = c.Where([&](int lane) { return Low(c, lane) < 0; });
        const int first = std::countr_zero(c.active);
        expect(negative, static_cast<uint32_t>(negative), c.active, static_cast<uint32_t>(c.active),
               c.active >> 32, c.size);
        expect(c.lane, Low(c, first), c.ValueOf(first));
        const auto named_by = [&](int lane) { return static_cast<int>(c.ValueOf(lane) % c.size); };
        c.Has(5) ? expect(Low(c, 5)) : expect.Anything();
        const int fetched = c.Has(named_by(c.lane)) ? Low(c, named_by(c.lane)) : 0;
        expect(fetched, fetched);
        const uint64_t writers = c.Where([&](int lane) { return named_by(lane) == c.lane; });
        const int received = writers == 0 ? 0 : Low(c, std::bit_width(writers) - 1);
        expect(received, received);
      });
}

TEST(AmdBuiltins, SwizzlesAndDataParallelMoves) {
  ExpectInWarps(
      20,
      [] __device__(uint64_t value, Record& record) {
        const int own = static_cast<int>(value);
        record(__builtin_amdgcn_ds_swizzle(own, 0x801b), __builtin_amdgcn_ds_swizzle(own, 0x01e0),
               __builtin_amdgcn_ds_swizzle(own, 0x401f));
#define TRIPOD_DPP(control) record(__builtin_amdgcn_update_dpp(-7, own, control, 0xf, 0xf, false))
        TRIPOD_DPP(0xb1), TRIPOD_DPP(0x103), TRIPOD_DPP(0x114), TRIPOD_DPP(0x125),
            TRIPOD_DPP(0x130), TRIPOD_DPP(0x134);
        TRIPOD_DPP(0x138), TRIPOD_DPP(0x13c), TRIPOD_DPP(0x140), TRIPOD_DPP(0x141),
            TRIPOD_DPP(0x142), TRIPOD_DPP(0x143);
        TRIPOD_DPP(0x153), TRIPOD_DPP(0x166);
        record(__builtin_amdgcn_mov_dpp(own, 0x111, 0xf, 0xf, true),
               __hip_move_dpp(own, 0x111, 0xf, 0xf, true));
        record(__builtin_amdgcn_update_dpp(-7, own, 0x111, 0xa, 0x6, true));
      },
      [](const Company& c, Expected& expect) {
        const int self = c.lane;
        const int row = self / 16 * 16;
        const int column = self % 16;
        const auto from = [&](int lane, int otherwise) {
          expect(c.Has(lane) ? Low(c, lane) : otherwise);
        };
        for (const int lane : {self / 4 * 4 + 3 - self % 4, self / 32 * 32 + 15, self ^ 16})
          from(lane, 0);
        for (const int lane :
             {self ^ 1, column < 13 ? self + 3 : -1, column >= 4 ? self - 4 : -1,
              row + (column + 11) % 16, self + 1, (self + 1) % c.size, self - 1,
              (self + c.size - 1) % c.size, row + 15 - column, self / 8 * 8 + 7 - self % 8, row - 1,
              self >= 32 ? 31 : -1, row + 3, self ^ 6}) {
          from(lane, -7);
        }
        const int left = column == 0 ? -1 : self - 1;
        from(left, 0);
        from(left, 0);
        row % 32 == 16 && column >= 4 && column < 12 ? from(left, 0) : expect(-7);
      });
}

TEST(AmdBuiltins, RotationsWideMovesAndComparisons) {
  ExpectInWarps(
      11,
      [] __device__(uint64_t value, Record& record) {
        const int own = static_cast<int>(value);
        const float number = own % 5 == 0 ? __builtin_nanf("") : static_cast<float>(own % 3);
        record(::__builtin_amdgcn_ds_swizzle(own, 0xc060), __builtin_amdgcn_ds_swizzle(own, 0xc460),
               static_cast<int>(__hip_ds_swizzle(own, 0xe000)));
        record(__builtin_amdgcn_update_dpp(uint64_t{9}, value, 0x111, 0xf, 0xf, false));
        record(__builtin_amdgcn_uicmp(own % 4, 1, 32), __builtin_amdgcn_uicmp(own, 1 << 30, 34),
               __builtin_amdgcn_sicmp(own % 4, 1, 41), __builtin_amdgcn_sicmpl(own % 4, 1, 40));
        record(__builtin_amdgcn_fcmpf(number, 1, 3), __builtin_amdgcn_fcmp(number, 1, 12),
               __builtin_amdgcn_mbcnt_hi(value >> 32, __builtin_amdgcn_mbcnt_lo(value, 1)));
      },
      [](const Company& c, Expected& expect) {
        const int half = c.lane / 32 * 32;
        for (const int lane : {(c.lane + 3) % 32, (c.lane + 29) % 32,
                               static_cast<int>(__builtin_bitreverse32(c.lane) >> 27)})
          expect(c.Has(half + lane) ? Low(c, half + lane) : 0);
        expect(c.lane % 16 != 0 && c.Has(c.lane - 1) ? c.ValueOf(c.lane - 1) : 9);
        const auto where = [&](auto holds) {
          expect(c.Where([&](int lane) { return holds(Low(c, lane)); }));
        };
        where([](int x) { return x % 4 == 1; });
        where([](unsigned x) { return x > 1 << 30; });
        where([](int x) { return x % 4 <= 1; });
        where([](int x) { return x % 4 < 1; });
        where([](int x) { return x % 5 != 0 && x % 3 >= 1; });
        where([](int x) { return x % 5 == 0 || x % 3 < 1; });
        expect(1 + std::popcount(c.value() & ((uint64_t{1} << c.lane) - 1)));
      });
}

__device__ __forceinline__ int KindOf(const void* pointer) {
  // NOLINTNEXTLINE(google-readability-casting): only this cast names an address space.
  const auto* flat = (const __attribute__((address_space(0))) void*)pointer;
  return int{__builtin_amdgcn_is_shared(flat)} + (2 * int{__builtin_amdgcn_is_private(flat)});
}

TEST(AmdBuiltins, KindsOfMemoryAndClocks) {
  const Buffer<int> global(1);
  const auto kinds = OnDevice<int>(2, 96, [cell = global.data()] __device__(unsigned i) {
    __shared__ int shared[96];
    const unsigned own[2] = {i, i};
    const void* volatile pointers[] = {cell, shared + threadIdx.x, own + (i % 2)};
    const uint64_t start = __builtin_amdgcn_s_memrealtime();
    const int known = KindOf(shared) == 1 && KindOf(own) == 2 && KindOf(cell) == 0;
    return KindOf(pointers[i % 3]) + (10 * known) +
           (100 * int{__builtin_amdgcn_s_memrealtime() >= start});
  });
  EXPECT_EQ(kinds, Tabulate(192, [](unsigned i) { return 110 + static_cast<int>(i % 3); }));
}

TEST(AmdBuiltins, BarriersFencesAndCoordinates) {
  const auto results = OnDevice<unsigned>(dim3(2, 2, 2), dim3(8, 4, 4), [] __device__(unsigned) {
    __shared__ unsigned cells[128];
    const unsigned thread =
        (__builtin_amdgcn_workitem_id_z() * 4 + __builtin_amdgcn_workitem_id_y()) * 8 +
        __builtin_amdgcn_workitem_id_x();
    const unsigned block =
        (__builtin_amdgcn_workgroup_id_z() * 2 + __builtin_amdgcn_workgroup_id_y()) * 2 +
        __builtin_amdgcn_workgroup_id_x();
    cells[thread] = 128 * block + thread;
    __builtin_amdgcn_s_waitcnt(0);
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    const unsigned neighbour = cells[thread ^ 1];
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup", "local");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    return cells[127 - thread] + 10000 * neighbour;
  });
  EXPECT_EQ(results, Tabulate(1024, [](unsigned i) { return (i ^ 127) + 10000 * (i ^ 1); }));
}

}  // namespace
}  // namespace tripod::conformance
