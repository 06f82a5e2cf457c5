// The device functions that the conformance suite checks.

#include "conformance/coverage/checked.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Demangle/ItaniumDemangle.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Allocator.h>

#include <utility>

#include "compiler/ir/llvm_passes.h"
#include "compiler/tests/bundles.h"
#include "formats/image.h"

namespace tripod::coverage {
namespace {

namespace itanium = llvm::itanium_demangle;

// Follows values back from the stores, branches and other effects. A function stands for its
// result.
class UsedValues {
 public:
  explicit UsedValues(llvm::Module& module) {
    for (llvm::Function& function : module) {
      for (llvm::Instruction& instruction : llvm::instructions(function)) {
        const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
        const llvm::Function* callee = call ? call->getCalledFunction() : nullptr;
        if (llvm::isa<llvm::ReturnInst>(instruction) || (callee && !callee->isDeclaration()))
          continue;
        if (instruction.mayHaveSideEffects() || instruction.isTerminator())
          UseOperands(instruction);
      }
    }
    while (!pending_.empty()) Follow(*pending_.pop_back_val());
  }

  [[nodiscard]] bool Has(const llvm::Value& value) const { return used_.contains(&value); }

 private:
  void Use(const llvm::Value* value) {
    if (used_.insert(value).second) pending_.push_back(value);
  }

  void UseOperands(const llvm::User& user) {
    for (const llvm::Value* operand : user.operands()) Use(operand);
  }

  void Follow(const llvm::Value& value) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&value);
    if (call && call->getCalledFunction() && !call->getCalledFunction()->isDeclaration()) {
      Use(call->getCalledFunction());
    } else if (const auto* function = llvm::dyn_cast<llvm::Function>(&value)) {
      for (const llvm::BasicBlock& block : *function) {
        if (llvm::isa<llvm::ReturnInst>(block.back())) UseOperands(block.back());
      }
    } else if (const auto* argument = llvm::dyn_cast<llvm::Argument>(&value)) {
      for (const llvm::User* user : argument->getParent()->users()) {
        const auto* caller = llvm::dyn_cast<llvm::CallBase>(user);
        if (caller && caller->getCalledFunction() == argument->getParent())
          Use(caller->getArgOperand(argument->getArgNo()));
      }
    } else if (const auto* user = llvm::dyn_cast<llvm::User>(&value)) {
      UseOperands(*user);
    }
  }

  llvm::DenseSet<const llvm::Value*> used_;
  llvm::SmallVector<const llvm::Value*> pending_;
};

struct Nodes {
  // NOLINTBEGIN(readability-identifier-naming): LLVM's parser names these.
  template <typename Node, typename... Arguments>
  Node* makeNode(Arguments&&... arguments) {
    return new (storage) Node(std::forward<Arguments>(arguments)...);
  }
  void* allocateNodeArray(size_t size) { return storage.Allocate<itanium::Node*>(size); }
  // NOLINTEND(readability-identifier-naming)

  llvm::BumpPtrAllocator storage;
};

// Leaves a template parameter as its mangled name, where LLVM's would put the argument.
struct OpenParser : itanium::AbstractManglingParser<OpenParser, Nodes> {
  using AbstractManglingParser::AbstractManglingParser;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the base calls this one.
  itanium::Node* parseTemplateParam() {
    const char* start = First;
    if (!AbstractManglingParser::parseTemplateParam()) return nullptr;
    return make<itanium::NameType>(std::string_view(start, First));
  }
};

std::string Text(char* allocated) {
  return std::unique_ptr<char, decltype(&free)>(allocated, free).get();
}

// A class's own parameters are already filled in for its members, which go by their arity unless
// they are templates themselves.
std::string SignatureOf(std::string_view mangled, bool in_class_template) {
  OpenParser parser(mangled.begin(), mangled.end());
  const itanium::Node* root = parser.parse();
  if (!root || root->getKind() != itanium::Node::KFunctionEncoding) return "";
  const auto& function = static_cast<const itanium::FunctionEncoding&>(*root);
  itanium::OutputBuffer text;
  if (in_class_template && function.getName()->getKind() != itanium::Node::KNameWithTemplateArgs) {
    text << function.getParams().size() << (function.getCVQuals() != 0 ? " const" : "");
  } else {
    if (function.getReturnType()) function.getReturnType()->print(text);
    function.printRight(text);
  }
  text += '\0';
  return Text(text.getBuffer());
}

void Add(const llvm::Function& function, Checked& checked) {
  const std::string mangled = function.getName().str();
  const auto add = [&](const std::string& key, const std::string& signature) {
    checked[key].sources.insert(function.getParent()->getSourceFileName());
    checked[key].instances.insert(mangled);
    checked[key].signatures.insert(signature);
  };
  add(llvm::demangle(mangled), "");

  llvm::ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(mangled.c_str()) || !demangler.isFunction()) return;
  const std::string scope = Text(demangler.getFunctionDeclContextName(nullptr, nullptr));
  std::string name = Text(demangler.getFunctionBaseName(nullptr, nullptr));
  const bool is_instance =
      scope.contains('<') || Text(demangler.getFunctionName(nullptr, nullptr)).size() >
                                 scope.size() + (scope.empty() ? 0 : 2) + name.size();
  std::string signature = SignatureOf(mangled, scope.contains('<'));
  if (name.starts_with("operator ") && !name.starts_with("operator <"))
    signature += std::exchange(name, "operator");
  const std::string plain = scope.substr(0, scope.find('<'));
  if (is_instance)
    add((plain.contains("::") ? plain.substr(plain.rfind("::") + 2) : plain) + "::" + name,
        signature);
}

}  // namespace

void AddChecks(llvm::Module& module, Checked& checked) {
  RunPasses(module, "function(sroa)", nullptr);
  const UsedValues used(module);
  for (const llvm::Function& function : module) {
    // An assignment's result is what it has just stored.
    const bool only_acts = function.getReturnType()->isVoidTy() ||
                           function.getAttributes().getRetDereferenceableBytes() != 0;
    if (only_acts || used.Has(function)) Add(function, checked);
  }
}

Checked ReadSuite() {
  Checked checked;
  for (const char* program : {"conformance/conformance", "conformance/math/math"}) {
    ForEachBundleEntry(program, [&](const BundleEntry& entry) {
      if (!TagOfImage(entry.id) || entry.contents.empty()) return;
      llvm::LLVMContext context;
      const auto module = llvm::cantFail(
          llvm::parseBitcodeFile({ReadPortableImage(entry.contents)->bitcode, ""}, context));
      AddChecks(*module, checked);
    });
  }
  return checked;
}

}  // namespace tripod::coverage
