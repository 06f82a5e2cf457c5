// Replaces the idioms of AMD's inline assembly that libraries use with plain IR and builtins.

#include "compiler/passes/lower_assembly.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

#include <optional>

namespace tripod {
namespace {

using llvm::AtomicOrdering;
using llvm::StringRef;
using llvm::Value;

enum Kind : uint8_t { kLoad, kStore, kWait, kFence, kBarrier, kHint, kMove, kDot, kWideProduct };

// An instruction's line, in which % stands for an operand. A load or store may have cache bits, but
// no offset.
struct Idiom {
  const char* pattern;
  Kind kind;
};

#define TRIPOD_CACHE_BITS "(,? +(off|glc|slc|dlc|nt|sc0|sc1|th:[A-Z_]+|scope:[A-Z_]+))*"
constexpr auto kIdioms = std::to_array<Idiom>({
    {"(flat_load|global_load|ds_read|ds_load)_[a-z0-9]+ %, %" TRIPOD_CACHE_BITS, kLoad},
    {"(flat_store|global_store|ds_write|ds_store)_[a-z0-9]+ %, %" TRIPOD_CACHE_BITS, kStore},
    {"s_wait(cnt|_(load|store|ds|km)cnt).*", kWait},
    {"buffer_(wbinvl1|wbinvl1_vol|gl0_inv|gl1_inv|inv|invl2|wbl2)" TRIPOD_CACHE_BITS, kFence},
    {"s_barrier", kBarrier},
    {"(s_nop|s_sleep|s_setprio) .*", kHint},
    {"v_mov_b32 %, %", kMove},
    {"v_dot2_f32_f16 %, %, %, %", kDot},
    {"v_mad_u64_u32 %, %, %, %, %", kWideProduct},
});
#undef TRIPOD_CACHE_BITS

// What follows the last underscore of a load or store.
struct Width {
  StringRef name;
  unsigned bits;
};

constexpr auto kWidths = std::to_array<Width>({{"byte", 8},
                                               {"ubyte", 8},
                                               {"sbyte", 8},
                                               {"b8", 8},
                                               {"u8", 8},
                                               {"i8", 8},
                                               {"short", 16},
                                               {"ushort", 16},
                                               {"sshort", 16},
                                               {"b16", 16},
                                               {"u16", 16},
                                               {"i16", 16},
                                               {"dword", 32},
                                               {"b32", 32},
                                               {"dwordx2", 64},
                                               {"b64", 64},
                                               {"dwordx4", 128},
                                               {"b128", 128}});

struct Statement {
  Kind kind;
  llvm::SmallVector<unsigned> operands;
  const Width* width = nullptr;
};

std::optional<Statement> ParseLine(StringRef line) {
  Statement statement;
  std::string shape;
  while (!line.empty()) {
    if (unsigned number = 0; line.consume_front("$")) {
      if (line.consumeInteger(10, number)) return {};
      statement.operands.push_back(number);
      shape += '%';
    } else if (line.consume_front("\"")) {
      // The assembler takes a name in quotes.
    } else if (line.front() == ',' || llvm::isSpace(line.front())) {
      line = line.ltrim();
      shape += line.consume_front(",") ? ", " : " ";
      line = line.ltrim();
    } else {
      shape += line.front();
      line = line.drop_front();
    }
  }
  const auto* idiom = llvm::find_if(kIdioms, [&](const Idiom& each) {
    return llvm::Regex("^" + std::string(each.pattern) + "$").match(shape);
  });
  if (idiom == kIdioms.end()) return {};
  statement.kind = idiom->kind;
  if (statement.kind != kLoad && statement.kind != kStore) return statement;
  statement.width = std::ranges::find(kWidths, StringRef(shape).split(' ').first.rsplit('_').second,
                                      &Width::name);
  if (statement.width == kWidths.end()) return {};
  return statement;
}

// An `asm` statement. Its operands are numbered with the outputs first.
class Assembly {
 public:
  static std::optional<Assembly> Parse(const llvm::CallBase& call) {
    const auto& text = llvm::cast<llvm::InlineAsm>(*call.getCalledOperand());
    Assembly parsed;
    llvm::Type* result = call.getType();
    for (const llvm::InlineAsm::ConstraintInfo& each : text.ParseConstraints()) {
      if (each.isIndirect) return {};
      if (each.Type == llvm::InlineAsm::isClobber) {
        parsed.clobbers_memory_ |= each.Codes.front() == "{memory}";
      } else if (each.Type == llvm::InlineAsm::isOutput) {
        parsed.types_.push_back(
            result->isStructTy() ? result->getStructElementType(parsed.ties_.size()) : result);
        parsed.ties_.push_back(each.MatchingInput);
      }
    }
    for (const Value* input : call.args()) parsed.types_.push_back(input->getType());
    if (!llvm::all_of(parsed.types_, [](auto* type) { return type->isSingleValueType(); }))
      return {};
    for (const StringRef line : llvm::split(text.getAsmString(), '\n')) {
      // A semicolon starts a comment.
      const StringRef code = line.split(';').first.trim();
      if (code.empty()) continue;
      const std::optional<Statement> statement = ParseLine(code);
      if (!statement ||
          !llvm::all_of(statement->operands, [&](unsigned i) { return i < parsed.types_.size(); }))
        return {};
      parsed.statements_.push_back(*statement);
    }
    return parsed;
  }

  void Replace(llvm::CallBase& call) {
    llvm::IRBuilder<> builder(&call);
    for (size_t i = 0; i < ties_.size(); ++i)
      values_.push_back(llvm::Constant::getNullValue(types_[i]));
    llvm::append_range(values_, call.args());
    for (const auto [output, input] : llvm::enumerate(ties_)) {
      if (input >= 0) Set(builder, output, values_[input]);
    }
    if (clobbers_memory_) HoldOptimizer(builder);
    for (const Statement& statement : statements_) Emit(builder, statement);
    if (clobbers_memory_ && !statements_.empty()) HoldOptimizer(builder);
    if (ties_.size() == 1) call.replaceAllUsesWith(values_.front());
    if (ties_.size() > 1) {
      Value* result = llvm::PoisonValue::get(call.getType());
      for (unsigned i = 0; i < ties_.size(); ++i)
        result = builder.CreateInsertValue(result, values_[i], i);
      call.replaceAllUsesWith(result);
    }
    call.eraseFromParent();
  }

 private:
  static void HoldOptimizer(llvm::IRBuilder<>& builder) {
    builder.CreateCall(llvm::InlineAsm::get(llvm::FunctionType::get(builder.getVoidTy(), false), "",
                                            "~{memory}", /*hasSideEffects=*/true));
  }

  // A register holds bits, of which a narrower value has the low ones.
  static Value* Convert(llvm::IRBuilder<>& builder, Value* value, llvm::Type* type,
                        bool is_signed = false) {
    if (value->getType() == type) return value;
    const auto bits = [&](llvm::Type* of) {
      return builder.getIntNTy(builder.GetInsertBlock()->getDataLayout().getTypeSizeInBits(of));
    };
    value = builder.CreateBitOrPointerCast(value, bits(value->getType()));
    return builder.CreateBitOrPointerCast(builder.CreateIntCast(value, bits(type), is_signed),
                                          type);
  }

  void Set(llvm::IRBuilder<>& builder, size_t operand, Value* value, bool is_signed = false) {
    values_[operand] = Convert(builder, value, types_[operand], is_signed);
  }

  void Emit(llvm::IRBuilder<>& builder, const Statement& statement) {
    const auto get = [&](unsigned i, llvm::Type* type) {
      return Convert(builder, values_[statement.operands[i]], type);
    };
    const auto address = [&](unsigned i) {
      Value* value = values_[statement.operands[i]];
      return value->getType()->isPointerTy() ? value : get(i, builder.getPtrTy());
    };
    const llvm::SyncScope::ID device = builder.getContext().getOrInsertSyncScopeID("agent");
    const unsigned bits = statement.width ? statement.width->bits : 0;
    llvm::LoadInst* previous = std::exchange(last_load_, nullptr);
    switch (statement.kind) {
      case kLoad: {
        const StringRef width = statement.width->name;
        last_load_ =
            builder.CreateAlignedLoad(builder.getIntNTy(bits), address(1), llvm::Align(bits / 8));
        last_load_->setAtomic(AtomicOrdering::Monotonic, device);
        Set(builder, statement.operands[0], last_load_,
            width.starts_with("s") || width.starts_with("i"));
        break;
      }
      case kStore:
        builder
            .CreateAlignedStore(get(1, builder.getIntNTy(bits)), address(0), llvm::Align(bits / 8))
            ->setAtomic(AtomicOrdering::Monotonic, device);
        break;
      case kWait:
      case kFence:
        if (previous) {
          previous->setOrdering(AtomicOrdering::Acquire);
        } else {
          builder.CreateFence(AtomicOrdering::AcquireRelease, device);
        }
        break;
      case kBarrier:
        builder.CreateIntrinsic(llvm::Intrinsic::amdgcn_s_barrier, {});
        break;
      case kHint:
        break;
      case kMove:
        Set(builder, statement.operands[0], get(1, builder.getInt32Ty()));
        break;
      case kDot: {
        llvm::Type* pair = llvm::FixedVectorType::get(builder.getHalfTy(), 2);
        Set(builder, statement.operands[0],
            builder.CreateIntrinsic(
                llvm::Intrinsic::amdgcn_fdot2,
                {get(1, pair), get(2, pair), get(3, builder.getFloatTy()), builder.getFalse()}));
        break;
      }
      case kWideProduct: {
        llvm::Type* wide = builder.getInt64Ty();
        const auto factor = [&](unsigned i) {
          return builder.CreateZExt(get(i, builder.getInt32Ty()), wide);
        };
        Value* product = builder.CreateMul(factor(2), factor(3));
        Value* sum = builder.CreateAdd(product, get(4, wide));
        Set(builder, statement.operands[0], sum);
        // The mask of the lanes' carries.
        Set(builder, statement.operands[1],
            builder.CreateIntrinsic(wide, llvm::Intrinsic::amdgcn_ballot,
                                    {builder.CreateICmpULT(sum, product)}));
        break;
      }
    }
  }

  std::vector<llvm::Type*> types_;  // Of the operands.
  std::vector<int> ties_;           // For each output, the input that it starts as, or -1.
  bool clobbers_memory_ = false;
  std::vector<Statement> statements_;
  std::vector<Value*> values_;
  llvm::LoadInst* last_load_ = nullptr;
};

}  // namespace

bool CanLowerAssembly(const llvm::CallBase& call) { return Assembly::Parse(call).has_value(); }

void LowerAssembly(llvm::Module& module) {
  for (llvm::Function& function : module) {
    for (llvm::Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
      auto* call = llvm::dyn_cast<llvm::CallBase>(&each);
      if (auto assembly = call && call->isInlineAsm() ? Assembly::Parse(*call) : std::nullopt)
        assembly->Replace(*call);
    }
  }
}

}  // namespace tripod
