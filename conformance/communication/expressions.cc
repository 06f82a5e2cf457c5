// Random expressions. They read a thread's variables and the inputs, which no thread writes.

#include <algorithm>
#include <bit>
#include <cmath>
#include <format>

#include "conformance/communication/generator.h"

namespace tripod::communication {
namespace {

using Word = uint32_t;

// `pattern` has the operands' text as {0} and {1}.
Expression Binary(std::string_view pattern, const Expression& a, const Expression& b,
                  Word (*operation)(Word, Word)) {
  return {std::vformat(pattern, std::make_format_args(a.text, b.text)),
          [=](const Block& block, const Thread& thread) {
            return operation(a(block, thread), b(block, thread));
          }};
}

Expression Member(const char* name, Word Thread::* member) {
  return {name, [=](const Block&, const Thread& thread) { return thread.*member; }};
}

Expression Member(const char* name, Word Block::* member) {
  return {name, [=](const Block& block, const Thread&) { return block.*member; }};
}

Word Half(Word k) { return std::bit_cast<uint16_t>(static_cast<_Float16>(k)); }

// Each signed byte of `a` plus `sign` times that of `b`, within a byte's range.
Word Saturated(Word a, Word b, int sign) {
  auto bytes = std::bit_cast<std::array<int8_t, 4>>(a);
  const auto others = std::bit_cast<std::array<int8_t, 4>>(b);
  for (size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = static_cast<int8_t>(std::clamp(bytes[i] + sign * others[i], -128, 127));
  return std::bit_cast<Word>(bytes);
}

}  // namespace

// Its first argument is the source, and its second the meaning, in terms of `a` and `b`.
#define BINARY(pattern, first, second, ...)                                                        \
  [&] {                                                                                            \
    const Expression& left = first;                                                                \
    return Binary(pattern, left, second,                                                           \
                  [](Word a, [[maybe_unused]] Word b) { return static_cast<Word>(__VA_ARGS__); }); \
  }

Expression Generator::Constant() {
  const Word value = OneIn(3) ? 1U << Below(6) : 1 + Below(40);
  return {std::format("{}u", value), [=](const Block&, const Thread&) { return value; }};
}

// Mostly a value that steps with the lane, or is the same in all of them.
Expression Generator::Index() {
  const Expression t = Member("t", &Thread::t);
  const Expression g = Member("g", &Thread::g);
  const Expression n = Member("n", &Block::n);
  const auto variable = [&] {
    const Word i = Below(kVariables);
    return Expression{std::format("v{}", i), [=](auto&, const Thread& t) { return t.v[i]; }};
  };
  return Pick<Expression>({
      [&] { return Member("t", &Thread::t); },
      [&] { return Member("g", &Thread::g); },
      [&] { return Member("x", &Thread::x); },
      [&] { return OneIn(2) ? Member("y", &Thread::y) : Member("z", &Thread::z); },
      [&] { return OneIn(2) ? n : Member("BLOCK", &Block::index); },
      variable,
      variable,
      BINARY("({0} + {1})", g, n, a + b),
      BINARY("({1} - {0})", t, Constant(), b - a),
      BINARY("({0} * {1})", g, Constant(), a * b),
      BINARY("({0} / {1})", t, Constant(), a / b),
      BINARY("({0} % {1})", t, Constant(), a % b),
      BINARY("({0} ^ {1})", t, Constant(), a ^ b),
      BINARY("min({0}, {1} * 9)", g, Constant(), std::min(a, b * 9)),
      BINARY("unsigned(floorf(fminf({0} + 0.5f, {1} * 9.0f)))", g, Constant(), std::min(a, b * 9)),
  });
}

Expression Generator::Value(int depth) {
  if (depth <= 0 || OneIn(4)) return Index();
  const auto any = [&] { return Value(depth - 1); };
  const auto input = [&] {
    const Expression i = any();
    return Expression{
        std::format("in[{} % {}]", i.text, kInputs),
        [=](const Block& b, const Thread& t) { return b.memory.in[i(b, t) % kInputs]; }};
  };
  const auto own = [&] {
    const Expression i = any();
    return Expression{std::format("own[{} % 6]", i.text),
                      [=](const Block& b, const Thread& t) { return t.own[i(b, t) % 6]; }};
  };
  const auto choice = [&] {
    const Expression c = Condition();
    const Expression p = any();
    const Expression q = any();
    return Expression{std::format("({} ? {} : {})", c.text, p.text, q.text),
                      [=](const Block& b, const Thread& t) { return c(b, t) ? p(b, t) : q(b, t); }};
  };
  const auto numeric = [&] {
    return Pick<Expression>({
        BINARY("unsigned(fma(double({0}), 0.1234567, {1} * 1.0))", any(), Constant(),
               std::fma(a, 0.1234567, b)),
        BINARY("unsigned(__float2int_rn(fmaf({0} % 9999, 0.37f, -1.0f * {1})))", any(), Constant(),
               std::lrint(std::fmaf(a % 9999, 0.37F, -1.0F * b))),
        BINARY("(Half({0} % 5000) | Half({1} % 3000) << 16)", any(), any(),
               Half(a % 5000) | Half(b % 3000) << 16),
        // These are exact, so the host needs no math library to know them.
        BINARY("unsigned(exp2f({0} % 16) + {1} * exp2f({0} % 16))", Index(), Constant(),
               (b + 1) << a % 16),
        BINARY("unsigned({1} + 4 + sinpif({0} % 4 / 2.0f) + 3 * cospif({0} % 4 / 2.0f))", Index(),
               Constant(), b + std::array{7, 5, 1, 3}[a % 4]),
    });
  };
  const auto bits = [&] {
    return Pick<Expression>({
        BINARY(
            "unsigned(__builtin_elementwise_add_sat(Bytes(unsigned({0})), Bytes(unsigned({1}))))",
            input(), any(), Saturated(a, b, 1)),
        BINARY(
            "unsigned(__builtin_elementwise_sub_sat(Bytes(unsigned({0})), Bytes(unsigned({1}))))",
            any(), input(), Saturated(a, b, -1)),
        BINARY("unsigned(__double2loint({0} * 0.37 / {1}))", any(), Constant(),
               std::bit_cast<uint64_t>(a * 0.37 / b)),
    });
  };
  return Pick<Expression>({
      bits,
      BINARY("({0} + {1})", any(), any(), a + b),
      BINARY("({0} - {1})", any(), any(), a - b),
      BINARY("({0} * {1})", any(), any(), a * b),
      BINARY("({0} ^ {1} >> 3)", any(), any(), a ^ b >> 3),
      BINARY("max({0}, {1})", any(), any(), std::max(a, b)),
      BINARY("kTable[({0} + {1}) % 12]", any(), Constant(), TableEntry((a + b) % kTableRows)),
      input,
      input,
      own,
      choice,
      numeric,
  });
}

Expression Generator::UniformCondition() {
  const Expression n = Member("n", &Block::n);
  return Pick<Expression>({
      BINARY("({0} > {1})", n, Constant(), a > b),
      BINARY("({0} + {1}) % 2 == 0", n, Member("BLOCK", &Block::index), (a + b) % 2 == 0),
  });
}

Expression Generator::Condition() {
  return Pick<Expression>({
      BINARY("({0} < {1})", Index(), Index(), a < b),
      BINARY("({0} >= {1})", Index(), Constant(), a >= b),
      BINARY("({0} % 32 == {1} % 32)", Member("t", &Thread::t), Constant(), a % 32 == b % 32),
      BINARY("({0} % 3 == {1} % 3)", Index(), Constant(), a % 3 == b % 3),
      BINARY("({0} % 5 != {1} % 5)", Index(), Constant(), a % 5 != b % 5),
      BINARY("(({0} & {1}) != 0)", Index(), Constant(), (a & b) != 0),
      BINARY("({0} && {1})", Condition(), Condition(), a != 0 && b != 0),
      BINARY("({0} || {1})", Condition(), Condition(), a != 0 || b != 0),
      [&] { return UniformCondition(); },
  });
}

#undef BINARY

}  // namespace tripod::communication
