// The four levels of x86-64.

#include "compiler/targets/cpu/arch/processor.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsX86.h>

#include <algorithm>
#include <array>

#include "formats/unit.h"

namespace tripod::cpu {
namespace {

using llvm::Value;

Value* PermuteAvx2(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> sources, Value* indices) {
  return builder.CreateIntrinsic(llvm::Intrinsic::x86_avx2_permd, {sources[0], indices});
}

Value* PermuteAvx512(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> sources, Value* indices) {
  return builder.CreateIntrinsic(indices->getType()->getScalarSizeInBits() == 32
                                     ? llvm::Intrinsic::x86_avx512_vpermi2var_d_512
                                     : llvm::Intrinsic::x86_avx512_vpermi2var_q_512,
                                 {sources[0], indices, sources[1]});
}

constexpr VectorFeatures kSse = {.smallest_masked_bytes = UINT32_MAX, .register_bytes = 16};

constexpr VectorFeatures kAvx2 = {.smallest_masked_bytes = 4,
                                  .gather = true,
                                  .vector_masks = true,
                                  .register_bytes = 32,
                                  .permute = {.sources = 1, .most_rows = 32, .emit = PermuteAvx2}};

constexpr VectorFeatures kAvx512 = {
    .smallest_masked_bytes = 1,
    .gather = true,
    .scatter = true,
    .register_bytes = 64,
    .permute = {.sources = 2, .has_64_bits = true, .most_rows = 96, .emit = PermuteAvx512}};

constexpr std::array<Processor, 4> kProcessors = {{
    // Atomic accesses of 128 bits need cx16, which only the very first such processors lack.
    {kCpuTriple, "x86-64", "+cx16", kSse},
    {kCpuTriple, "x86-64-v2", "", kSse},
    {kCpuTriple, "x86-64-v3", "+fast-gather", kAvx2, NarrowSupport::kConversions},
    {kCpuTriple, "x86-64-v4", "-prefer-256-bit", kAvx512, NarrowSupport::kConversions},
}};

}  // namespace

const Processor& ProcessorOf(std::string_view target) {
  return *std::ranges::find(kProcessors, target, &Processor::name);
}

}  // namespace tripod::cpu
