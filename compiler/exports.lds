{
  global: TripodCompile; TripodHipcc; TripodLink; TripodLower;
  local: *;
};
