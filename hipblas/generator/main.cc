// Writes hipBLAS's declarations in C, and its entry points.
//
//   generator DECLARATIONS ENTRIES

#include <fstream>

#include "hipblas/generator/description.h"

namespace tripod::blas {
namespace {

std::string Signature(const Function& function) {
  std::string list;
  for (const auto& [type, name, form, is_const] : function.parameters) {
    list.append(list.empty() ? "" : ", ").append(is_const ? "const " : "").append(type);
    list += form == Parameter::kValue ? " " : "* ";
    list += form == Parameter::kTable ? "const " + name + "[]" : name;
  }
  return "hipblasStatus_t " + function.name + "(" + list + ")";
}

void WriteDeclarations(std::ostream& out) {
  out << "// A part of <hipblas/hipblas.h>. It is generated.\n\n";
  for (const auto& [name, values] : Enumerations()) {
    out << "typedef enum {";
    for (const auto& [value, number] : values)
      out << (value == values.front().name ? "\n  " : ",\n  ") << value << " = " << number;
    out << "\n} " << name << ";\n\n";
  }
  for (const Function& function : Functions()) out << Signature(function) << ";\n";
}

void WriteEntries(std::ostream& out) {
  out << "#include \"hipblas/routines.h\"\nusing namespace tripod::blas;\n";
  for (const Function& function : Functions()) {
    if (!function.body.empty())
      out << Signature(function) << " { return " << function.body << "; }\n";
  }
  out << "const char* hipblasStatusToString(hipblasStatus_t status) {\n";
  for (const auto& [name, number] : Enumerations().front().values)
    out << "  if (status == " << name << ") return \"" << name << "\";\n";
  out << "  return \"<undefined hipblasStatus_t value>\";\n}\n";
}

}  // namespace
}  // namespace tripod::blas

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ofstream declarations(argv[1]);
  std::ofstream entries(argv[2]);
  tripod::blas::WriteDeclarations(declarations);
  tripod::blas::WriteEntries(entries);
  return declarations.flush() && entries.flush() ? 0 : 1;
}
