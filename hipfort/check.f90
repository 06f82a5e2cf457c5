! Ends the program, with the status's name, if a call has failed.
module hipfort_check
  use iso_c_binding
  use hipfort_enums
  use hipfort_hipblas_enums
  implicit none
  private :: fail

contains

  subroutine hipCheck(hipError_t)
    use hipfort, only: hipGetErrorName
    integer(c_int), intent(in) :: hipError_t
    character(kind=c_char), pointer :: name(:)
    integer :: length
    if (hipError_t == hipSuccess) return
    call c_f_pointer(hipGetErrorName(hipError_t), name, [huge(length)])
    length = 0
    do while (name(length + 1) /= c_null_char)
      length = length + 1
    end do
    call fail("HIP ERROR: " // transfer(name(:length), repeat(" ", length)), hipError_t)
  end subroutine

  ! The number alone, so that a program without hipBLAS need not link it.
  subroutine hipblasCheck(hipblasError_t)
    integer(c_int), intent(in) :: hipblasError_t
    if (hipblasError_t /= HIPBLAS_STATUS_SUCCESS) call fail("HIPBLAS ERROR: hipblasStatus_t", hipblasError_t)
  end subroutine

  subroutine fail(message, status)
    use iso_fortran_env, only: error_unit
    character(*), intent(in) :: message
    integer(c_int), intent(in) :: status
    write (error_unit, "(a, ' (', i0, ')')") message, status
    stop 1
  end subroutine

end module
