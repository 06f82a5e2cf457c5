// Gives a program the built-in functions that it calls.

#include "compiler/opencl/builtins.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

#include <format>

namespace tripod::opencl {
namespace {

// The whole match and its groups, or nothing.
std::vector<std::string> Match(llvm::StringRef pattern, llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> groups;
  llvm::Regex(pattern).match(text, &groups);
  return {groups.begin(), groups.end()};
}

std::string Mode(const std::string& suffix) {
  return suffix.empty() ? "0" : std::format("'{}'", suffix.back());
}

// What a built-in's name says by its affixes, its template takes as arguments.
std::string TemplateFor(llvm::StringRef name, llvm::StringRef parameters) {
  if (const auto m = Match("^convert_([a-z]+)[0-9]*(_sat)?(_rt.)?$", name); !m.empty())
    return std::format("convert<{}, {}, {}>", m[1], !m[2].empty(), Mode(m[3]));
  if (const auto m = Match("^(vload|vstore)(a)?(_half)?([0-9]*)(_rt.)?$", name); !m.empty())
    return std::format("{}<{}, {}, {}>", m[1], m[4].empty() ? "1" : m[4], !m[2].empty(),
                       Mode(m[5]));
  if (const auto m = Match("^((read|write)_image)(f|i|ui)$", name); !m.empty())
    return std::format("{}<{}>", m[1], m[3] == "f" ? "float" : m[3] == "i" ? "int" : "uint");
  if (name == "async_work_group_strided_copy")
    return std::format("{}<{}>", name.str(), parameters.split(',').first.contains("AS3"));
  name.consume_front("half_");
  name.consume_back("_explicit");
  return name.consume_front("atom_") ? "atomic_" + name.str() : name.str();
}

// The C++ for a demangled parameter, such as "float vector[4] const AS1*".
std::string TypeOf(llvm::StringRef parameter) {
  if (const auto m = Match("^ocl_image([123])d(_array)?", parameter); !m.empty())
    return std::format("Image<{}, {}>", m[1], !m[2].empty());
  if (parameter.starts_with("ocl_")) return "void*";
  if (parameter.starts_with("memory_")) return "int";
  const bool is_pointer = parameter.consume_back("*");
  std::string type;
  for (llvm::StringRef word : llvm::split(parameter, ' ')) {
    if (word.consume_front("vector[")) {
      type = std::format("Vector<{}, {}>", type, word.drop_back().str());
    } else if (!word.starts_with("AS") && word != "const" && word != "volatile" &&
               word != "_Atomic") {
      type += " " + (word == "half" ? "_Float16" : word.str());
    }
  }
  return is_pointer ? type + "*" : type;
}

// The mangled name lacks the result's type.
std::string TypeOf(const llvm::Type* type, bool is_unsigned) {
  if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type))
    return std::format("Vector<{}, {}>", TypeOf(vector->getElementType(), false),
                       vector->getNumElements());
  if (type->isIntegerTy(1)) return "bool";
  if (type->isIntegerTy())
    return std::format("__{}INT{}_TYPE__", is_unsigned ? "U" : "", type->getIntegerBitWidth());
  if (type->isFloatingPointTy()) return type->isFloatTy() ? "float" : "double";
  return type->isPointerTy() ? "void*" : "void";
}

}  // namespace

std::string BuiltinSource(const llvm::Module& module) {
  std::string source;
  int count = 0;
  for (const llvm::Function& function : module) {
    if (!function.isDeclaration() || function.use_empty() || !function.getName().starts_with("_Z"))
      continue;
    const std::string signature = llvm::demangle(function.getName());
    const auto [name, list] = llvm::StringRef(signature).drop_back().split('(');
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (const llvm::StringRef parameter : llvm::split(list, ", ")) {
      if (parameter.empty()) continue;
      arguments.push_back(std::format("a{}", arguments.size()));
      parameters.push_back(TypeOf(parameter) + " " + arguments.back());
    }
    const std::string result =
        TypeOf(function.getReturnType(), function.hasRetAttribute(llvm::Attribute::ZExt));
    std::string call =
        std::format("opencl::{}({})", TemplateFor(name, list), llvm::join(arguments, ", "));
    if (result != "void") call = std::format("Returned<{}>({})", result, call);
    const std::string head =
        std::format("__device__ {} Builtin{}({})", result, ++count, llvm::join(parameters, ", "));
    source += std::format("#line 1 \"{}\"\n{} __asm__(\"{}\");\n{} {{ return {}; }}\n", signature,
                          head, function.getName().str(), head, call);
  }
  return source.empty() ? "" : "namespace tripod::opencl {\n" + source + "}\n";
}

}  // namespace tripod::opencl
