// Random branches, loops, jumps and calls, and how threads part and meet in them.

#include <format>
#include <utility>

#include "conformance/communication/generator.h"

namespace tripod::communication {
namespace {

const Statement kNothing = {"", [](Block&, const Group&) {}};

// The second arm runs first, since threads that return there must have done so before any barrier.
Statement If(const Expression& c, const Statement& then, const Statement& otherwise) {
  return {std::format("if ({}) {{\n{}}}{}", c.text, then.text,
                      otherwise.text.empty() ? "" : " else {\n" + otherwise.text + "}"),
          [=](Block& b, const Group& group) {
            const Group taken = Those(group, [&](const Thread& t) { return c(b, t); });
            otherwise.run(b, Those(group, [&](const Thread& t) { return !c(b, t); }));
            then.run(b, taken);
          }};
}

Statement JumpTo(std::string text, int place) {
  return ForEachThread(std::move(text), [=](Block&, Thread& t) { t.jump = place; });
}

// Runs `body` while a thread's count is below `limit`. It ends at the place `end`, and an iteration
// at the place after that.
Statement Repeat(std::string text, int end, const Expression& limit, const Statement& body) {
  return {std::move(text), [=](Block& b, const Group& group) {
            for (Thread* thread : group) thread->counts[end] = limit(b, *thread);
            Group left = group;
            for (uint32_t i = 0;; ++i) {
              left = Those(left, [&](Thread& t) { return i < t.counts[end]; });
              if (left.empty()) break;
              body.run(b, left);
              Land(left, end + 1);
            }
            Land(group, end);
          }};
}

Expression Bounded(const Expression& e, uint32_t least) {
  return {std::format("{} + {} % 4", least, e.text),
          [=](const Block& b, const Thread& t) { return least + e(b, t) % 4; }};
}

const Expression kArgument = {"n", [](const Block& b, const Thread&) { return b.n; }};

}  // namespace

Statement Generator::Simple() {
  const auto alone = [&] {
    return Pick<Statement>({[&] { return Arithmetic(); }, [&] { return OwnMemory(); },
                            [&] { return OwnLoop(); }, [&] { return OwnLoop(); }});
  };
  if (is_solitary_) return alone();
  return Pick<Statement>(
      {alone, alone, alone, [&] { return Vote(); }, [&] { return OneIn(2) ? Vote() : Shuffle(); },
       [&] { return Shuffle(); }, [&] { return UseArray(); }, [&] { return UseArray(); },
       [&] { return Atomic(); }, [&] { return OneIn(2) ? Lock() : WarpExchange(); }});
}

Statement Generator::Any(int depth) {
  if (!exits_.empty() && OneIn(6)) return Leave();
  if (depth <= 0 || OneIn(3)) return Simple();
  --depth;
  return Pick<Statement>({[&] { return Branch(depth); }, [&] { return Branch(depth); },
                          [&] { return Loop(depth); }, [&] { return Loop(depth); },
                          [&] { return Loop(depth); }, [&] { return Call(depth, false); },
                          [&] { return is_solitary_ ? Switch(depth) : Election(depth); },
                          [&] { return OneIn(2) ? Switch(depth) : Labelled(depth); }});
}

// A local variable makes clang lead every jump out of the scope through one block.
Statement Generator::Scope(int depth) {
  std::vector<Statement> statements;
  for (uint32_t left = 1 + Below(2); left > 0; --left) statements.push_back(Any(depth));
  Statement scope = Sequence(std::move(statements));
  if (OneIn(3)) scope.text = std::format("unsigned local{} = 0;\n{}", ++places_, scope.text);
  return scope;
}

Statement Generator::Leave() {
  const Expression c = Condition();
  // The nearest are the most likely.
  const uint32_t choices = exits_.size();
  const Exit exit = exits_[choices - 1 - Below(OneIn(3) ? choices : std::min(choices, 2U))];
  Statement last = kNothing;
  if (!OneIn(4)) last = phase_.use == Phase::kWrite && OneIn(2) ? UseArray() : Simple();
  const Statement end =
      ForEachThread("", [](Block& b, Thread& t) { b.memory.rows[t.g * kRow] ^= Digest(t); });
  return If(c, Sequence({last, exit.ends_thread ? end : kNothing, JumpTo(exit.text, exit.place)}),
            kNothing);
}

Statement Generator::Branch(int depth) {
  const Expression c = Condition();
  const Statement then = Scope(depth);
  return If(c, then, OneIn(2) ? Scope(depth) : kNothing);
}

// Lanes that fall through meet those of the next case.
Statement Generator::Switch(int depth) {
  const Expression e = Index();
  const std::vector<Exit> outer = exits_;
  std::erase_if(exits_, [](const Exit& exit) { return exit.text == "break;"; });
  const Statement first = Scope(depth);
  const Statement second = Scope(0);
  const Statement other = Scope(0);
  exits_ = outer;
  return {std::format("switch ({} % 4) {{\ncase 0: {{\n{}}}\ncase 1: {{\n{}break; }}\n"
                      "default: {{\n{}}} }}",
                      e.text, first.text, second.text, other.text),
          [=](Block& b, const Group& group) {
            const auto between = [&](uint32_t low, uint32_t high) {
              return Those(group, [&](Thread& t) { return e(b, t) % 4 - low <= high - low; });
            };
            const std::array groups = {between(0, 0), between(0, 1), between(2, 3)};
            first.run(b, groups[0]);
            second.run(b, Running(groups[1]));
            other.run(b, groups[2]);
          }};
}

Statement Generator::Loop(int depth) {
  // {0} numbers the loop, {1} is its count, {2} its body and {3} what its last iteration adds.
  constexpr std::array<std::string_view, 5> kForms = {
      "for (unsigned i{0} = 0, n{0} = {1}; i{0} < n{0}; ++i{0}) {{\n{2}}}",
      "{{ unsigned n{0} = {1}; while (n{0}-- != 0) {{\n{2}}} }}",
      "{{ unsigned n{0} = {1}; do {{\n{2}}} while (--n{0} != 0); }}",
      "{{ unsigned n{0} = {1}; while (true) {{\n{2}if (--n{0} != 0) continue;\n{3}break; }} }}",
      "{{ unsigned n{0} = {1}; for (bool done = false; !done;) {{\n"
      "{2}if (--n{0} == 0) {{\n{3}done = true; }} }} }}"};
  const uint32_t form = Below(kForms.size());
  const bool has_ending = form >= 3;
  const Expression count = Bounded(OneIn(3) ? kArgument : Index(), form < 2 ? 0 : 1);
  const int end = ++places_;
  const int next = ++places_;

  const std::vector<Exit> outer = exits_;
  std::erase_if(exits_,
                [](auto& exit) { return exit.text == "break;" || exit.text == "continue;"; });
  if (!has_ending) exits_.push_back({.text = "continue;", .place = next});
  exits_.push_back({.text = "break;", .place = end});
  const Statement body = Scope(depth);
  const Statement ending = has_ending ? Sequence({Simple()}) : kNothing;
  exits_ = outer;

  std::string text =
      std::vformat(kForms[form], std::make_format_args(end, count.text, body.text, ending.text));
  if (!has_ending) return Repeat(std::move(text), end, count, body);
  const int left = ++places_;
  const Statement start =
      ForEachThread("", [=](Block& b, Thread& t) { t.counts[left] = count(b, t); });
  const Statement last = {"", [=](Block& b, const Group& group) {
                            ending.run(
                                b, Those(group, [&](Thread& t) { return --t.counts[left] == 0; }));
                          }};
  Statement loop = Sequence({start, Repeat("", end, count, Sequence({body, last}))});
  loop.text = text;
  return loop;
}

// Lanes leave the loop in groups, by their keys.
Statement Generator::Election(int depth) {
  const Expression key = Bounded(Index(), 0);
  const int number = ++places_;
  const std::vector<Exit> outer = std::exchange(exits_, {});
  const Statement body = Scope(depth);
  exits_ = outer;
  return {
      std::format("{{ const unsigned key{0} = {1}; for (bool done = false; !done;) "
                  "if (key{0} == __shfl(key{0}, __builtin_ctzll(__ballot(1)))) {{\n{2}{3} }} }}",
                  number, key.text, body.text, OneIn(2) ? "break;" : "done = true;"),
      [=](Block& b, const Group& group) {
        std::map<std::pair<uint32_t, uint32_t>, Group> by_key;
        for (Thread* t : group) by_key[{t->t / b.warp_size, key(b, *t)}].push_back(t);
        for (const auto& [name, chosen] : by_key) body.run(b, chosen);
      }};
}

Statement Generator::Labelled(int depth) {
  const int place = ++places_;
  exits_.push_back({.text = std::format("goto label{};", place), .place = place});
  const Statement body = Loop(depth);
  exits_.pop_back();
  const Statement skipped = Simple();
  const Statement both = Sequence({body, skipped});
  return {std::format("{{\n{}}}\nlabel{}:;", both.text, place), [=](Block& b, const Group& group) {
            both.run(b, group);
            Land(group, place);
          }};
}

Statement Generator::Call(int depth, bool together) {
  const uint32_t v = Below(kVariables);
  const Expression argument = Value(1);
  const int place = ++places_;
  // To return from a function is not to end the thread, so its barriers would still wait.
  std::vector<Exit> outer = std::exchange(exits_, {});
  if (!together) exits_.push_back({.text = "return DIGEST;", .place = place});
  const Statement body = together ? TogetherScope(depth) : Scope(depth + 1);
  exits_ = std::move(outer);
  functions_ += std::format(
      "__device__ {} unsigned Function{}(PARAMETERS, unsigned v0) {{\nSTART;\n{}return "
      "DIGEST;\n}}\n",
      !is_solitary_ && OneIn(2) ? "__attribute__((noinline))" : "inline", place, body.text);
  return {std::format("v{} += Function{}(ARGUMENTS, {});", v, place, argument.text),
          [=](Block& b, const Group& group) {
            std::vector<Thread> callers;
            for (Thread* thread : group) {
              callers.push_back(*thread);
              StartVariables(b, *thread, argument(b, *thread));
            }
            body.run(b, group);
            for (size_t i = 0; i < group.size(); ++i) {
              callers[i].v[v] += Digest(*group[i]);
              *group[i] = callers[i];
            }
          }};
}

// It ends in the phase that it began in, so it may be skipped or repeated.
Statement Generator::TogetherScope(int depth) {
  const Phase before = phase_;
  std::vector<Statement> statements = {Together(depth)};
  statements.push_back(Barrier(RandomPhase()));
  statements.push_back(UseArray());
  if (OneIn(2)) statements.push_back(Together(depth));
  statements.push_back(Barrier(before));
  return Sequence(std::move(statements));
}

Statement Generator::Together(int depth) {
  if (is_solitary_ || OneIn(2)) return Any(depth);
  const auto exchange = [&] {
    const Statement before = UseArray();
    const Statement barrier = Barrier(RandomPhase());
    return Sequence({before, barrier, UseArray()});
  };
  if (depth-- <= 0) return exchange();
  const auto loop = [&] {
    const int end = ++places_;
    ++places_;
    const Expression count = Bounded(OneIn(3) ? Constant() : kArgument, 1);
    const Statement body = TogetherScope(depth);
    return Repeat(std::format("for (unsigned i{0} = 0; i{0} < {1}; ++i{0}) {{\n{2}}}", end,
                              count.text, body.text),
                  end, count, body);
  };
  const auto branch = [&] {
    const bool may_end = !exits_.empty() && OneIn(2);
    const Expression c = may_end ? Condition() : UniformCondition();
    const Statement then = TogetherScope(depth);
    if (!may_end) return If(c, then, Scope(0));
    const Statement end =
        ForEachThread("END_THREAD;", [place = exits_[0].place](Block& b, Thread& t) {
          b.memory.rows[t.g * kRow] ^= Digest(t);
          t.jump = place;
        });
    return If(c, then, Sequence({UseArray(), end}));
  };
  return Pick<Statement>({exchange, exchange, loop, loop, branch, [&] { return Call(depth, true); },
                          [&] { return NeighbourStores(); }});
}

}  // namespace tripod::communication
