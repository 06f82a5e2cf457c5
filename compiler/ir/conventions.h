// The names and marks by which a portable image tells the targets what it means.

#ifndef TRIPOD_COMPILER_IR_CONVENTIONS_H_
#define TRIPOD_COMPILER_IR_CONVENTIONS_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/ir/forward.h"
#include "formats/manifest.h"

namespace tripod {

// The abstract functions of hip/detail/builtins.h that the common library does not define.
inline constexpr char kThreadId[] = "__tripod_thread_id";
inline constexpr char kBlockId[] = "__tripod_block_id";
inline constexpr char kBlockSize[] = "__tripod_block_size";
inline constexpr char kGridSize[] = "__tripod_grid_size";
inline constexpr char kLaneId[] = "__tripod_lane_id";
inline constexpr char kBarrier[] = "__tripod_barrier";
inline constexpr char kCountingBarrier[] = "__tripod_counting_barrier";
inline constexpr char kUnitId[] = "__tripod_unit_id";
inline constexpr char kGridCounter[] = "__tripod_grid_counter";
inline constexpr char kBallot[] = "__tripod_ballot";
inline constexpr char kShuffle[] = "__tripod_shuffle";
inline constexpr char kAssertFail[] = "__tripod_assert_fail";
inline constexpr char kWarpSize[] = "__tripod_warp_size";
// Part of the name of the function through which each _sync function passes its mask.
inline constexpr char kLanesThatMeet[] = "__tripod_lanes_that_meet";
// Part of the name of the function in which unsafeAtomicAdd has its instruction.
inline constexpr char kUnsafeAdd[] = "__tripod_unsafe_add";
// In NVIDIA's library, the lanes that are on the caller's path.
inline constexpr char kConvergedLanes[] = "__tripod_converged_lanes";
// What printf becomes during lowering.
inline constexpr char kPrint[] = "__tripod_print";
// Calls that do nothing but hold the optimiser back during lowering. The first cannot be copied or
// removed, so lanes that reach it stay on one path. The second lets its pointer escape.
inline constexpr char kReconverge[] = "tripod.reconverge";
inline constexpr char kEscape[] = "tripod.escape";

// What starts the inline assembly of a target's own library and passes, as against a program's.
inline constexpr std::string_view kOwnAssembly = "/* device_lib */";

inline constexpr unsigned kGlobalSpace = 1;
inline constexpr unsigned kSharedSpace = 3;
inline constexpr unsigned kConstantSpace = 4;

// The attribute that hipcc's --no-combine-atomics has clang give to every function.
inline constexpr char kNoCombineAttribute[] = "tripod-no-combine-atomics";
// The same for -munsafe-fp-atomics.
inline constexpr char kUnsafeAtomicsAttribute[] = "tripod-unsafe-atomics";

// Clang's metadata on an atomic whose cell is not in fine-grained memory. Lowering for AMD leaves
// it only on the unsafe ones.
inline constexpr char kCoarseGrainedPromise[] = "amdgpu.no.fine.grained.memory";

// Marks are string attributes of functions and variables, with a number for a value.
inline constexpr char kGroupMark[] = "tripod-group";      // On kernels and state: see Manifest.
inline constexpr char kKernelMark[] = "tripod-kernel";    // Its bound on the block's threads.
inline constexpr char kVisibleMark[] = "tripod-visible";  // A variable that the host may name.
inline constexpr char kSharedMark[] = "tripod-shared";    // A __shared__ variable.
// Functions called by pointer serve many kernels, so their __shared__ variables have fixed offsets,
// and kernels that might call them reserve that many bytes.
inline constexpr char kSharedOffsetMark[] = "tripod-shared-offset";
inline constexpr char kSharedReserveMark[] = "tripod-shared-reserve";

void SetMark(llvm::GlobalObject& object, const char* mark, uint64_t value = 0);
std::optional<uint64_t> GetMark(const llvm::GlobalObject& object, const char* mark);

inline bool IsKernel(const llvm::GlobalObject& object) {
  return GetMark(object, kKernelMark).has_value();
}

// Whether `object` is a variable or function of which all kernels must see one copy.
inline bool IsState(const llvm::GlobalObject& object) {
  return GetMark(object, kGroupMark) && !IsKernel(object);
}

// Where each of a kernel's parameters lies among its packed arguments.
std::vector<ParameterInfo> LayOutParameters(const llvm::Function& kernel);

// Whether `instruction` calls a function of the image, directly or by pointer.
bool CallsDeviceFunction(const llvm::Instruction& instruction);

// The direct calls of the function called `name`, if the module has one.
std::vector<llvm::CallBase*> CallsTo(const llvm::Module& module, const char* name);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_CONVENTIONS_H_
