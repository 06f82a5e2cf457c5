! Ends the program, with the status's name, if a call has failed.
module hipfort_check
  use iso_c_binding
  use hipfort_enums
  use hipfort_hipblas_enums
  implicit none
  private :: fail

contains

  subroutine hipCheck(status)
    use hipfort, only: hipGetErrorName
    integer(c_int), intent(in) :: status
    character(kind=c_char), pointer :: name(:)
    integer :: length
    if (status == hipSuccess) return
    call c_f_pointer(hipGetErrorName(status), name, [huge(length)])
    length = 0
    do while (name(length + 1) /= c_null_char)
      length = length + 1
    end do
    call fail("HIP ERROR: " // transfer(name(:length), repeat(" ", length)), status)
  end subroutine

  ! The number alone, so that a program without hipBLAS need not link it.
  subroutine hipblasCheck(status)
    integer(c_int), intent(in) :: status
    if (status /= HIPBLAS_STATUS_SUCCESS) call fail("HIPBLAS ERROR: hipblasStatus_t", status)
  end subroutine

  subroutine fail(message, status)
    use iso_fortran_env, only: error_unit
    character(*), intent(in) :: message
    integer(c_int), intent(in) :: status
    write (error_unit, "(a, ' (', i0, ')')") message, status
    stop 1
  end subroutine

end module
