// Random statements in which a thread works on its own variables and memory.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <format>

#include "conformance/communication/generator.h"

namespace tripod::communication {

Statement Generator::Arithmetic() {
  const uint32_t v = Below(kVariables);
  const Expression e = Value();
  const Expression i = Index();
  return Pick<Statement>({
      [&] {
        return ForEachThread(std::format("v{} = {};", v, e.text),
                             [=](Block& b, Thread& t) { t.v[v] = e(b, t); });
      },
      [&] {
        return ForEachThread(std::format("v{} += {};", v, e.text),
                             [=](Block& b, Thread& t) { t.v[v] += e(b, t); });
      },
      [&] {
        return ForEachThread(std::format("own[{} % 6] = {};", i.text, e.text),
                             [=](Block& b, Thread& t) { t.own[i(b, t) % 6] = e(b, t); });
      },
      [&] {
        return ForEachThread(
            std::format("{{ int k = t + n % 9; if (k > 2) v{} += in[k - 2] + in[k + 1]; }}", v),
            [=](Block& b, Thread& t) {
              const uint32_t k = t.t + b.n % 9;
              if (k > 2) t.v[v] += b.memory.in[k - 2] + b.memory.in[k + 1];
            });
      },
      [&] {
        return ForEachThread(
            std::format("{{ Bytes b = ((const Bytes*)in)[{} % 999]; v{} += (b[1] < b[2]) + "
                        "(unsigned char)b[3] / 3 % 7 * 2; }}",
                        i.text, v),
            [=](Block& b, Thread& t) {
              const auto bytes = std::bit_cast<std::array<int8_t, 4>>(b.memory.in[i(b, t) % 999]);
              t.v[v] += (bytes[1] < bytes[2] ? 1 : 0) + static_cast<uint8_t>(bytes[3]) / 3 % 7 * 2;
            });
      },
  });
}

// Reads some neighbouring members of the thread's structure. It may write them, all at the end or
// each in its turn, and may then read from `in` as well.
Statement Generator::OwnStructure() {
  const uint32_t v = Below(kVariables);
  const uint32_t members = members_;
  const uint32_t bytes = member_bytes_;
  const uint32_t count = OneIn(2) ? 1 + Below(members) : members;
  const uint32_t first = Below(members - count + 1);
  const bool in_turn = OneIn(2);
  const uint32_t written = in_turn || OneIn(3) ? 0 : count;
  const uint32_t inputs = in_turn && OneIn(2) ? 3 : 0;
  const std::string update =
      std::format("p[k] += v{} + (k < {} ? (in + t * 3)[k] : 0);", v, inputs);
  return ForEachThread(
      std::format(
          "{{ auto* p = (unsigned _BitInt({0})*)(rows + grid * {1}) + Mask(g) * {2} + {3}; Mask "
          "s[{4}]; "
          "_Pragma(\"unroll\") for (int k = 0; k < {4}; ++k) {{ s[k] = p[k], v{5} = v{5} * 3 + "
          "Fold(s[k]); {7} }} "
          "_Pragma(\"unroll\") for (int k = 0; k < {6}; ++k) p[k] = s[(k + 1) % {4}] + v{5}; }}",
          8 * bytes, kRow + kColumns, members, first, count, v, written, in_turn ? update : ""),
      [=](Block& b, Thread& t) {
        const auto place = [&](size_t k) {
          return reinterpret_cast<char*>(
                     &b.memory.rows[size_t{b.grid_threads} * (kRow + kColumns)]) +
                 (((size_t{t.g} * members) + first + k) * bytes);
        };
        const auto write = [&](size_t k, uint64_t value) { std::memcpy(place(k), &value, bytes); };
        std::vector<uint64_t> s(count);
        for (uint32_t k = 0; k < count; ++k) {
          std::memcpy(&s[k], place(k), bytes);
          t.v[v] = (t.v[v] * 3) + (s[k] ^ s[k] >> 32);
          if (in_turn) write(k, s[k] + (t.v[v] + (k < inputs ? b.memory.in[(t.t * 3) + k] : 0)));
        }
        for (uint32_t k = 0; k < written; ++k) write(k, s[(k + 1) % count] + t.v[v]);
      });
}

Statement Generator::OwnMemory() {
  const uint32_t v = Below(kVariables);
  const uint32_t column = Below(kColumns);
  const uint32_t first = Below(kRow - 3);
  const Expression e = Value();
  const auto update_column = [&] {
    return ForEachThread(std::format("v{0} += alias[grid * {1} + g]; rows[grid * {1} + g] += {2};",
                                     v, kRow + column, e.text),
                         [=](Block& b, Thread& t) {
                           const uint32_t at = b.grid_threads * (kRow + column) + t.g;
                           t.v[v] += b.alias[at];
                           b.memory.rows[at] += e(b, t);
                         });
  };
  return Pick<Statement>({
      update_column,
      update_column,
      [&] { return OwnStructure(); },
      [&] { return OwnStructure(); },
      [&] {
        return ForEachThread(
            std::format("{{ unsigned* p = rows + g * ROW + {}; p[0] = v0; p[1] = v1; v{} += "
                        "alias[g * ROW + {}]; p[2] = v2; p[3] = v3; }}",
                        first, v, first + 1),
            [=](Block& b, Thread& t) {
              uint32_t* p = &b.memory.rows[t.g * kRow + first];
              std::copy_n(t.v.begin(), 2, p);
              t.v[v] += b.alias[t.g * kRow + first + 1];
              std::copy_n(t.v.begin() + 2, 2, p + 2);
            });
      },
      [&] {
        return ForEachThread(std::format("((Row*)rows)[g] = *(const Row*)(in + {} % 999);", e.text),
                             [=](Block& b, Thread& t) {
                               std::copy_n(&b.memory.in[e(b, t) % 999], kRow,
                                           &b.memory.rows[t.g * kRow]);
                             });
      },
  });
}

// The loops that the optimiser has special forms for.
Statement Generator::OwnLoop() {
  const uint32_t v = Below(kVariables);
  const uint32_t cell = Below(kRow);
  const Expression start = Index();
  // Up to kRow iterations, as many in each thread or not.
  const bool is_uniform = !OneIn(3);
  const std::string count = is_uniform ? "(n + 11) % ROW" : "(t + n) % ROW";
  const auto loop = [&](const std::string& body,
                        const std::function<void(Block&, Thread&, uint32_t, uint32_t)>& iterate) {
    return ForEachThread(std::format("for (int k = 0, s = {} % 999, end = {}; k < end; ++k) {}",
                                     start.text, count, body),
                         [=](Block& b, Thread& t) {
                           const uint32_t s = start(b, t) % 999;
                           const uint32_t end = ((is_uniform ? 11 : t.t) + b.n) % kRow;
                           for (uint32_t k = 0; k < end; ++k) iterate(b, t, s, k);
                         });
  };
  return Pick<Statement>({
      [&] {
        return loop(std::format("rows[g * ROW + {}] += (alias + g * ROW)[k] ^ k;", cell),
                    [=](Block& b, Thread& t, uint32_t, uint32_t k) {
                      b.memory.rows[t.g * kRow + cell] += b.alias[t.g * kRow + k] ^ k;
                    });
      },
      [&] {
        return loop(std::format("sums[{} + g] += reals[s + k];", kBins),
                    [](Block& b, Thread& t, uint32_t s, uint32_t k) {
                      b.memory.sums[kBins + t.g] += b.memory.reals[s + k];
                    });
      },
      [&] {
        return loop("f += (reals + 3 * s)[k];", [](Block& b, Thread& t, uint32_t s, uint32_t k) {
          t.f += b.memory.reals[3 * s + k];
        });
      },
      [&] {
        return loop("f += (reals + ROW + (s + t) % 999 * 2)[-k];",
                    [](Block& b, Thread& t, uint32_t s, uint32_t k) {
                      t.f += b.memory.reals[kRow + (s + t.t) % 999 * 2 - k];
                    });
      },
      [&] {
        return loop("(rows + g * ROW)[k] += in[s + k];",
                    [](Block& b, Thread& t, uint32_t s, uint32_t k) {
                      b.memory.rows[t.g * kRow + k] += b.memory.in[s + k];
                    });
      },
      [&] {
        const uint32_t skipping = OneIn(2) ? 0 : 1 + Below(7);
        return ForEachThread(
            std::format("for (int k = t; k < 1100; k += 64 + n % 64) if (!(k & {})) v{} += in[k];",
                        skipping, v),
            [=](Block& b, Thread& t) {
              for (uint32_t k = t.t; k < 1100; k += 64 + b.n % 64)
                t.v[v] += (k & skipping) == 0 ? b.memory.in[k] : 0;
            });
      },
      [&] {
        const uint32_t steps = std::array{4U, 150U, 450U, 450U}[Below(4)];
        return ForEachThread(std::format("{{ _Pragma(\"unroll\") for (int k = 0; k < {1}; ++k) if "
                                         "(v{0} >> k % 7 & 1) v{0} += in[(v{0} + k) % 999]; }}",
                                         v, steps),
                             [=](Block& b, Thread& t) {
                               for (uint32_t k = 0; k < steps; ++k) {
                                 if ((t.v[v] >> k % 7 & 1) != 0)
                                   t.v[v] += b.memory.in[(t.v[v] + k) % 999];
                               }
                             });
      },
      [&] {
        constexpr uint32_t kSize = 5;
        return ForEachThread(std::format("{{ unsigned a[{0}][{0}]; for (int k = 0; k < {0} * {0}; "
                                         "++k) a[k / {0}][k % {0}] = in[t + k]; "
                                         "for (int p = 0; p < {0}; ++p) for (int i = 0; i < {0}; "
                                         "++i) for (int j = p; j < {0}; ++j) "
                                         "if (i != p) a[i][j] += a[i][p] * a[p][j] % 1001; v{1} += "
                                         "a[0][{0} - 1] ^ a[{0} - 1][{0} - 1]; }}",
                                         kSize, v),
                             [=](Block& b, Thread& t) {
                               std::array<std::array<uint32_t, kSize>, kSize> a = {};
                               for (uint32_t k = 0; k < kSize * kSize; ++k)
                                 a[k / kSize][k % kSize] = b.memory.in[t.t + k];
                               for (uint32_t p = 0; p < kSize; ++p) {
                                 for (uint32_t i = 0; i < kSize; ++i) {
                                   for (uint32_t j = p; j < kSize && i != p; ++j)
                                     a[i][j] += a[i][p] * a[p][j] % 1001;
                                 }
                               }
                               t.v[v] += a.front().back() ^ a.back().back();
                             });
      },
  });
}

}  // namespace tripod::communication
