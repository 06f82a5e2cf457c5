// The runtime's routines, from its C headers: the compiler supplies every type.

#include <algorithm>
#include <format>
#include <ranges>
#include <string_view>
#include <type_traits>

#include "hipfort/generator/modules.h"
#include "hipfort/generator/names.h"
#include "hipfort/generator/types.h"

namespace tripod::fortran {
namespace {

struct Parameter {
  Argument argument;
  std::string layout;  // Of a structure that C takes by value, and Fortran is not given.
};

struct Function {
  std::string name;
  std::string symbol;
  std::string result;
  std::vector<Parameter> parameters;
};

template <typename T>
Parameter Translate(const std::string& name) {
  using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
  if constexpr (!std::is_pointer_v<T> || std::is_function_v<Pointee>) {
    if (TypeOf<T>().empty()) return {{name, kAddress}, Field<T>("words")};
    return {{name, TypeOf<T>() + ", value"}, ""};
  } else if constexpr (std::is_pointer_v<Pointee>) {
    return {{name, TypeOf<Pointee>()}, ""};
  } else {
    return {{name, kAddress, "", std::is_same_v<Pointee, char> ? "" : TypeOf<Pointee>()}, ""};
  }
}

template <typename Result, typename... Parameters>
Function Describe(const std::string& symbol, std::string_view list,
                  Result (* /*type*/)(Parameters...)) {
  const std::string name = symbol.substr(0, symbol.find("R0600"));
  std::vector<std::string> names;
  for (const auto part : std::views::split(list.substr(1, list.size() - 2), ',')) {
    std::string text(part.begin(), part.end());
    text = text.substr(0, std::min(text.find(" __TRIPOD_DEFAULT"), text.find('[')));
    names.push_back(DummyName(name, text.substr(text.find_last_of(" *") + 1)));
  }
  [[maybe_unused]] auto next = names.begin();
  return {name, symbol, TypeOf<Result>(), {Translate<Parameters>(*next++)...}};
}

std::vector<Function> Functions() {
  std::vector<Function> functions;
#undef __TRIPOD_DEFAULT
#define __TRIPOD_DEFAULT(value)
#define __TRIPOD_TOPIC(title)
#define __TRIPOD_API(node, state, Result, name, parameters) \
  functions.push_back(Describe(#name, #parameters, std::add_pointer_t<Result parameters>()));
#include <hip/detail/functions.def>
  std::erase_if(functions, [](const Function& function) {
    return !function.name.starts_with("hip") || function.result.empty();
  });
  return functions;
}

// hipfort has a type(c_ptr) for a structure that C takes by value, so this body passes what is at
// that address. Integers travel as the structure would: none of these has a floating-point member.
std::string PassStructures(const Function& function) {
  std::string declarations;
  std::string statements = "    returned = hipErrorInvalidValue\n";
  Arguments arguments;
  for (const auto& [argument, layout] : function.parameters) {
    arguments.push_back(argument);
    if (layout.empty()) continue;
    declarations += std::format(
        "    type, bind(c) :: {0}_type\n{1}    end type\n    type({0}_type), pointer :: "
        "{0}_value\n",
        argument.name, layout);
    statements += std::format(
        "    if (.not. c_associated({0})) return\n    call c_f_pointer({0}, {0}_value)\n",
        argument.name);
    arguments.back().declaration = "type(" + argument.name + "_type), value";
    arguments.back().passed = argument.name + "_value";
  }
  return std::format("{}    interface\n{}    end interface\n{}{}", declarations,
                     Import("by_value", function.symbol, arguments, kStatus), statements,
                     Call("by_value", arguments));
}

// hipfort has a character for a byte.
void AddCharacterForm(Module& module, const std::string& name, Arguments arguments) {
  const auto byte =
      std::ranges::find(arguments, TypeOf<unsigned char>() + ", value", &Argument::declaration);
  if (byte == arguments.end()) return;
  byte->declaration = "character(kind=c_char), intent(in)";
  byte->passed = "transfer(" + byte->name + ", 0_c_int8_t)";
  module.Overload(name, name + "_character", name + "_", arguments);
}

void Add(Module& module, const Function& function) {
  const std::string& name = function.name;
  Arguments arguments;
  for (const Parameter& parameter : function.parameters) arguments.push_back(parameter.argument);
  if (std::ranges::all_of(function.parameters, &std::string::empty, &Parameter::layout)) {
    module.Bind(name, function.symbol, arguments, function.result);
  } else {
    module.Define(name, name + "_", arguments, PassStructures(function));
  }
  module.Overload({name, name + "_", arguments, name, {"_rank_0"}});
  AddCharacterForm(module, name, arguments);
}

}  // namespace

void WriteRuntime(std::ostream& out) {
  Module copies("hipfort_hipmemcpy", {"hipfort_types"});
  Module allocations("hipfort_hipmalloc", {"hipfort_hipmemcpy"});
  Module registrations("hipfort_hiphostregister", {"hipfort_types"});
  Module auxiliary("hipfort_auxiliary", {"hipfort_types"});
  Module rest("hipfort", {"hipfort_hipmalloc", "hipfort_hiphostregister", "hipfort_auxiliary"});

  std::map<std::string, Module*> homes = {{"hipGetDeviceProperties", &auxiliary}};
  for (const char* name : {"hipMemcpy", "hipMemcpyAsync", "hipMemcpy2D", "hipMemcpy2DAsync"})
    homes[name] = &copies;
  for (const char* name :
       {"hipMalloc", "hipMallocManaged", "hipHostMalloc", "hipFree", "hipHostFree"})
    homes[name] = &allocations;
  for (const char* name :
       {"hipHostRegister", "hipHostUnregister", "hipHostGetDevicePointer", "hipHostGetFlags"})
    homes[name] = &registrations;

  for (const Function& function : Functions())
    Add(homes.contains(function.name) ? *homes[function.name] : rest, function);
  AddCopies(copies);
  AddAllocations(allocations);
  AddRegistrations(registrations);
  for (const Module* module : {&copies, &allocations, &registrations, &auxiliary, &rest})
    module->Write(out);
}

}  // namespace tripod::fortran
