ROCTX_4.1 {
  global: roctx*;
  local: *;
};
