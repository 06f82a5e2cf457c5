{
  global: cblas_?gemm; cblas_?gemv; tripod_keep_buffer;
  local: *;
};
