{
  global: hiprtc*;
  local: *;
};
