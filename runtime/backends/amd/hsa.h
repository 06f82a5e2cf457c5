// ROCR, AMD's implementation of HSA, loaded at run time.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_HSA_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_HSA_H_

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include "support/result.h"

// Every function that the back end needs.
#define TRIPOD_HSA_FUNCTIONS(X)                \
  X(hsa_agent_get_info)                        \
  X(hsa_amd_agent_iterate_memory_pools)        \
  X(hsa_amd_agent_memory_pool_get_info)        \
  X(hsa_amd_agents_allow_access)               \
  X(hsa_amd_ipc_memory_attach)                 \
  X(hsa_amd_ipc_memory_create)                 \
  X(hsa_amd_ipc_memory_detach)                 \
  X(hsa_amd_memory_async_copy)                 \
  X(hsa_amd_memory_fill)                       \
  X(hsa_amd_memory_lock_to_pool)               \
  X(hsa_amd_memory_pool_allocate)              \
  X(hsa_amd_memory_pool_free)                  \
  X(hsa_amd_memory_pool_get_info)              \
  X(hsa_amd_memory_unlock)                     \
  X(hsa_amd_pointer_info)                      \
  X(hsa_amd_profiling_get_dispatch_time)       \
  X(hsa_amd_profiling_set_profiler_enabled)    \
  X(hsa_amd_queue_set_priority)                \
  X(hsa_amd_register_system_event_handler)     \
  X(hsa_amd_svm_attributes_set)                \
  X(hsa_amd_svm_prefetch_async)                \
  X(hsa_code_object_reader_create_from_memory) \
  X(hsa_code_object_reader_destroy)            \
  X(hsa_executable_create_alt)                 \
  X(hsa_executable_destroy)                    \
  X(hsa_executable_freeze)                     \
  X(hsa_executable_get_symbol_by_name)         \
  X(hsa_executable_load_agent_code_object)     \
  X(hsa_executable_symbol_get_info)            \
  X(hsa_init)                                  \
  X(hsa_isa_get_info_alt)                      \
  X(hsa_iterate_agents)                        \
  X(hsa_memory_copy)                           \
  X(hsa_queue_add_write_index_relaxed)         \
  X(hsa_queue_create)                          \
  X(hsa_queue_destroy)                         \
  X(hsa_queue_inactivate)                      \
  X(hsa_queue_load_read_index_scacquire)       \
  X(hsa_signal_create)                         \
  X(hsa_signal_destroy)                        \
  X(hsa_signal_load_scacquire)                 \
  X(hsa_signal_silent_store_relaxed)           \
  X(hsa_signal_store_screlease)                \
  X(hsa_signal_wait_scacquire)                 \
  X(hsa_status_string)                         \
  X(hsa_system_get_info)

// Optional. Without all of these there is no virtual memory.
#define TRIPOD_HSA_VIRTUAL_MEMORY_FUNCTIONS(X) \
  X(hsa_amd_vmem_address_free)                 \
  X(hsa_amd_vmem_address_reserve_align)        \
  X(hsa_amd_vmem_export_shareable_handle)      \
  X(hsa_amd_vmem_handle_create)                \
  X(hsa_amd_vmem_handle_release)               \
  X(hsa_amd_vmem_import_shareable_handle)      \
  X(hsa_amd_vmem_map)                          \
  X(hsa_amd_vmem_set_access)                   \
  X(hsa_amd_vmem_unmap)

namespace tripod::amd {

struct Runtime {
#define TRIPOD_DECLARE(name) decltype(&::name) name = nullptr;
  TRIPOD_HSA_FUNCTIONS(TRIPOD_DECLARE)
  TRIPOD_HSA_VIRTUAL_MEMORY_FUNCTIONS(TRIPOD_DECLARE)
#undef TRIPOD_DECLARE

  bool has_virtual_memory = false;
  // Shared virtual memory: GPUs can map the program's pages at their own addresses, and move them.
  bool has_svm = false;
  uint64_t ticks_per_second = 0;  // Of timestamps and timeouts.
};

// Loads and starts ROCR, or says why it cannot.
Status LoadHsa();

// Valid once LoadHsa has succeeded.
const Runtime& Hsa();

// Translates ROCR's errors. `what` says what was being done.
Status Check(hsa_status_t status, const char* what);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_HSA_H_
