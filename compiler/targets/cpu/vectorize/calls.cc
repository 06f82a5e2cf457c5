// Vectorises calls: of primitives, of other device functions and of the C library.

#include "compiler/targets/cpu/vectorize/calls.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/shuffles.h"
#include "compiler/targets/cpu/vectorize/conditions.h"
#include "compiler/targets/cpu/vectorize/lane_loop.h"

namespace tripod::cpu {
namespace {

using llvm::Type;
using llvm::Value;

class Call {
 public:
  Call(LaneBuilder& builder, llvm::CallInst& call, llvm::AllocaInst* warp)
      : builder_(builder), call_(call), warp_(warp), output_(*warp->getFunction()) {}

  ValueList Emit() {
    const llvm::Function* callee = call_.getCalledFunction();
    if (callee && callee->hasFnAttribute(kSerialAttribute))
      return {RepeatForEachLane(builder_, call_)};
    if (!callee || !callee->isDeclaration()) return {CallDeviceFunction()};

    const llvm::StringRef name = callee->getName();
    if (name == kColumn) return {builder_.getInt32(0)};
    if (name == kRow) return RowNumbers();
    if (name == kBlock) return {output_.getArg(kBlockParameter)};
    if (name == kWarpIndex) return {output_.getArg(kIndexParameter)};
    if (name == kBallot) {
      return {builder_.CreateZExt(LanesWhere(builder_, call_.getArgOperand(0)), call_.getType())};
    }
    if (name == kShuffle) return {Shuffle()};
    if (name == kBarrier) return Suspend("__tripod_cpu_barrier");
    if (name == kCountingBarrier) return {CountAtBarrier()};
    if (name == kYield)
      return Suspend("__tripod_cpu_yield", {builder_.Base(call_.getArgOperand(0))});
    if (name == kPrint) return {AskRuntime("__tripod_cpu_print")};
    if (name == kAssertFail) return {AskRuntime("__tripod_cpu_fail")};
    if (name == kAllocate) return {AskRuntime("__tripod_cpu_allocate")};
    if (name == kRelease) return {AskRuntime("__tripod_cpu_release")};
    if (name == kObserve) return {Observe()};
    if (callee->getIntrinsicID() == llvm::Intrinsic::readsteadycounter) {
      return {CallLibrary("__tripod_cpu_nanoseconds", call_.getType(), {})};
    }
    if (callee->isIntrinsic()) return Trap();
    return {RepeatForEachLane(builder_, call_)};
  }

 private:
  Value* Warp() { return builder_.CreateLoad(builder_.getPtrTy(), warp_); }

  // Calls a function of device_lib/targets/cpu.cc.
  llvm::CallInst* CallLibrary(const char* name, Type* result, ValueList arguments) {
    arguments.insert(arguments.begin(), Warp());
    const auto types =
        llvm::map_to_vector(arguments, [](const Value* value) { return value->getType(); });
    return builder_.CreateCall(output_.getParent()->getOrInsertFunction(
                                   name, llvm::FunctionType::get(result, types, false)),
                               arguments);
  }

  ValueList RowNumbers() {
    ValueList rows;
    for (unsigned row = 0; row < builder_.geometry().rows(); ++row)
      rows.push_back(builder_.getInt32(row));
    return rows;
  }

  ValueList Suspend(const char* how, ValueList arguments = {}) {
    builder_.CreateStore(CallLibrary(how, builder_.getPtrTy(), std::move(arguments)), warp_);
    return {};
  }

  Value* CountAtBarrier() {
    Value* own = builder_.CreateUnaryIntrinsic(llvm::Intrinsic::ctpop,
                                               LanesWhere(builder_, call_.getArgOperand(0)));
    CallLibrary("__tripod_cpu_add_count", builder_.getVoidTy(),
                {builder_.CreateZExtOrTrunc(own, call_.getType())});
    Suspend("__tripod_cpu_barrier");
    return CallLibrary("__tripod_cpu_read_count", call_.getType(), {});
  }

  Value* ThreadOf(Value* lane) {
    Value* first = builder_.CreateMul(output_.getArg(kIndexParameter),
                                      builder_.getInt32(builder_.geometry().lanes));
    return builder_.CreateAdd(first, builder_.CreateZExtOrTrunc(lane, builder_.getInt32Ty()));
  }

  Value* AskRuntime(const char* service) {
    return ForEachLane(builder_, ValueList(call_.args()), call_.getType(),
                       [&](ValueList& scalars, Value* lane) {
                         scalars.insert(scalars.begin(), ThreadOf(lane));
                         return CallLibrary(service, call_.getType(), scalars);
                       });
  }

  ValueList Trap() {
    Value* none = llvm::ConstantPointerNull::get(builder_.getPtrTy());
    CallLibrary(
        "__tripod_cpu_fail", builder_.getVoidTy(),
        {ThreadOf(builder_.FirstLane(builder_.mask())), none, none, builder_.getInt32(0), none});
    return {};
  }

  Value* ObserveByRows(bool by_formula) {
    Value* value = call_.getArgOperand(1);
    const Shape shape = builder_.ShapeOf(value);
    const WarpGeometry geometry = builder_.geometry();
    unsigned row_lanes = shape.per_row ? geometry.row_lanes : geometry.lanes;
    if (!by_formula) row_lanes = 1;
    // Without rows of its own, a stride still starts afresh in each.
    if (by_formula && shape.stride != 0) row_lanes = geometry.row_lanes;
    const unsigned rows = geometry.lanes / row_lanes;
    Type* type = LaneBuilder::Widen(value->getType(), rows);
    Value* bases = by_formula
                       ? BuildComposite(builder_, type,
                                        [&](unsigned row) { return builder_.Base(value, row); })
                       : builder_.Vector(value);
    llvm::AllocaInst* stored = builder_.CreateVariable(type);
    builder_.CreateAlignedStore(builder_.CreateFreeze(bases), stored, stored->getAlign());
    CallLibrary(
        "__tripod_cpu_observe", builder_.getVoidTy(),
        {call_.getArgOperand(0), builder_.CreateZExt(builder_.mask(), builder_.getInt64Ty()),
         stored, builder_.getInt64(by_formula ? shape.stride : 0),
         builder_.getInt32(llvm::Log2_32(row_lanes)), output_.getArg(kIndexParameter)});
    return nullptr;
  }

  Value* Observe() {
    const Shape shape = builder_.ShapeOf(call_.getArgOperand(1));
    if (shape.varying || !shape.wrap) return ObserveByRows(!shape.varying);
    return builder_.IfElse(
        builder_.DoesNotWrap(*shape.wrap), /*odds=*/2000, [&] { return ObserveByRows(true); },
        [&] { return ObserveByRows(false); });
  }

  Value* Shuffle() {
    if (builder_.ShapeOf(call_.getArgOperand(0)).IsUniform())
      return builder_.Base(call_.getArgOperand(0));
    // A lane may name an inactive one, and then gets zero, as on a GPU.
    Value* all = builder_.Vector(call_.getArgOperand(0));
    Value* sources = builder_.ScalarOrVector(call_.getArgOperand(1));
    if (sources->getType()->isVectorTy())
      return CallShuffle(builder_, all, sources, builder_.MaskToVector(builder_.mask()));
    Value* values = builder_.CreateFreeze(
        builder_.Blend(builder_.mask(), all, llvm::Constant::getNullValue(all->getType())));
    return builder_.CreateExtractElement(
        values, builder_.CreateAnd(builder_.CreateFreeze(sources), builder_.geometry().lanes - 1));
  }

  Value* CallWithMask(Value* target, Value* mask) {
    ValueList arguments = {Warp(), output_.getArg(kBlockParameter), output_.getArg(kIndexParameter),
                           mask};
    for (Value* argument : call_.args()) arguments.push_back(builder_.Vector(argument));
    return builder_.CreateCall(WidenSignature(*call_.getFunctionType(), builder_.geometry().lanes),
                               target, arguments);
  }

  // Where lanes name different functions, calls each once, for the lanes that name it.
  Value* CallDeviceFunction() {
    Value* targets = builder_.ScalarOrVector(call_.getCalledOperand());
    if (!targets->getType()->isVectorTy()) return CallWithMask(targets, builder_.mask());

    llvm::BasicBlock* before = builder_.GetInsertBlock();
    llvm::BasicBlock* loop = builder_.CreateBlock("callee");
    builder_.CreateBr(loop);
    builder_.SetInsertPoint(loop);
    llvm::PHINode* left = builder_.CreatePHI(builder_.MaskType(), 2);
    left->addIncoming(builder_.mask(), before);
    Type* type = builder_.Widen(call_.getType());
    llvm::PHINode* earlier = type->isVoidTy() ? nullptr : builder_.CreatePHI(type, 2);

    Value* target = builder_.CreateExtractElement(targets, builder_.FirstLane(left));
    Value* same = builder_.CreateICmpEQ(
        targets, builder_.CreateVectorSplat(builder_.geometry().lanes, target));
    Value* mask = builder_.CreateAnd(builder_.VectorToMask(same), left);
    Value* results = CallWithMask(target, mask);
    if (earlier) {
      results = builder_.Blend(mask, results, earlier);
      earlier->addIncoming(llvm::PoisonValue::get(type), before);
      earlier->addIncoming(results, loop);
    }
    Value* rest = builder_.CreateXor(left, mask);
    left->addIncoming(rest, loop);
    llvm::BasicBlock* after = builder_.CreateBlock("callees.done");
    builder_.CreateCondBr(builder_.CreateIsNotNull(rest), loop, after);
    builder_.SetInsertPoint(after);
    return results;
  }

  LaneBuilder& builder_;
  llvm::CallInst& call_;
  llvm::AllocaInst* warp_;
  llvm::Function& output_;
};

}  // namespace

llvm::FunctionType* WidenSignature(const llvm::FunctionType& type, unsigned lanes) {
  llvm::IRBuilder<> types(type.getContext());
  llvm::SmallVector<Type*> parameters = {types.getPtrTy(), types.getPtrTy(), types.getInt32Ty(),
                                         types.getIntNTy(lanes)};
  for (Type* parameter : type.params()) parameters.push_back(LaneBuilder::Widen(parameter, lanes));
  return llvm::FunctionType::get(LaneBuilder::Widen(type.getReturnType(), lanes), parameters,
                                 false);
}

bool IsWarpCall(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  if (!call || call->isInlineAsm()) return false;
  const llvm::Intrinsic::ID id = call->getIntrinsicID();
  return id == llvm::Intrinsic::not_intrinsic || id == llvm::Intrinsic::trap ||
         id == llvm::Intrinsic::debugtrap || id == llvm::Intrinsic::ubsantrap ||
         id == llvm::Intrinsic::readsteadycounter;
}

ValueList EmitCall(LaneBuilder& builder, llvm::CallInst& call, llvm::AllocaInst* warp) {
  ValueList parts = Call(builder, call, warp).Emit();
  if (call.getType()->isVoidTy()) parts.clear();
  return parts;
}

}  // namespace tripod::cpu
