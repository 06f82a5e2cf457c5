#!/usr/bin/env bash
# libamdhip64 as a library: its symbols, its manual, and code that is loaded while a program runs.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

test_the_library_exports_the_headers_and_what_compilers_call() {
  gcc -aux-info functions -fsyntax-only -I"$prefix/include" "$prefix/include/hip/hip_runtime_api.h"
  sed -nE 's/.*\*\/ extern [^(]*\b((__)?(hip|amd_)\w+) \(.*/\1/p' functions | sort -u >declared
  nm -D --defined-only "$prefix/lib/libamdhip64.so.7" | awk '$2 != "A" { print $3 }' >all
  expect_output $'__tripod_device_traits\n__tripod_enqueue_native\n__tripod_opencl_dispatch\n__tripod_probe_backends\n__tripod_trace_host' sed -n 's/@@tripod_private$//p' all
  gcc -aux-info math -fsyntax-only -I"$prefix/include" "$prefix/include/hip/hip_accurate_math.h"
  sed -nE 's/.*\*\/ extern \w+ (\w+) \(.*/\1/p' math | sort | diff - <(sed -n 's/@@tripod_math$//p' all | sort)
  grep -v '@@tripod_' all >versioned
  expect_output 0 awk '!/@hip_[4-7]\.[0-9]$/ { ++count } END { print count + 0 }' versioned
  sed 's/@.*//' versioned | sort -u >exported
  expect_output '' comm -23 declared exported
  comm -13 declared exported | grep -vE '^__hip(Unr|R)egister|^_Z24hip(Ext|Hcc)ModuleLaunchKernel' >others
  printf '%s\n' __hipGetPCH hip{ChooseDevice,GetDeviceProperties}{,R0000} hipGetCmdName \
    hipRegisterTracerCallback | sort | diff - others
}

test_hip_and_opencl_share_one_runtime() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
#include <filesystem>
#include <fstream>
#include "tools/tests/run_opencl.h"
extern "C" __global__ void Run(int* cells) { cells[threadIdx.x] = 2; }
int main() {
  int* cells;
  (void)hipMallocManaged(&cells, 256);
  Run<<<1, 64>>>(cells);
  (void)hipDeviceSynchronize();
  const OpenClRun run("kernel void Run(global int* cells) { cells[get_global_id(0)] = 3; }", false);
  int workers = 0;
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
    std::string name;
    std::ifstream(task.path() / "comm") >> name;
    workers += name == "tripod-worker";
  }
  printf("%d %d, %d workers\n", cells[9], run.cells[9], workers);
}
END
  build_with_opencl a.hip
  expect_output '2 3, 3 workers' env TRIPOD_CPU_THREADS=3 ./a.out
}

test_the_manual_lists_the_functions() {
  "$source_root/runtime/hip/describe" table | diff - "$source_root/docs/api.md"
}

test_a_module_loads_from_a_file_and_from_memory() {
  cat >kernel.hip <<'END'
#include <hip/hip_runtime.h>
__device__ int base = 40;
extern "C" __global__ void Add(char a, double b) { printf("%d ", base += a + b); }
END
  hipcc --genco kernel.hip -o 'my kérnel.co'
  cat >a.cc <<'END'
#include <hip/hip_runtime_api.h>
#include <cassert>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
int main(int, char** argv) {
  std::ifstream file(argv[1]);
  std::string image(std::istreambuf_iterator<char>(file), {});
  hipModule_t modules[2];
  if (hipError_t error = hipModuleLoad(&modules[0], argv[1])) return puts(hipGetErrorName(error)), 1;
  assert(!hipModuleLoadData(&modules[1], image.data()));
  image.assign(image.size(), 0);
  for (hipModule_t module : modules) {
    struct { char a; double b; } packed = {1, 1};
    size_t size = sizeof(packed);
    void* separate[] = {&packed.a, &packed.b};
    void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     HIP_LAUNCH_PARAM_END};
    hipFunction_t add;
    assert(hipModuleGetFunction(&add, module, "Absent") == hipErrorNotFound);
    assert(!hipModuleGetFunction(&add, module, "Add"));
    assert(!hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, 0, separate, 0));
    assert(!hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, 0, 0, extra));
    hipDeviceptr_t base;
    int value;
    assert(!hipModuleGetGlobal(&base, &size, module, "base") && !hipMemcpyDtoH(&value, base, size));
    printf("%d,", value);
    assert(!hipModuleUnload(module));
    assert(hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, 0, separate, 0));
  }
}
END
  g++ -I"$prefix/include" a.cc -L"$prefix/lib" -lamdhip64 -Wl,-rpath,"$prefix/lib"
  expect_output '42 44 44,42 44 44,' ./a.out 'my kérnel.co'
  head -c 200 'my kérnel.co' >short.co
  expect_failure hipErrorInvalidImage ./a.out short.co
  expect_failure hipErrorInvalidImage ./a.out a.cc
  expect_failure hipErrorFileNotFound ./a.out absent.co
}

test_a_shared_library_can_be_unloaded_while_its_kernel_runs() {
  cat >plugin.hip <<'END'
#include <hip/hip_runtime.h>
__device__ int calls;
__global__ void Kernel() { printf("%d ", NUMBER + ++calls); }
extern "C" void Run() { Kernel<<<1, 1>>>(); }
END
  hipcc -shared -fPIC -DNUMBER=10 plugin.hip -o ten.so
  hipcc -shared -fPIC -DNUMBER=20 plugin.hip -o twenty.so
  cat >a.c <<'END'
#include <dlfcn.h>
#include <hip/hip_runtime_api.h>
int main(int count, char** argv) {
  for (int i = 1; i < count; ++i) {
    void* library = dlopen(argv[i], RTLD_NOW);
    ((void (*)(void))dlsym(library, "Run"))();
    dlclose(library);
  }
  return hipGetLastError() || hipDeviceSynchronize();
}
END
  hipcc a.c
  expect_output '11 21 11 ' ./a.out ./ten.so ./twenty.so ./ten.so
}

run_tests
