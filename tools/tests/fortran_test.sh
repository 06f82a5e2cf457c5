#!/usr/bin/env bash
# hipfc and the Fortran modules.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# The modules are built once.
with_modules() { TRIPOD_CACHE_DIR=$TEST_TMPDIR/modules "$@"; }
hipfc() { with_modules command hipfc "$@"; }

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

test_the_runtime_takes_hipforts_keywords() {
  fortran >main.f90 <<'END'
integer :: device = -1, warp, host(2) = [7, 9], back(2), seven
integer(c_int8_t), target :: bytes(2)
integer, pointer :: cells(:), copy(:), one
type(c_ptr) :: raw
call hipCheck(hipError_t=hipGetDevice(deviceId=device))
call hipCheck(hipDeviceGetAttribute(deviceId=device, attr=hipDeviceAttributeWarpSize, pi=warp))
call hipCheck(hipMalloc(mySize=2_8, ptr=raw))
call hipCheck(hipMemsetD8(dest=raw, myValue="A", count=2_8))
call hipCheck(hipMemset(dst=raw, myValue=5, sizeBytes=1_8))
call hipCheck(hipMemcpy(src=raw, dest=c_loc(bytes), sizeBytes=2_8, myKind=hipMemcpyDeviceToHost))
call hipCheck(hipMalloc(ptr=cells, source=host))
call hipCheck(hipMalloc(ptr=copy, dsource=cells))
call hipCheck(hipMemcpy_i4_1_c_int(dest=back, src=copy, length=2, myKind=hipMemcpyDeviceToHost))
call hipCheck(hipMalloc(one, dsource=copy(1)))
call hipCheck(hipMemcpy(seven, one, hipMemcpyDeviceToHost))
call hipCheck(hipFree(one))
print "(*(g0, :, ' '))", device, warp > 0, bytes, back, seven, associated(one), hipFree(one), &
  hipMalloc(one, dsource=copy(1), source=seven)
END
  hipfc main.f90
  expect_output "0 T 5 65 7 9 7 F 0 1" ./a.out
}

test_hipblas_takes_hipforts_keywords_and_forms() {
  fortran >main.f90 <<'END'
real, pointer :: a(:, :), b(:, :), c(:, :), packed(:), x(:)
real, target :: upper(2, 2) = reshape([1, 0, 2, 3], [2, 2]), back(2, 2), vector(2), one = 1, zero = 0, dot
type(c_ptr) :: h
call hipblasCheck(hipblasCreate(h))
call hipblasCheck(hipblasSetStream(handle=h, streamId=c_null_ptr))
call hipCheck(hipMalloc(a, mold=upper))
call hipCheck(hipMalloc(b, source=upper))
call hipCheck(hipMalloc(c, mold=upper))
call hipCheck(hipMalloc(packed, source=[1., 2., 3.]))
call hipCheck(hipMalloc(x, source=[1., 1.]))
call hipblasCheck(hipblasSetMatrix(rows=2, cols=2, A=upper, B=a))
call hipblasCheck(hipblasStrmm(h, HIPBLAS_SIDE_LEFT, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_OP_N, &
  HIPBLAS_DIAG_NON_UNIT, 2, 2, one, a, 2, b, 2))
call hipblasCheck(hipblasGemmEx(h, trans_a=HIPBLAS_OP_N, trans_b=HIPBLAS_OP_N, m=2, n=2, k=2, &
  alpha=c_loc(one), a=c_loc(a), a_type=HIPBLAS_R_32F, lda=2, b=c_loc(b), b_type=HIP_R_32F, ldb=2, &
  beta=c_loc(zero), c=c_loc(c), c_type=HIP_R_32F, ldc=2, compute_type=HIPBLAS_COMPUTE_32F, algo=HIPBLAS_GEMM_DEFAULT))
call hipblasCheck(hipblasGetMatrix(2, 2, c, back))
call hipblasCheck(hipblasStpmv(h, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_OP_N, HIPBLAS_DIAG_NON_UNIT, &
  m=2, AP=c_loc(packed), x=x, incx=1))
call hipblasCheck(hipblasStpmv(h, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_OP_N, HIPBLAS_DIAG_NON_UNIT, 2, packed, x, 1))
call hipblasCheck(hipblasGetVector(2, x, 1, vector, 1))
call hipblasCheck(hipblasSdot(h, n=2, x=x, incx=1, y=packed, incy=1, myResult=c_loc(dot)))
print "(*(i0, :, ' '))", nint([back, vector, dot]), hipblasGetMatrix(2, 3, c, back), hipblasGetMatrix(1, 2, c, back(:1, :))
END
  hipfc main.f90
  expect_output "1 0 26 27 9 9 27 3 3" ./a.out
}

test_blocks_of_arrays_are_copied() {
  fortran >main.f90 <<'END'
real(8) :: host(4, 3), back(4, 3) = 0
real(8), pointer :: block(:, :)
integer :: i
host = reshape([(i, i = 1, 12)], [4, 3])
call hipCheck(hipMalloc(block, 2, 2))
call hipCheck(hipMemcpy2D(block, 2, host(2:3, 2:3), 4, 2, 2, hipMemcpyHostToDevice))
call hipCheck(hipMemcpy2DAsync(back(3, 1), 4_8, block, 2_8, 2_8, 2_8, hipMemcpyDeviceToHost, c_null_ptr))
call hipCheck(hipDeviceSynchronize())
print "(*(i0, :, ' '))", nint(back), hipMemcpy2D(back, 4, block, 2, 2, 3, hipMemcpyDeviceToHost), &
  hipMemcpy2D(block, 2, host, 4, 2, 3, hipMemcpyHostToDevice), hipMemcpy2D(back, -4, block, 2, 2, 2, hipMemcpyDeviceToHost)
END
  hipfc main.f90
  expect_output "0 0 6 7 0 0 10 11 0 0 0 0 1 1 1" ./a.out
}

test_arrays_are_registered_and_mapped() {
  fortran >main.f90 <<'END'
integer, allocatable, target :: host(:, :)
integer, pointer :: mapped(:, :)
integer :: flags = 0
allocate (host(30, 50), source=1)
call hipCheck(hipHostRegister(host, hipHostRegisterMapped))
call hipCheck(hipHostGetDevicePointer(mapped, host, 0))
call hipCheck(hipMemsetD32(c_loc(mapped), 2, size(mapped, kind=8)))
call hipCheck(hipDeviceSynchronize())
call hipCheck(hipHostUnregister(host))
call hipCheck(hipHostRegister(host, 30, 20, 0))
call hipCheck(hipHostUnregister(hostPtr=host))
print "(*(g0, :, ' '))", shape(mapped), sum(host), hipHostUnregister(host) /= hipSuccess, &
  hipHostRegister(host, 30, 51, 0), hipHostRegister(host(1, :), 0)
call hipCheck(hipHostMalloc(mapped, 2, 2, hipHostMallocMapped))
call hipCheck(hipHostGetFlags(flags, mapped))
if (iand(flags, hipHostMallocMapped) == 0) error stop "not mapped"
END
  hipfc main.f90
  expect_output "30 50 3000 T 1 1" ./a.out
}

test_each_module_has_its_names() {
  cat >main.f90 <<'END'
use iso_c_binding
use hipfort_auxiliary, only: hipGetDeviceProperties
use hipfort_enums, only: hipComputeModeProhibited, hipFilterModeLinear, hipCpuDeviceId, HIP_POINTER_ATTRIBUTE_RANGE_SIZE
use hipfort_hipblas_auxiliary, only: hipblasSetVector
use hipfort_hipblas_enums, only: HIPBLAS_C_16B
use hipfort_hiphostregister, only: hipHostRegister, hipHostUnregister, hipHostGetDevicePointer, hipHostGetFlags
use hipfort_hipmalloc, only: hipMalloc, hipMallocManaged, hipHostMalloc, hipFree, hipHostFree
use hipfort_hipmemcpy, only: hipMemcpy, hipMemcpyAsync, hipMemcpy2D, hipMemcpy2DAsync
use hipfort_roctx
use hipfort_types, only: dim3, hipDeviceProp_t, hipStreamNonBlocking
implicit none
integer :: outer, inner
outer = roctxRangePush("outer" // c_null_char)
inner = roctxRangePush("inner" // c_null_char)
call roctxMark("mark" // c_null_char)
call roctxRangeStop(roctxRangeStart("apart" // c_null_char))
print "(*(i0, :, ' '))", outer, inner, roctxRangePop(), hipComputeModeProhibited, hipFilterModeLinear, &
  hipCpuDeviceId, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, HIPBLAS_C_16B, hipStreamNonBlocking
end
END
  hipfc main.f90
  expect_output "0 1 1 2 1 -1 12 15 1" ./a.out
}

test_streams_call_back() {
  cat >main.f90 <<'END'
module callbacks
  use iso_c_binding
  use hipfort
contains
  subroutine add(stream, status, number) bind(c)
    type(c_ptr), value :: stream
    integer(c_int), value :: status
    integer(c_int) :: number
    if (c_associated(stream) .and. status == hipSuccess) number = number + 4
  end subroutine
  subroutine triple(number) bind(c)
    integer(c_int) :: number
    number = 3 * number
  end subroutine
end module
use callbacks
use hipfort_check
integer, target :: total = 1
type(c_ptr) :: stream
type(c_funptr) :: first
first = c_funloc(add)
call hipCheck(hipStreamCreate(stream))
call hipCheck(hipStreamAddCallback(stream, first, c_loc(total), 0))
call hipCheck(hipLaunchHostFunc(stream, c_funloc(triple), c_loc(total)))
call hipCheck(hipStreamSynchronize(stream))
print "(i0)", total
end
END
  hipfc main.f90
  expect_output 15 ./a.out
}

test_structures_go_by_their_addresses() {
  fortran >main.f90 <<'END'
type, bind(c) :: pitched
  type(c_ptr) :: start
  integer(c_size_t) :: pitch, width, height
end type
type(pitched), target :: volume
integer(c_size_t), target :: extent(3) = [4, 3, 2]
integer(c_int8_t), target :: back(4, 6)
call hipCheck(hipMalloc3D(c_loc(volume), c_loc(extent)))
call hipCheck(hipMemset3D(pitchedDevPtr=c_loc(volume), myValue=2, extent=c_loc(extent)))
call hipCheck(hipMemcpy2D(c_loc(back), 4_8, volume%start, volume%pitch, 4_8, 6_8, hipMemcpyDeviceToHost))
print "(*(i0, :, ' '))", volume%width, volume%height, sum(back), hipMalloc3D(c_loc(volume), c_null_ptr)
END
  hipfc main.f90
  expect_output "4 3 48 1" ./a.out
}

# Here c_loc comes through a module, so gfortran 12 would let it stand for a number of any type.
test_addresses_and_numbers_are_not_confused() {
  cat >main.f90 <<'END'
module everything
  use hipfort
  use hipfort_check
  use hipfort_hipblas
end module
use everything
implicit none
integer, target :: plain = -1, addressed = -1
integer(c_size_t), target :: free = 0, total = 0
real, pointer :: x(:)
real, target :: dots(3)
type(c_ptr) :: h, stream
call hipCheck(hipStreamCreate(stream))
call hipCheck(hipStreamGetDevice(stream, plain))
call hipCheck(hipStreamGetDevice(stream, c_loc(addressed)))
call hipCheck(hipMemGetInfo(c_loc(free), total))
call hipCheck(hipMalloc(x, source=[1., 2., 3.]))
call hipblasCheck(hipblasCreate(h))
call hipblasCheck(hipblasSdot(h, 2, c_loc(x), 1, c_loc(x), 1, c_loc(dots(1))))
call hipblasCheck(hipblasSdot(h, 2, c_loc(x), 1, x(2), 1, c_loc(dots(2))))
call hipblasCheck(hipblasSdot(h, 1, x(3), 1, c_loc(x), 1, c_loc(dots(3))))
print "(*(g0, :, ' '))", plain, addressed, free > 0 .and. free <= total, nint(dots)
end
END
  hipfc main.f90
  expect_output "0 0 T 5 8 3" ./a.out

  refused() {
    printf 'real, target :: x(2)\ninteger :: n\n%s\n' "$2" | fortran >bad.f90
    expect_failure "$1" hipfc -c bad.f90
  }
  refused arrays_and_addresses_do_not_mix "n = hipMemcpy(x, c_loc(x), 2, hipMemcpyDefault)"
  refused "no specific function" "n = hipMemcpy(c_loc(x), x, 2, hipMemcpyDefault)"
  refused "no specific function" "n = hipblasScopy(c_null_ptr, 1, x(1), 1, c_loc(x), 1)"
  refused "no specific function" "n = hipPointerGetAttribute(n, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, c_loc(x))"
}

test_cmake_finds_the_package() {
  echo 'integer, pointer :: x(:); call hipCheck(hipMalloc(x, 3)); print "(i0)", size(x)' | fortran >plain.f90
  cp "$source_root/examples/rotate.f90" .
  cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.28)
project(example LANGUAGES Fortran)
find_package(hipfort 0.4 REQUIRED COMPONENTS hip hipblas roctx ${MORE} OPTIONAL_COMPONENTS hipfft)
add_executable(plain plain.f90)
target_link_libraries(plain hipfort::hip hipfort::roctx)
add_executable(rotate rotate.f90)
target_link_libraries(rotate hipfort::hipblas)
END
  local cmake=$TRIPOD_ENV/bin/cmake
  with_modules "$cmake" -Werror=dev -B out -G Ninja -DCMAKE_MAKE_PROGRAM="$TRIPOD_ENV/bin/ninja" \
    -DCMAKE_Fortran_COMPILER=gfortran
  "$cmake" --build out
  expect_output 3 out/plain
  expect_output "The points are right." out/rotate
  expect_failure "but no rocblas" "$cmake" -B out -DMORE=rocblas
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
