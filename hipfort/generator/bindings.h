// Turns descriptions of C functions into a Fortran module's generic interfaces.

#ifndef TRIPOD_HIPFORT_GENERATOR_BINDINGS_H_
#define TRIPOD_HIPFORT_GENERATOR_BINDINGS_H_

#include <map>
#include <ostream>
#include <set>
#include <string>
#include <vector>

namespace tripod::fortran {

struct Argument {
  std::string name;
  std::string declaration;  // As C takes it.
  // If the caller may give a variable of this type in place of its address.
  std::string pointee;
  bool is_matrix = false;  // Only then may that variable have two dimensions.
};

struct Binding {
  std::string name;
  std::string symbol;
  std::vector<Argument> arguments;
  std::vector<int> ranks;  // Of the variables that may stand for addresses.
  std::string result = "integer(c_int)";
};

inline constexpr char kAddress[] = "type(c_ptr), value";

// The attribute of an array of any extents, with its comma, or nothing for a scalar.
std::string Dimension(int rank);

class Module {
 public:
  Module(std::string name, std::vector<std::string> uses)
      : name_(std::move(name)), uses_(std::move(uses)) {}

  // NAME resolves to NAME_, which is the C function, to NAME_rank_R, and for rank 2 to
  // NAME_full_rank.
  void Bind(const Binding& binding);
  // Adds a function that sets a status, `returned`, to a generic interface.
  void Define(const std::string& generic, const std::string& name,
              const std::vector<Argument>& arguments, const std::string& body);
  void Declare(const std::string& text) { declarations_ += text; }
  void Constant(const std::string& name, int value);

  void Write(std::ostream& out) const;

 private:
  std::string name_;
  std::vector<std::string> uses_;
  std::set<std::string> constants_;
  std::string declarations_;
  std::map<std::string, std::string> generics_;
  std::string definitions_;
};

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_BINDINGS_H_
