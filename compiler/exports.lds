{
  global: TripodHipcc; TripodLower;
  local: *;
};
