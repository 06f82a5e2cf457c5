// The builtins for coordinates, order, clocks and kinds of memory, and the hints.

#include "device_lib/amd_builtins/builtin.h"

extern "C" {
[[gnu::const]] unsigned __tripod_thread_id(int dimension);
[[gnu::const]] unsigned __tripod_block_id(int dimension);
[[gnu::const]] bool __tripod_is_shared(const void* pointer);
[[gnu::const]] bool __tripod_is_private(const void* pointer);
void __tripod_barrier();
void __tripod_warp_barrier();
}

TRIPOD_AMDGCN(unsigned, workitem_id_x)() { return __tripod_thread_id(0); }
TRIPOD_AMDGCN(unsigned, workitem_id_y)() { return __tripod_thread_id(1); }
TRIPOD_AMDGCN(unsigned, workitem_id_z)() { return __tripod_thread_id(2); }
TRIPOD_AMDGCN(unsigned, workgroup_id_x)() { return __tripod_block_id(0); }
TRIPOD_AMDGCN(unsigned, workgroup_id_y)() { return __tripod_block_id(1); }
TRIPOD_AMDGCN(unsigned, workgroup_id_z)() { return __tripod_block_id(2); }

TRIPOD_AMDGCN(void, s_barrier)() { __tripod_barrier(); }
TRIPOD_AMDGCN(void, wave_barrier)() { __tripod_warp_barrier(); }
// Programs wait for their accesses in order to publish something.
TRIPOD_AMDGCN(void, s_waitcnt)(int /*counts*/) {
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent");
}
TRIPOD_AMDGCN(void, buffer_wbinvl1)() { __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent"); }
TRIPOD_AMDGCN(void, buffer_wbinvl1_vol)() { __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent"); }

TRIPOD_AMDGCN(Wide, s_memtime)() { return __builtin_readcyclecounter(); }
TRIPOD_AMDGCN(Wide, s_memrealtime)() { return __builtin_readsteadycounter(); }

TRIPOD_AMDGCN(bool, is_shared)(const void* pointer) { return __tripod_is_shared(pointer); }
TRIPOD_AMDGCN(bool, is_private)(const void* pointer) { return __tripod_is_private(pointer); }

TRIPOD_AMDGCN(void, s_sleep)(int /*time*/) {}
TRIPOD_AMDGCN(void, s_setprio)(short /*priority*/) {}
TRIPOD_AMDGCN(void, sched_barrier)(int /*mask*/) {}
TRIPOD_AMDGCN(void, sched_group_barrier)(int /*mask*/, int /*size*/, int /*group*/) {}
TRIPOD_AMDGCN(void, iglp_opt)(int /*strategy*/) {}
