{
  global: TripodBuildOpenCl; TripodCompile; TripodHipcc; TripodLink; TripodLower; TripodSourceLine;
  local: *;
};
