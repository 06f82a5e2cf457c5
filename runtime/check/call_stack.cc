// Where the host's code was.

#include "runtime/check/call_stack.h"

#include <execinfo.h>

#include <algorithm>
#include <atomic>
#include <format>

#include "support/loaded_binary.h"

namespace tripod::check {
namespace {

std::atomic<LineFinder> line_finder = +[](const char*, uint64_t) { return std::string(); };

}  // namespace

void SetLineFinder(LineFinder finder) { line_finder = finder; }

CallStack CallStack::Here() {
  CallStack stack;
  backtrace(stack.returns_.data(), stack.returns_.size());
  return stack;
}

CallStack CallStack::From(const void* interrupted) {
  CallStack stack = Here();
  std::ranges::fill(stack.returns_.begin(), std::ranges::find(stack.returns_, interrupted),
                    nullptr);
  // The others are the addresses after their instructions.
  std::ranges::replace(stack.returns_, interrupted,
                       const_cast<char*>(static_cast<const char*>(interrupted)) + 1);
  return stack;
}

std::string CallStack::Place() const {
  const link_map* runtime = BinaryOf(reinterpret_cast<const void*>(&SetLineFinder));
  std::string without_line;
  for (const void* code : returns_) {
    const link_map* binary = BinaryOf(code);
    if (!binary || binary == runtime) continue;
    const bool is_program = *binary->l_name == '\0';
    const uint64_t address = reinterpret_cast<uintptr_t>(code) - 1 - binary->l_addr;
    std::string line = line_finder.load()(is_program ? "/proc/self/exe" : binary->l_name, address);
    if (!line.empty()) return line;
    if (without_line.empty()) {
      without_line =
          std::format("{}+{:#x}", is_program ? program_invocation_name : binary->l_name, address);
    }
  }
  return without_line;
}

}  // namespace tripod::check
