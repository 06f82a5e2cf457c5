// Turns descriptions of C functions into a Fortran module's generic interfaces.

#include "hipfort/generator/bindings.h"

#include <algorithm>
#include <cctype>
#include <format>

namespace tripod::fortran {
namespace {

constexpr size_t kLongestName = 63;

// A line each, since a line holds 132 characters.
std::string List(const std::vector<Argument>& arguments) {
  std::string list;
  for (const Argument& argument : arguments)
    list += (list.empty() ? " &\n      " : ", &\n      ") + argument.name;
  return "(" + list + ")";
}

std::string Declarations(const std::vector<Argument>& arguments) {
  std::string text;
  for (const Argument& argument : arguments)
    text += std::format("    {} :: {}\n", argument.declaration, argument.name);
  return text;
}

}  // namespace

std::string Dimension(int rank) {
  std::string extents;
  for (int i = 0; i < rank; ++i) extents += i == 0 ? ":" : ",:";
  return rank == 0 ? "" : ", dimension(" + extents + ")";
}

void Module::Bind(const Binding& binding) {
  const std::string& name = binding.name;
  generics_[name] += std::format(
      "  function {0}_{1} &\n      bind(c, name=\"{2}\")\n    import\n    {3} :: {0}_\n{4}  end "
      "function\n",
      name, List(binding.arguments), binding.symbol, binding.result,
      Declarations(binding.arguments));
  for (const int rank : binding.ranks) {
    std::vector<Argument> taken = binding.arguments;
    std::vector<Argument> passed = binding.arguments;
    bool differs = false;
    for (size_t i = 0; i < taken.size(); ++i) {
      if (taken[i].pointee.empty()) continue;
      taken[i].declaration =
          taken[i].pointee + ", target" + Dimension(std::min(rank, taken[i].is_matrix ? 2 : 1));
      passed[i].name = "c_loc(" + passed[i].name + ")";
      differs = true;
    }
    const std::string suffix = rank == 2 ? "_full_rank" : std::format("_rank_{}", rank);
    if (differs)
      Define(name, name.substr(0, kLongestName - suffix.size()) + suffix, taken,
             std::format("    returned = {}_{}\n", name, List(passed)));
  }
}

void Module::Define(const std::string& generic, const std::string& name,
                    const std::vector<Argument>& arguments, const std::string& body) {
  // gfortran lets c_loc(x) match an argument of any type, and tries the last specific first. So the
  // C function stays last.
  generics_[generic].insert(0, "  module procedure " + name + "\n");
  definitions_ += std::format(
      "  function {}{} result(returned)\n    integer(c_int) :: returned\n{}{}  end function\n\n",
      name, List(arguments), Declarations(arguments), body);
}

void Module::Constant(const std::string& name, int value) {
  // C has some names twice, in different cases, which Fortran does not tell apart.
  std::string folded = name;
  for (char& letter : folded) letter = static_cast<char>(std::tolower(letter));
  if (!constants_.insert(folded).second) return;
  // The least integer has no literal.
  const std::string text = value < 0 ? std::format("not({})", ~value) : std::to_string(value);
  declarations_ += std::format("  integer(c_int), parameter :: {} = {}\n", name, text);
}

void Module::Write(std::ostream& out) const {
  out << "module " << name_ << "\n  use iso_c_binding\n";
  for (const std::string& use : uses_) out << "  use " << use << "\n";
  out << "  implicit none\n\n" << declarations_;
  for (const auto& [name, specifics] : generics_)
    out << "  interface " << name << "\n" << specifics << "  end interface\n\n";
  if (!definitions_.empty()) out << "contains\n\n" << definitions_;
  out << "end module\n\n";
}

}  // namespace tripod::fortran
