// Turns descriptions of C functions into a Fortran module's generic interfaces.

#ifndef TRIPOD_HIPFORT_GENERATOR_BINDINGS_H_
#define TRIPOD_HIPFORT_GENERATOR_BINDINGS_H_

#include <map>
#include <ostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tripod::fortran {

// The initialisers let a caller leave members out.
// NOLINTBEGIN(readability-redundant-string-init)
struct Argument {
  std::string name;
  std::string declaration;  // Empty for one that an overload supplies itself.
  std::string passed = "";  // What an overload hands on, if not the argument itself.
  // If the caller may give a variable of this type in place of its address.
  std::string pointee = "";
  bool is_matrix = false;  // Only then may that variable have two dimensions.
  // Among scalars, it cannot be an address. This saves the overloads that would take one.
  bool is_written = false;
};
// NOLINTEND(readability-redundant-string-init)
using Arguments = std::vector<Argument>;

// The overloads of a routine that take variables for addresses.
struct VariableForms {
  std::string generic;
  std::string callee;
  Arguments arguments;
  std::string stem;                   // Of their names.
  std::vector<std::string> suffixes;  // By rank, from 0.
};

inline constexpr char kAddress[] = "type(c_ptr), value";
inline constexpr char kStatus[] = "integer(c_int)";

// The attribute of an array of any extents, with its comma, or nothing for a scalar.
std::string Dimension(int rank);
// The arguments, with a variable of this rank, or of the highest that it can have, for each
// address.
Arguments AsVariables(Arguments arguments, int rank);
// An interface body for a C function.
std::string Import(const std::string& name, const std::string& symbol, const Arguments& arguments,
                   const std::string& result);
// A statement that sets `returned`.
std::string Call(const std::string& callee, const Arguments& arguments);

// The specifics of a generic are tried in the order in which they are added. That matters to
// gfortran 12, which lets c_loc(x) match a scalar of any type when c_loc came through a module.
class Module {
 public:
  Module(std::string name, std::vector<std::string> uses)
      : name_(std::move(name)), uses_(std::move(uses)) {}

  // Adds the C function to the generic NAME, as NAME_.
  void Bind(const std::string& generic, const std::string& symbol, const Arguments& arguments,
            const std::string& result = kStatus);
  // Adds a function whose body sets a status, `returned`.
  void Define(const std::string& generic, const std::string& name, const Arguments& arguments,
              const std::string& body);
  // Adds a function that only calls another.
  void Overload(const std::string& generic, const std::string& name, const std::string& callee,
                const Arguments& arguments);
  void Overload(const VariableForms& forms);
  // Keeps calls with these arguments from compiling: their result has the derived type `reason`.
  void Refuse(const std::string& generic, const std::string& name, const Arguments& arguments,
              const std::string& reason);
  void Alias(const std::string& name, const std::string& specific);

  void Declare(const std::string& text) { declarations_ += text; }
  void Constant(const std::string& name, int value);

  void Write(std::ostream& out) const;

 private:
  void Add(const std::string& generic, const std::string& specific);

  std::string name_;
  std::vector<std::string> uses_;
  std::set<std::string> declared_;  // In lower case.
  std::string declarations_;
  std::map<std::string, std::string> generics_;
  std::string definitions_;
};

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_BINDINGS_H_
