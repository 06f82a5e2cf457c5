// The pipeline that turns a portable image into one unit's code.

#ifndef TRIPOD_COMPILER_TARGETS_LOWERING_H_
#define TRIPOD_COMPILER_TARGETS_LOWERING_H_

#include <memory>
#include <string>

#include "compiler/ir/llvm_passes.h"
#include "compiler/registry/pipeline.h"
#include "formats/unit.h"

namespace tripod {

class Lowering : public Pipeline {
 public:
  Lowering(PassList passes, Context& context, llvm::Module& module, const Unit& unit,
           std::unique_ptr<llvm::TargetMachine> machine);
  ~Lowering() override;

  [[nodiscard]] llvm::TargetMachine* machine() const final { return machine_.get(); }

  // After the passes, one of these two.
  virtual Result<std::string> Generate(CodeForm form);
  // What the runtime loads. Unless a target says otherwise, that is the assembly.
  virtual Result<std::string> Emit() { return Generate(CodeForm::kAssembly); }

  Unit unit;  // A pass may exchange the block's axes.

 protected:
  // Code is generated for that many parts of the module in parallel.
  Result<std::string> EmitSharedObject(unsigned parts = 1);

 private:
  std::unique_ptr<llvm::TargetMachine> machine_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TARGETS_LOWERING_H_
