#!/usr/bin/env bash
# What belongs to a whole process: its devices, its settings, and what it shares with others.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# Builds a.out from the statements on standard input. Options go to hipcc.
build() {
  cat >a.hip <<END
#include <hip/hip_runtime.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <cassert>
#include <thread>
#define OK(call) assert((call) == hipSuccess)
__device__ int calls;
__global__ void Add(int* cell, int value) { *cell += value + 100 * calls++; }
__global__ void Await(volatile int* flag) { while (!*flag); }
int main() {
$(cat)
}
END
  hipcc "$@" a.hip
}

test_with_one_thread_blocks_run_one_at_a_time() {
  build <<'END'
int* cell;
OK(hipMallocManaged(&cell, 4));
Add<<<5'000'000, 1>>>(cell, 0);
OK(hipDeviceSynchronize());
OK(hipMemcpyFromSymbol(cell, calls, 4));
printf("%d", *cell);
END
  TRIPOD_CPU_THREADS=1 expect_output 5000000 ./a.out
}

test_devices_have_their_own_variables_and_reach_each_others_memory() {
  build <<'END'
int* cells[2];
hipEvent_t added;
for (int device : {0, 1}) {
  OK(hipSetDevice(device));
  OK(hipMalloc(&cells[device], 4));
  OK(hipMemset(cells[device], 0, 4));
  Add<<<1, 1>>>(cells[device], device + 1);
}
OK(hipEventCreate(&added));
OK(hipEventRecord(added));
OK(hipSetDevice(0));
OK(hipDeviceEnablePeerAccess(1, 0));
assert(hipDeviceEnablePeerAccess(1, 0) == hipErrorPeerAccessAlreadyEnabled);
OK(hipStreamWaitEvent(0, added, 0));
Add<<<1, 1>>>(cells[1], 10);
OK(hipMemcpyPeer(cells[0], 0, cells[1], 1, 4));
int value;
OK(hipMemcpy(&value, cells[0], 4, hipMemcpyDefault));
hipPointerAttribute_t attributes;
OK(hipPointerGetAttributes(&attributes, cells[1]));
printf("%d on %d", value, attributes.device);
END
  TRIPOD_CPU_DEVICES=2 expect_output '112 on 1' ./a.out
}

test_a_peer_can_be_let_use_a_pool_but_not_an_event() {
  build <<'END'
hipMemPool_t pool;
hipEvent_t event;
int *cell, value;
const hipMemAccessDesc access = {{hipMemLocationTypeDevice, 1}, hipMemAccessFlagsProtReadWrite};
OK(hipDeviceGetDefaultMemPool(&pool, 0));
OK(hipMemPoolSetAccess(pool, &access, 1));
OK(hipMallocAsync(&cell, 4, 0));
OK(hipMemset(cell, 0, 4));
OK(hipEventCreate(&event));
OK(hipDeviceSynchronize());
OK(hipSetDevice(1));
Add<<<1, 1>>>(cell, 7);
OK(hipMemcpy(&value, cell, 4, hipMemcpyDefault));
printf("%d %s", value, hipGetErrorName(hipEventRecord(event)));
END
  TRIPOD_CPU_DEVICES=2 expect_output '7 hipErrorInvalidHandle' ./a.out
}

test_untouched_memory_is_not_resident() {
  build -include sys/mman.h -include sys/prctl.h <<'END'
prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
int resident = 0;
for (int i = 0; i < 100; ++i) {
  char* memory;
  unsigned char is_resident;
  OK(hipMalloc(&memory, 200'000));
  assert(mincore((void*)((uintptr_t)(memory + 100'000) & -4096), 1, &is_resident) == 0);
  resident += is_resident & 1;
}
printf("%s", resident < 10 ? "few" : "many");
END
  expect_output few ./a.out
}

test_devices_can_be_hidden_and_reordered() {
  build <<'END'
int count = 0;
if (hipError_t error = hipGetDeviceCount(&count)) return puts(hipGetErrorName(error)), 1;
for (int device = 0, bus; device < count; ++device) {
  OK(hipDeviceGetAttribute(&bus, hipDeviceAttributePciDeviceId, device));
  printf("%d", bus);
}
END
  export TRIPOD_CPU_DEVICES=3
  expect_output 012 ./a.out
  HIP_VISIBLE_DEVICES=2,0 expect_output 20 ./a.out
  HIP_VISIBLE_DEVICES=1,7,0 expect_output 1 ./a.out
  HIP_VISIBLE_DEVICES=-1 expect_failure hipErrorNoDevice ./a.out
  TRIPOD_CPU_DEVICES=many expect_failure TRIPOD_CPU_DEVICES ./a.out
}

test_launches_can_be_made_to_block() {
  build <<'END'
static volatile int flag;
std::thread opener([] { usleep(100000), flag = 1; });
Await<<<1, 1>>>(&flag);
printf("%d", flag);
opener.join();
END
  HIP_LAUNCH_BLOCKING=1 expect_output 1 ./a.out
}

test_each_thread_can_have_its_own_default_stream() {
  build -fgpu-default-stream=per-thread <<'END'
static volatile int flag;
static int cell;
Await<<<1, 1>>>(&flag);
std::thread([] {
  Add<<<1, 1>>>(&cell, 5);
  OK(hipStreamSynchronize(0));
}).join();
assert(hipStreamQuery(0) == hipErrorNotReady);
flag = 1;
OK(hipStreamSynchronize(0));
printf("%d", cell);
END
  expect_output 5 timeout 60 ./a.out
}

test_processes_share_memory_and_events() {
  build <<'END'
struct { hipIpcMemHandle_t memory; hipIpcEventHandle_t event; } handles;
int ends[2], *cell, value = 7, status;
hipEvent_t event;
assert(pipe(ends) == 0);
if (fork() == 0) {
  assert(read(ends[0], &handles, sizeof(handles)) == sizeof(handles));
  OK(hipIpcOpenMemHandle((void**)&cell, handles.memory, hipIpcMemLazyEnablePeerAccess));
  OK(hipIpcOpenEventHandle(&event, handles.event));
  OK(hipStreamWaitEvent(0, event, 0));
  Add<<<1, 1>>>(cell, 30);
  OK(hipDeviceSynchronize());
  return hipIpcCloseMemHandle(cell);
}
OK(hipMalloc(&cell, 4));
OK(hipEventCreateWithFlags(&event, hipEventInterprocess | hipEventDisableTiming));
OK(hipIpcGetMemHandle(&handles.memory, cell));
OK(hipIpcGetEventHandle(&handles.event, event));
OK(hipLaunchHostFunc(0, [](void*) { usleep(200000); }, 0));
OK(hipMemsetD32Async(cell, value, 1));
OK(hipEventRecord(event));
assert(write(ends[1], &handles, sizeof(handles)) == sizeof(handles));
assert(wait(&status) > 0 && status == 0);
OK(hipMemcpy(&value, cell, 4, hipMemcpyDefault));
printf("%d", value);
END
  expect_output 37 ./a.out
}

test_processes_share_a_pool() {
  build <<'END'
int ends[2], *cell, value = 0;
hipMemPool_t pool;
struct { int descriptor; hipMemPoolPtrExportData data; } message;
assert(pipe(ends) == 0);
const int known = open("/dev/null", O_RDONLY);  // It stands for the one that a socket would pass.
if (fork() == 0) {
  assert(read(ends[0], &message, sizeof(message)) == sizeof(message));
  OK(hipMemPoolImportFromShareableHandle(&pool, (void*)(intptr_t)known, hipMemHandleTypePosixFileDescriptor, 0));
  OK(hipMemPoolImportPointer((void**)&cell, pool, &message.data));
  Add<<<1, 1>>>(cell, 2);
  OK(hipFreeAsync(cell, 0));
  return 0;
}
const hipMemPoolProps properties = {hipMemAllocationTypePinned, hipMemHandleTypePosixFileDescriptor, {hipMemLocationTypeDevice, 0}};
OK(hipMemPoolCreate(&pool, &properties));
OK(hipMallocFromPoolAsync((void**)&cell, 4, pool, 0));
OK(hipMemsetD32Async(cell, 40, 1, 0));
OK(hipMemPoolExportToShareableHandle(&message.descriptor, pool, hipMemHandleTypePosixFileDescriptor, 0));
OK(hipMemPoolExportPointer(&message.data, cell));
assert(write(ends[1], &message, sizeof(message)) == sizeof(message) && wait(nullptr) > 0);
OK(hipMemcpy(&value, cell, 4, hipMemcpyDefault));
printf("%d", value);
END
  expect_output 42 ./a.out
}

test_the_host_does_not_wait_for_a_copy_between_peers() {
  build <<'END'
int *cells[2], *flag, value = 0;
OK(hipHostMalloc(&flag, 4));
for (int device : {0, 1}) {
  OK(hipSetDevice(device));
  OK(hipMalloc(&cells[device], 4));
}
Await<<<1, 1>>>(flag);
Add<<<1, 1>>>(cells[1], 7);
OK(hipSetDevice(0));
OK(hipMemcpyPeer(cells[0], 0, cells[1], 1, 4));
OK(hipSetDevice(1));
OK(hipMemsetAsync(cells[1], 0, 4));
*flag = 1;
OK(hipMemcpy(&value, cells[0], 4, hipMemcpyDefault));
printf("%d", value);
END
  TRIPOD_CPU_DEVICES=2 expect_output 7 ./a.out
}

test_kernels_and_copies_can_be_traced() {
  build <<'END'
int* cell;
OK(hipMalloc(&cell, 4));
int value = 0;
OK(hipMemcpyAsync(cell, &value, 4, hipMemcpyHostToDevice));
Add<<<1, 1>>>(cell, 1);
OK(hipDeviceSynchronize());
END
  TRIPOD_TRACE='my tràce.json' ./a.out
  expect_output 2 grep -c '"dur":.*"ph":"X".*"ts":' 'my tràce.json'
  grep -q '"name":"Add(int\*, int)"' 'my tràce.json'
  expect_output ']' tail -1 'my tràce.json'
  TRIPOD_TRACE=absent/trace.json ./a.out 2>errors
  grep -q 'cannot write the trace to absent/trace.json' errors
}

run_tests
