! Rotates 1,000 points by a quarter turn with hipBLAS, and checks them.
!
!   hipfc rotate.f90 -o rotate && ./rotate
program rotate
  use hipfort
  use hipfort_check
  use hipfort_hipblas
  implicit none

  integer, parameter :: n = 1000
  real(c_float) :: x(n), y(n), turned(n)
  real(c_float), pointer :: device_x(:), device_y(:)
  real(c_float), target :: c = 0, s = 1
  type(c_ptr) :: handle
  integer :: i

  x = [(i, i = 1, n)]
  y = -2 * x
  call hipCheck(hipMalloc(device_x, source=x))
  call hipCheck(hipMalloc(device_y, source=y))

  call hipblasCheck(hipblasCreate(handle))
  call hipblasCheck(hipblasSrot(handle, n, device_x, 1, device_y, 1, c_loc(c), c_loc(s)))
  call hipblasCheck(hipblasDestroy(handle))

  call hipCheck(hipMemcpy(turned, device_x, hipMemcpyDeviceToHost))
  if (maxval(abs(turned - y)) > 0) error stop "wrong x"
  call hipCheck(hipMemcpy(turned, device_y, hipMemcpyDeviceToHost))
  if (maxval(abs(turned + x)) > 0) error stop "wrong y"
  call hipCheck(hipFree(device_x))
  call hipCheck(hipFree(device_y))
  print "(a)", "The points are right."
end program
