// What may befall a process that uses the CPU as a device.

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cassert>
#include <csetjmp>
#include <csignal>

#include "tools/tests/cases.h"

namespace tripod::cases {
namespace {

// The lane that takes the lock waits for the others to leave the loop.
__global__ void SpinLock(int* lock) {
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  atomicExch(lock, 0);
}

CASE(Stuck) {
  int* lock = nullptr;
  Ok(hipMalloc(&lock, sizeof(int)));
  Ok(hipMemset(lock, 0, sizeof(int)));
  SpinLock<<<1, 32>>>(lock);
  alarm(8);
  Ok(hipDeviceSynchronize());
}

enum class Mishap : uint8_t { kNone, kNull, kGather, kNonCanonical, kOverflow, kTrap, kAssert };

__device__ __attribute__((noinline)) int Descend(const volatile int* above) {
  const volatile int own[16] = {*above};
  return *above < 0 ? 0 : Descend(own) + own[1];
}

// Only thread (5, 3, 0) of block (2, 0, 0) goes wrong.
template <Mishap kMishap, bool kHasBarrier = false>
__global__ void Kernel(int* cells, int* null, long far) {
  const bool is_it = blockIdx.x == 2 && threadIdx.x == 5 && threadIdx.y == 3;
  if (kHasBarrier) __syncthreads();
  if (kMishap == Mishap::kNull && is_it) *null = 1;
  if (kMishap == Mishap::kGather) cells[1] = cells[is_it ? -reinterpret_cast<long>(cells) / 4 : 0];
  if (kMishap == Mishap::kNonCanonical) cells[is_it ? far : 1] = 1;
  if (kMishap == Mishap::kOverflow && is_it) cells[1] = Descend(cells);
  if (kMishap == Mishap::kTrap && is_it) __builtin_trap();
  assert(kMishap != Mishap::kAssert || !is_it);
  if (is_it) cells[2] = 7;
}

template <Mishap kMishap, bool kHasBarrier = false>
hipError_t Launch() {
  int cells[3] = {};
  Kernel<kMishap, kHasBarrier><<<4, dim3(16, 4)>>>(cells, nullptr, 1L << 58);
  const hipError_t result = hipDeviceSynchronize();
  Expect(result != hipSuccess || cells[2] == 7);
  return result;
}

template <Mishap kMishap, bool kHasBarrier = false>
void Survive() {
  for (int iteration = 0; iteration < 2; ++iteration) {
    const hipError_t error = Launch<kMishap, kHasBarrier>();
    Expect(Launch<Mishap::kNone>() == error);
    Ok(hipDeviceReset());
    Ok(Launch<Mishap::kNone>());
    if (iteration == 0) std::printf("%s", hipGetErrorName(error));
  }
}

CASE(Null) { Survive<Mishap::kNull>(); }
CASE(Gather) { Survive<Mishap::kGather, true>(); }
CASE(NonCanonical) { Survive<Mishap::kNonCanonical>(); }
CASE(Overflow) { Survive<Mishap::kOverflow>(); }
CASE(Trap) { Survive<Mishap::kTrap, true>(); }
CASE(Assert) { Survive<Mishap::kAssert>(); }

void TouchForbiddenPage() {
  *static_cast<volatile char*>(mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) = 1;
}

// A handler that opens the page, as a garbage collector's might.
template <char kName>
struct sigaction Handle() {
  struct sigaction action = {};
  struct sigaction before = {};
  action.sa_flags = SA_SIGINFO;
  action.sa_sigaction = [](int, siginfo_t* info, void*) {
    std::putchar(kName);
    mprotect(info->si_addr, 1, PROT_WRITE);
  };
  sigaction(SIGSEGV, &action, &before);
  return before;
}

CASE(OwnHandlers) {
  const auto both_fault = [] {
    Expect(Launch<Mishap::kNull>() == hipErrorIllegalAddress);
    Ok(hipDeviceReset());
    TouchForbiddenPage();
  };
  Handle<'a'>();
  both_fault();
  const struct sigaction before = Handle<'b'>();
  both_fault();
  sigaction(SIGSEGV, &before, nullptr);
  both_fault();
}

CASE(HostFault) {
  Ok(Launch<Mishap::kNone>());
  TouchForbiddenPage();
}

__global__ void Await(const volatile int* flag) {
  while (*flag == 0) {
  }
}
__global__ void Greet() { printf("hello"); }

volatile int flag = 0;

CASE(ExitBeforeWork) { Greet<<<1, 1>>>(); }
CASE(ExitWithEndlessWork) { Await<<<1, 1>>>(&flag); }

struct LaunchesLast {
  bool wanted = false;
  ~LaunchesLast() {
    if (wanted) std::printf("%s", hipGetErrorName(Launch<Mishap::kNone>()));
  }
} launches_last;

CASE(StaticDestructor) { launches_last.wanted = true; }

void LaunchInChild() {
  std::fflush(stdout);
  if (fork() == 0) {
    std::printf("%s ", hipGetErrorName(Launch<Mishap::kNone>()));
    std::exit(0);
  }
  int status = 1;
  Expect(wait(&status) > 0 && status == 0);
}

CASE(Fork) {
  Ok(Launch<Mishap::kNone>());
  LaunchInChild();
  Await<<<1, 1>>>(&flag);
  LaunchInChild();
  flag = 1;
  std::printf("%s", hipGetErrorName(Launch<Mishap::kNone>()));
}

CASE(OutOfMemory) {
  constexpr rlimit kLimit = {.rlim_cur = 2UL << 30, .rlim_max = RLIM_INFINITY};
  int* kept = nullptr;
  Ok(hipMalloc(&kept, sizeof(int)));
  Ok(hipMemsetD32(kept, 42, 1));
  setrlimit(RLIMIT_AS, &kLimit);
  void* more = nullptr;
  hipError_t result = hipSuccess;
  for (size_t bytes = 1 << 30; bytes >= 1 << 20; bytes /= 2) {
    for (void* next = nullptr; (result = hipMalloc(&next, bytes)) == hipSuccess;) {
      if (!more) more = next;
    }
  }
  Expect(result == hipErrorOutOfMemory);
  std::ignore = hipGetLastError();
  Greet<<<1, 1>>>();
  Expect(hipGetLastError() != hipSuccess);
  constexpr rlimit kNone = {.rlim_cur = RLIM_INFINITY, .rlim_max = RLIM_INFINITY};
  setrlimit(RLIMIT_AS, &kNone);
  Ok(hipFree(more));
  Greet<<<1, 1>>>();
  int value = 0;
  Ok(hipMemcpy(&value, kept, sizeof(int), hipMemcpyDeviceToHost));
  std::printf(" %d", value);
}

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::Run(argc, argv); }
