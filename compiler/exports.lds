{
  global: TripodBuildOpenCl; TripodCompile; TripodHipcc; TripodLink; TripodLower; TripodSourceLine; TripodSurvey;
  local: *;
};
