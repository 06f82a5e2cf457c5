// Kernels that arithmetic limits, in OpenCL C. arithmetic.h has the same ones, line for line, in
// HIP.

kernel void NBody(global float4* pulls, global const float4* bodies, int n) {
  const unsigned i = get_global_id(0);
  const float4 self = bodies[i];
  float x = 0;
  float y = 0;
  float z = 0;
  for (int j = 0; j < n; ++j) {
    const float4 other = bodies[j];
    const float dx = other.x - self.x;
    const float dy = other.y - self.y;
    const float dz = other.z - self.z;
    const float inverse = 1.0F / sqrt(dx * dx + dy * dy + dz * dz + 0.01F);
    const float strength = other.w * inverse * inverse * inverse;
    x += dx * strength;
    y += dy * strength;
    z += dz * strength;
  }
  pulls[i] = (float4)(x, y, z, 0);
}

kernel void Options(global float* prices, global const float* spots, global const float* terms) {
  const unsigned i = get_global_id(0);
  const float spot = 0.5F + spots[i];
  const float term = 0.25F + terms[i];
  const float spread = 0.3F * sqrt(term);
  const float d = (log(spot) + 0.065F * term) / spread;
  prices[i] =
      0.5F * (spot * erfc(-0.7071F * d) - exp(-0.02F * term) * erfc(0.7071F * (spread - d)));
}

kernel void Waves(global double* heights, global const double* places, int n) {
  const unsigned i = get_global_id(0);
  const double x = places[i];
  double sum = 0;
  for (int k = 1; k <= n; ++k) sum += exp(-0.1 * k * x) * sin(k * x);
  heights[i] = sum;
}

kernel void Mandelbrot(global int* steps, int n) {
  const int column = get_global_id(0);
  const int row = get_global_id(1);
  const float real = 2.0F * column / n - 1.5F;
  const float imaginary = 2.0F * row / n - 1;
  float x = 0;
  float y = 0;
  int step = 0;
  for (; step < 256 && fma(x, x, y * y) < 4; ++step) {
    const float next = fma(x, x, fma(-y, y, real));
    y = fma(2 * x, y, imaginary);
    x = next;
  }
  steps[row * n + column] = step;
}

kernel void Walks(global int* steps, int bound) {
  const unsigned i = get_global_id(0);
  unsigned state = i * 2654435761U + 1;
  int place = 0;
  int step = 0;
  for (; place > -bound && place < bound; ++step) {
    state = state * 1664525U + 1013904223U;
    if (state >> 31 != 0) {
      place += 1;
    } else {
      place -= state >> 16 & 3;
    }
  }
  steps[i] = step;
}
