#!/usr/bin/env bash
# hipfc and the Fortran modules.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# The modules are built once.
hipfc() { TRIPOD_CACHE_DIR=$TEST_TMPDIR/modules command hipfc "$@"; }

# Prints a program of the statements on standard input.
fortran() {
  printf 'use %s\n' hipfort hipfort_check hipfort_types hipfort_enums hipfort_hipblas
  printf 'implicit none\n%s\nend\n' "$(cat)"
}

test_the_example_runs_from_a_file_as_windows_saves_it() {
  { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$source_root/examples/rotate.f90"; } >"mon café.f90"
  hipfc -O2 -Wall -Werror "mon café.f90" -o rotate
  expect_output "The points are right." ./rotate
}

test_rot_takes_addresses_scalars_and_arrays() {
  fortran >main.f90 <<'END'
real(c_float), pointer :: x(:), y(:)
real(c_float), target :: c = 0, s = 1, sum
real(c_float) :: back(3)
type(c_ptr) :: h
call hipCheck(hipMalloc(x, source=[1., 2., 3.]))
call hipCheck(hipMalloc(y, source=[4., 5., 6.]))
call hipblasCheck(hipblasCreate(h))
call hipblasCheck(hipblasSrot(h, 3, c_loc(x), 1, c_loc(y), 1, c_loc(c), c_loc(s)))
call hipblasCheck(hipblasSrot(h, 2, x(2), 1, y(2), 1, c_loc(c), c_loc(s)))
call hipblasCheck(hipblasSrot_rank_1(h, 1, x(3:), 1, y(3:), 1, c_loc(c), c_loc(s)))
call hipblasCheck(hipblasSasum_64(h, 3_8, x, 1_8, c_loc(sum)))
call hipblasCheck(hipblasGetVector(3, x, 1, back, 1))
print "(4(i0, :, ' '))", nint(back), nint(sum)
END
  hipfc main.f90 -lhipblas -lrocblas
  expect_output "4 -2 -6 12" ./a.out
}

test_gemm_takes_matrices() {
  fortran >main.f90 <<'END'
real(c_double), pointer :: a(:, :), c(:, :)
real(c_double) :: host(2, 3) = reshape([1, 2, 3, 4, 5, 6], [2, 3]), back(2, 2), one = 1, zero = 0
type(c_ptr) :: h
call hipCheck(hipMalloc(a, source=host))
call hipCheck(hipMalloc(c, 2, 2))
call hipblasCheck(hipblasCreate(h))
call hipblasCheck(hipblasDgemm(h, HIPBLAS_OP_N, HIPBLAS_OP_T, 2, 2, 3, one, a, 2, a, 2, zero, c, 2))
call hipCheck(hipMemcpy(back, c, hipMemcpyDeviceToHost))
print "(4(i0, :, ' '))", nint(back)
END
  hipfc main.f90 -lhipblas
  expect_output "35 44 44 56" ./a.out
}

test_arrays_keep_their_shapes_and_refuse_bad_copies() {
  fortran >main.f90 <<'END'
complex(8), pointer :: a(:, :, :), b(:, :, :)
complex(8) :: host(2, 3, 4), back(2, 3, 4)
integer, pointer :: managed(:, :)
host = (1, 2)
call hipCheck(hipMalloc(a, dims=shape(host), lbounds=[0, -1, 5]))
call hipCheck(hipMemcpyAsync(a, host, hipMemcpyHostToDevice, c_null_ptr))
call hipCheck(hipMalloc(b, dsource=a))
call hipCheck(hipMemcpy(back, b, 24, hipMemcpyDeviceToHost))
call hipCheck(hipMallocManaged(managed, 2, 5, hipMemAttachGlobal))
managed = 3
print "(*(i0, :, ' '))", lbound(a), ubound(a), count(back == host), sum(managed), &
  hipMemcpy(back, b, 25, hipMemcpyDeviceToHost), hipMemcpy(back(1, :, :), b, hipMemcpyDeviceToHost)
call hipCheck(hipFree(a))
call hipCheck(hipFree(a, only_if_allocated=.true.))
call hipCheck(hipMalloc(a, 2**30, 2**30, 2**30))
END
  hipfc main.f90
  expect_failure "0 -1 5 1 1 8 24 30 1 1" ./a.out
  expect_failure "HIP ERROR: hipErrorOutOfMemory (2)" ./a.out
}

test_kernels_link_and_the_properties_have_their_c_layout() {
  cat >kernel.cpp <<'END'
#include <hip/hip_runtime.h>
__global__ void Kernel(int* out) { out[threadIdx.x] = blockDim.x * FACTOR; }
extern "C" void launch(dim3 block, int* out) { Kernel<<<1, block>>>(out); }
extern "C" size_t bytes() { return sizeof(hipDeviceProp_t); }
END
  fortran >main.f03 <<'END'
interface
  subroutine launch(block, out) bind(c)
    import
    type(dim3), value :: block
    type(c_ptr), value :: out
  end subroutine
  integer(c_size_t) function bytes() bind(c)
    import
  end function
end interface
integer, pointer :: cells(:)
integer, target :: back(4), warp
type(hipDeviceProp_t) :: properties
call hipCheck(hipGetDeviceProperties(properties, 0))
call hipCheck(hipDeviceGetAttribute(c_loc(warp), hipDeviceAttributeWarpSize, 0))
call hipCheck(hipMalloc(cells, 4))
call launch(dim3(4), c_loc(cells))
call hipCheck(hipMemcpy(back, cells, hipMemcpyDeviceToHost))
print "(i0, 2l2)", sum(back), c_sizeof(properties) == bytes(), properties%warpSize == warp
END
  hipfc -DFACTOR=2 main.f03 kernel.cpp -o whole
  expect_output "32 T T" ./whole
  hipfc -c -D FACTOR=3 main.f03 kernel.cpp
  hipfc main.o kernel.o -o parts
  expect_output "48 T T" ./parts
}

test_installed_modules_serve_plain_gfortran() {
  hipfc --install-modules
  gfortran "-I$prefix/include/hipfort/amdgcn" "$source_root/examples/rotate.f90" "-L$prefix/lib" -lhipfort-amdgcn -lhipblas -lamdhip64
  LD_LIBRARY_PATH=$prefix/lib expect_output "The points are right." ./a.out
}

test_mistakes_are_named() {
  expect_failure "no input files" hipfc -O2
  expect_failure "-o needs a value" hipfc a.f90 -o
  expect_failure "cannot find the Fortran compiler 'nofortran'" hipfc -hipfort-compiler nofortran a.f90
}

run_tests
