// The fast intrinsics that follow from those that every GPU has in hardware.

extern "C" {

float __tripod_fast_sinf(float x);
float __tripod_fast_cosf(float x);
float __tripod_fast_exp2f(float x);
float __tripod_fast_log2f(float x);
float __tripod_fast_dividef(float x, float y);

float __tripod_fast_expf(float x) { return __tripod_fast_exp2f(x * 1.442695040888963407F); }
float __tripod_fast_exp10f(float x) { return __tripod_fast_exp2f(x * 3.321928094887362348F); }
float __tripod_fast_logf(float x) { return __tripod_fast_log2f(x) * 0.693147180559945309F; }
float __tripod_fast_log10f(float x) { return __tripod_fast_log2f(x) * 0.301029995663981195F; }
float __tripod_fast_powf(float x, float y) {
  return __tripod_fast_exp2f(y * __tripod_fast_log2f(x));
}
float __tripod_fast_tanf(float x) {
  return __tripod_fast_dividef(__tripod_fast_sinf(x), __tripod_fast_cosf(x));
}

}  // extern "C"
