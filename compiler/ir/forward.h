// Forward declarations of LLVM's classes, which keep its large headers out of ours.

#ifndef TRIPOD_COMPILER_IR_FORWARD_H_
#define TRIPOD_COMPILER_IR_FORWARD_H_

namespace llvm {

class BasicBlock;
class CallBase;
class CastInst;
class Function;
class FunctionType;
class GlobalObject;
class GlobalValue;
class GlobalVariable;
class Instruction;
class IRBuilderBase;
class LLVMContext;
class Module;
class TargetMachine;
class Value;
template <typename Unit, typename... Extra>
class AnalysisManager;
template <typename Unit, typename Manager, typename... Extra>
class PassManager;

}  // namespace llvm

#endif  // TRIPOD_COMPILER_IR_FORWARD_H_
