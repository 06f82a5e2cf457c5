{
  global: cblas_?gemm; cblas_?gemv;
  local: *;
};
