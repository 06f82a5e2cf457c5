{
  global: TripodBuildOpenCl; TripodCompile; TripodHipcc; TripodLink; TripodLower;
  local: *;
};
