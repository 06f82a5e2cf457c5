// The vectors' operators beside a program's own, on both platforms: CUDA's vectors have none.

#include "conformance/records.h"

// As for complex numbers.
static __host__ __device__ double2 operator+(double2 a, float b) { return {a.x + b, a.y}; }
static __host__ __device__ short2 operator*(const short2& a, const short2& b) {
  return make_short2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

namespace tripod::conformance {
namespace {

TEST(VectorOperators, ActOnEachElementUnlessTheProgramHasItsOwn) {
  ExpectRecordsOnBothSides(
      1, 10,
      [] __host__ __device__(unsigned i, Record& record) {
        const auto x = static_cast<float>(i);
        float4 sum = make_float4(x, 1, 2, 3);
        sum += 2 * -sum - sum / 0.5;
        int3 three = make_int3(1, 2, i);
        three *= three.y;
        three++;
        three ^= ~three << 1;
        record(sum.x, sum.w, three.x, three.z, sum == sum + 0, three != 0);
        const short2 unit = make_short2(0, 1);
        record((unit * unit).x, (make_double2(x, 5) + 1.0F).y, (1 - unit).x, (unit + unit).y);
      },
      [](unsigned i, Expected& expect) {
        const int odd = 2 * static_cast<int>(i) + 1;
        expect(0 - 3.0F * i, -9.0F, 3 ^ ~3 << 1, odd ^ ~odd << 1, true, true, -1, 5.0, 1, 2);
      });
}

}  // namespace
}  // namespace tripod::conformance
