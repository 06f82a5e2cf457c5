// Prints a HIP file of random kernels, each with a test against the same code on the host.
//
//   generate FIRST_SEED COUNT [STATEMENTS]
//
// The programs have no undefined behaviour, and always end. Their guards matter: a lane that fails
// one would divide by zero or leave its array.

#include <algorithm>
#include <cstdint>
#include <format>
#include <initializer_list>
#include <print>
#include <random>
#include <string>

namespace {

class Generator {
 public:
  explicit Generator(uint32_t seed) : seed_(seed), random_(seed) {}

  // Each of the statements may hold others, two deep.
  void PrintProgram(int statements) {
    std::println("struct Program{} {{", seed_);
    // Most programs are inlined whole, so that their values keep their shapes.
    calls_ = Below(3) == 0;
    if (calls_)
      PrintFunction("__attribute__((noinline)) unsigned Helper", std::max(1, statements - 2));
    helper_is_defined_ = calls_;
    PrintFunction("__attribute__((always_inline)) unsigned First", statements);
    reads_shared_ = true;
    PrintFunction("__attribute__((always_inline)) unsigned Second", std::max(1, statements - 1));
    std::println(
        "}};\nTEST(Random, Seed{0}) {{ CheckProgram<Program{0}>(dim3({1})); }}\n", seed_,
        Pick({"32", "64", "128", "100", "16, 8", "8, 8, 2", "7, 9", "32, 3", "48, 2", "4, 5, 3"}));
  }

 private:
  // The standard's distributions differ between libraries, but its engines do not.
  unsigned Below(unsigned limit) { return random_() % limit; }
  std::string Pick(std::initializer_list<const char*> choices) {
    return choices.begin()[Below(choices.size())];
  }

  // Fills in a pattern: @e expression, @i index, @c condition, @v variable, @k small constant,
  // @b block, @l loop body, @n a number that is the same throughout the pattern.
  std::string Expand(const std::string& pattern, int depth) {
    const std::string number = std::to_string(names_++);
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] != '@') {
        text += pattern[i];
        continue;
      }
      const char kind = pattern[++i];
      if (kind == 'e') text += Expression(depth);
      if (kind == 'i') text += Index();
      if (kind == 'c') text += Condition();
      if (kind == 'v') text += std::format("v{}", Below(4));
      if (kind == 'k') text += std::format("{}u", Below(3) == 0 ? 1U << Below(6) : 1 + Below(40));
      if (kind == 'b' || kind == 'l') text += Block(depth, kind == 'l');
      if (kind == 'n') text += number;
    }
    return text;
  }

  // Mostly a value that steps with the lane, or is the same in all of them.
  std::string Index() {
    return Expand(Pick({"t.x",
                        "t.x",
                        "t.y",
                        "t.z",
                        "t.in_grid",
                        "t.in_block",
                        "t.uniform",
                        "t.block",
                        "@v",
                        "@k",
                        "(t.x + t.uniform)",
                        "(t.in_grid - @k)",
                        "(@k - t.x)",
                        "(t.x * 2 + @k)",
                        "(t.y * t.width + t.x)",
                        "(t.in_grid * 3 + t.uniform)",
                        "(t.x + @v)",
                        "(t.in_block / @k)",
                        "(t.in_block % @k)",
                        "(t.x ^ @k)",
                        "(t.in_grid & ~(@k - 1))",
                        "(t.x | @k)",
                        "(t.x + 0x7ffffff0u)",
                        "~t.x"}),
                  0);
  }

  std::string Condition() {
    return Expand(Pick({"@i < @i", "@i < @k", "@i >= @k", "@i == @k", "@i != @i", "@i <= @i",
                        "int(@i) > int(@i)", "int(@i) <= int(@k)", "@v % 3 == 0", "(@v & @k) != 0",
                        "t.uniform > @k", "t.block == 1", "(@c && @c)", "(@c || @c)",
                        "uint64_t(@i) + @k < t.uniform", "int64_t(int(@i)) < int(t.uniform)"}),
                  0);
  }

  std::string Expression(int depth) {
    if (depth <= 0) return Below(2) == 0 ? Index() : Expand("@v", 0);
    return Expand(Pick({"(@e + @e)",
                        "(@e - @e)",
                        "(@e * @e)",
                        "(@e ^ @e)",
                        "(@e >> (@e & 31))",
                        "(@e << (@k & 31))",
                        "(@c ? @e : @e)",
                        "unsigned(int(@e) >> 3)",
                        "unsigned(int8_t(@e))",
                        "unsigned(uint16_t(@e))",
                        "min(@e, @e)",
                        "(@e / @k)",
                        "unsigned((uint64_t(@e) * @e) >> 29)",
                        "unsigned(fmaf(float(@e & 4095), 0.37f, float(@e >> 9)))",
                        "unsigned(sqrt(double(@e)) * 3)",
                        "unsigned(__builtin_popcount(@e))",
                        "t.words[@e % kInputs]",
                        "t.words[uint8_t(@i)]",
                        "own[@e % 6]",
                        "own[t.uniform % 6]"}),
                  depth - 1);
  }

  std::string Simple() {
    if (reads_shared_ && Below(4) == 0) {
      return Expand("{ const unsigned k = @i; if (k < t.block_threads) @v += t.shared[k]; }", 0);
    }
    if (helper_is_defined_ && Below(8) == 0) return Expand("@v = Helper(t, @e);", 1);
    if (loops_ > 0 && Below(5) == 0)
      return Expand(Pick({"if (@c) break;", "if (@c) continue;"}), 0);
    if (Below(12) == 0)
      return Expand(Pick({"if (@c) return @v;", "if (@c && --fuel > 0) goto again;",
                          "if (@c && --fuel > 0) goto middle;"}),
                    0);
    return Expand(
        Pick({"@v = @e;", "@v += @e;", "@v = @i;", "@v += @k;", "own[@e % 6] = @e;",
              "{ const unsigned k = @i; if (k < kInputs) @v += t.words[k]; }",
              "{ int k = @i; if (k >= 0 && k < int(kInputs)) @v ^= t.words[k] + t.bytes[k]; }",
              "{ const unsigned d = @e % 5; if (d != 0) @v += @e / d + @v % d; }",
              "{ const int64_t d = int(@i); if (d != 0) @v += unsigned(int64_t(@v) / d); }",
              "{ int k = @i; if (k > 0 && k < 900) @v += t.words[min(max(k, int(@k)), 200)]; }",
              "t.outputs[t.grid_threads + t.in_grid] += @e;",
              ("for (unsigned k = @i % 99, end = k + @i % 24; k < end; ++k) "
               "t.outputs[t.grid_threads + t.in_grid] += t.bytes[k] + @v;"),
              "t.outputs[t.grid_threads * 2 + t.in_grid * 2 + 1] ^= @e;",
              "t.outputs[t.grid_threads * 4 - 2 - t.in_grid * 2] = @e;"}),
        2);
  }

  std::string Statement(int depth) {
    if (depth <= 0 || Below(2) == 0) return Simple();
    return Expand(
        Pick({"if (@c) @b", "if (@c) @b else @b", "if (@c) @b else @b",
              "for (unsigned i@n = 0, n@n = @i % 5; i@n < n@n; ++i@n) { @v += i@n; @l }",
              "for (unsigned i@n = t.x; i@n < 150; i@n += t.width) { @v += t.words[i@n]; @l }",
              "for (unsigned i@n = 0; i@n < t.uniform % 4; ++i@n) @l",
              "while (@c && --fuel > 0) @l", "do @l while (@c && --fuel > 0);",
              "switch (@i % 5) { case 0: @b case 1: @b break; case 3: @b break; default: @b }"}),
        depth - 1);
  }

  std::string Block(int depth, bool is_loop) {
    loops_ += is_loop ? 1 : 0;
    std::string text = "{\n";
    for (unsigned left = 1 + Below(3); left > 0; --left) text += Statement(depth) + "\n";
    loops_ -= is_loop ? 1 : 0;
    return text + "}";
  }

  // The label `middle` is a second entry to the loop that holds it.
  void PrintFunction(const char* head, int statements) {
    std::println("static __host__ __device__ {}(const Thread& t, unsigned v0) {{", head);
    std::println(
        "unsigned v1 = t.x, v2 = t.uniform, v3 = t.in_grid, own[6] = {{1, 2, 3, v0}};\nint fuel = "
        "12;\nagain:");
    for (int i = 0; i < statements; ++i) {
      if (i == statements / 2)
        std::println("{}", Expand("do { @b middle: @b } while (@c && --fuel > 0);", 0));
      std::println("{}", Statement(2));
    }
    std::println("return v0 + 3 * v1 + 5 * v2 + 7 * v3 + own[v0 % 6];\n}}");
  }

  uint32_t seed_;
  std::mt19937 random_;
  int names_ = 0;
  int loops_ = 0;
  bool calls_ = false;
  bool helper_is_defined_ = false;
  bool reads_shared_ = false;
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3 && argc != 4) throw std::invalid_argument("it takes two or three numbers");
  const int statements = argc == 4 ? std::max(1, std::stoi(argv[3])) : 6;
  const auto first = static_cast<uint32_t>(std::stoul(argv[1]));
  const auto count = static_cast<uint32_t>(std::stoul(argv[2]));
  std::println("#include \"conformance/random/model.h\"\nnamespace tripod::conformance {{");
  for (uint32_t seed = first; seed < first + count; ++seed)
    Generator(seed).PrintProgram(statements);
  std::println("}}");
} catch (const std::exception& error) {
  std::fprintf(stderr, "usage: generate FIRST_SEED COUNT [STATEMENTS] (%s)\n", error.what());
  return 2;
}
