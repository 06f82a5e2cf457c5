! Marks and ranges in a trace. A message ends with c_null_char.
module hipfort_roctx
  use iso_c_binding, only: c_char, c_int, c_size_t
  implicit none
  private :: c_char, c_int, c_size_t

  interface
    subroutine roctxMark(message) bind(c, name="roctxMarkA")
      import
      character(kind=c_char), intent(in) :: message(*)
    end subroutine

    function roctxRangePush(message) result(level) bind(c, name="roctxRangePushA")
      import
      character(kind=c_char), intent(in) :: message(*)
      integer(c_int) :: level
    end function

    function roctxRangePop() result(level) bind(c, name="roctxRangePop")
      import
      integer(c_int) :: level
    end function

    function roctxRangeStart(message) result(range_id) bind(c, name="roctxRangeStartA")
      import
      character(kind=c_char), intent(in) :: message(*)
      integer(c_size_t) :: range_id
    end function

    subroutine roctxRangeStop(range_id) bind(c, name="roctxRangeStop")
      import
      integer(c_size_t), value :: range_id
    end subroutine
  end interface

end module
