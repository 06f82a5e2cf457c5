// Turns descriptions of C functions into a Fortran module's generic interfaces.

#include "hipfort/generator/bindings.h"

#include <algorithm>
#include <cctype>
#include <format>

namespace tripod::fortran {
namespace {

constexpr size_t kLongestName = 63;

std::string Join(const std::string& stem, const std::string& suffix) {
  return stem.substr(0, kLongestName - suffix.size()) + suffix;
}

// A line each, since a line holds 132 characters.
void Append(std::string& list, const std::string& item) {
  list += (list.empty() ? " &\n      " : ", &\n      ") + item;
}

std::string Dummies(const Arguments& arguments) {
  std::string list;
  for (const Argument& argument : arguments) {
    if (!argument.declaration.empty()) Append(list, argument.name);
  }
  return "(" + list + ")";
}

std::string Declarations(const Arguments& arguments) {
  std::string text;
  for (const Argument& argument : arguments) {
    if (!argument.declaration.empty())
      text += std::format("    {} :: {}\n", argument.declaration, argument.name);
  }
  return text;
}

std::string Interface(const std::string& name, const std::string& binding,
                      const Arguments& arguments, const std::string& result) {
  return std::format("  function {0}{1}{2}\n    import\n    {3} :: {0}\n{4}  end function\n", name,
                     Dummies(arguments), binding, result, Declarations(arguments));
}

Argument AsVariable(Argument argument, int rank) {
  if (argument.pointee.empty()) return argument;
  argument.declaration =
      argument.pointee + ", target" + Dimension(std::min(rank, argument.is_matrix ? 2 : 1));
  // c_loc(x) is no variable, so it cannot match.
  if (rank == 0 && argument.is_written) argument.declaration += ", intent(inout)";
  argument.passed = "c_loc(" + argument.name + ")";
  return argument;
}

// Every mix of scalars and addresses, each before those with more scalars. The first has only
// addresses, unless some argument is written, and the last only scalars.
std::vector<Arguments> Mixes(const Arguments& arguments) {
  std::vector<Arguments> mixes = {arguments};
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].pointee.empty()) continue;
    std::vector<Arguments> with = mixes;
    for (Arguments& mix : with) mix[i] = AsVariable(mix[i], 0);
    if (arguments[i].is_written) mixes.clear();
    mixes.insert(mixes.end(), with.begin(), with.end());
  }
  return mixes;
}

}  // namespace

std::string Dimension(int rank) {
  std::string extents;
  for (int i = 0; i < rank; ++i) extents += i == 0 ? ":" : ",:";
  return rank == 0 ? "" : ", dimension(" + extents + ")";
}

Arguments AsVariables(Arguments arguments, int rank) {
  for (Argument& argument : arguments) argument = AsVariable(argument, rank);
  return arguments;
}

std::string Import(const std::string& name, const std::string& symbol, const Arguments& arguments,
                   const std::string& result) {
  return Interface(name, std::format(" &\n      bind(c, name=\"{}\")", symbol), arguments, result);
}

std::string Call(const std::string& callee, const Arguments& arguments) {
  std::string list;
  for (const Argument& argument : arguments)
    Append(list, argument.passed.empty() ? argument.name : argument.passed);
  return std::format("    returned = {}({})\n", callee, list);
}

// gfortran tries the last specific first.
void Module::Add(const std::string& generic, const std::string& specific) {
  generics_[generic].insert(0, specific);
}

void Module::Bind(const std::string& generic, const std::string& symbol, const Arguments& arguments,
                  const std::string& result) {
  Add(generic, Import(generic + "_", symbol, arguments, result));
}

void Module::Define(const std::string& generic, const std::string& name, const Arguments& arguments,
                    const std::string& body) {
  Alias(generic, name);
  definitions_ +=
      std::format("  function {}{} result(returned)\n    {} :: returned\n{}{}  end function\n\n",
                  name, Dummies(arguments), kStatus, Declarations(arguments), body);
}

void Module::Overload(const std::string& generic, const std::string& name,
                      const std::string& callee, const Arguments& arguments) {
  Define(generic, name, arguments, Call(callee, arguments));
}

void Module::Overload(const VariableForms& forms) {
  const auto& [generic, callee, arguments, stem, suffixes] = forms;
  if (std::ranges::all_of(arguments, &std::string::empty, &Argument::pointee)) return;
  const std::vector<Arguments> mixes = Mixes(arguments);
  const bool writes = std::ranges::any_of(
      arguments, [](const Argument& each) { return each.is_written && !each.pointee.empty(); });
  for (size_t i = writes ? 0 : 1; i + 1 < mixes.size(); ++i)
    Overload(generic, Join(stem, std::format("_mix_{}", i)), callee, mixes[i]);
  for (int rank = 0; std::cmp_less(rank, suffixes.size()); ++rank)
    Overload(generic, Join(stem, suffixes[rank]), callee, AsVariables(arguments, rank));
}

void Module::Refuse(const std::string& generic, const std::string& name, const Arguments& arguments,
                    const std::string& reason) {
  if (declared_.insert(reason).second) Declare("  type " + reason + "\n  end type\n\n");
  Add(generic, Interface(name, "", arguments, "type(" + reason + ")"));
}

void Module::Alias(const std::string& name, const std::string& specific) {
  Add(name, "  module procedure " + specific + "\n");
}

void Module::Constant(const std::string& name, int value) {
  // C has some names twice, in different cases, which Fortran does not tell apart.
  std::string folded = name;
  for (char& letter : folded) letter = static_cast<char>(std::tolower(letter));
  if (!declared_.insert(folded).second) return;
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
