// hiprtc's version, and the names of its results.

#include <hip/hiprtc.h>

// AMD's library has reported 9.0 in every release of HIP.
hiprtcResult hiprtcVersion(int* major, int* minor) {
  if (!major || !minor) return HIPRTC_ERROR_INVALID_INPUT;
  *major = 9;
  *minor = 0;
  return HIPRTC_SUCCESS;
}

const char* hiprtcGetErrorString(hiprtcResult result) { return __tripod_rtc_result_name(result); }
