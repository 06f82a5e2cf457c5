// The benchmarks' kernels in OpenCL C. kernels.h has the same ones, line for line, in HIP.

kernel void Empty() {}

kernel void Triad(global float* a, global const float* b, global const float* c, float scale,
                  int n) {
  const int i = get_global_id(0);
  if (i < n) a[i] = b[i] + scale * c[i];
}

kernel void Dot(global float* sums, global const float* a, global const float* b) {
  local float partial[256];
  const unsigned t = get_local_id(0);
  const unsigned i = get_global_id(0);
  partial[t] = a[i] * b[i];
  for (unsigned step = get_local_size(0) / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (t < step) partial[t] += partial[t + step];
  }
  if (t == 0) sums[get_group_id(0)] = partial[0];
}

kernel void Histogram(global float* counts, global const float* values) {
  local unsigned bins[256];
  const unsigned t = get_local_id(0);
  bins[t] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned k = 0; k < 64; ++k)
    atomic_add(&bins[(int)(values[(get_group_id(0) * 64 + k) * 256 + t] * 256)], 1U);
  barrier(CLK_LOCAL_MEM_FENCE);
  counts[get_group_id(0) * 256 + t] = bins[t];
}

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

kernel void MatrixProduct(global float* c, global const float* a, global const float* b, int n) {
  local float tile_a[16][16];
  local float tile_b[16][16];
  const int tx = get_local_id(0);
  const int ty = get_local_id(1);
  const int column = get_group_id(0) * 16 + tx;
  const int row = get_group_id(1) * 16 + ty;
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    tile_a[ty][tx] = a[row * n + start + tx];
    tile_b[ty][tx] = b[(start + ty) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; ++k) sum += tile_a[ty][k] * tile_b[k][tx];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
