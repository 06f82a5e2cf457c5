{
  global: hipblas*;
  local: *;
};
