// Kernels whose threads work together, in OpenCL C. cooperation.h has the same ones, line for line,
// in HIP.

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

kernel void Normalize(global float* out, global const float* in, int n) {
  local float partial[256];
  const int t = get_local_id(0);
  const int row = get_group_id(0) * n;
  float sum = 0;
  for (int i = t; i < n; i += 256) sum += in[row + i] * in[row + i];
  for (int step = get_max_sub_group_size() / 2; step > 0; step /= 2)
    sum += sub_group_shuffle_xor(sum, step);
  if (get_sub_group_local_id() == 0) partial[get_sub_group_id()] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  sum = 0;
  for (int warp = 0; warp < get_num_sub_groups(); ++warp) sum += partial[warp];
  const float scale = 1.0F / sqrt(sum);
  for (int i = t; i < n; i += 256) out[row + i] = in[row + i] * scale;
}

kernel void Scan(global int* out, global const int* in) {
  local int sums[256];
  const unsigned t = get_local_id(0);
  const unsigned i = get_global_id(0);
  sums[t] = in[i];
  for (unsigned step = 1; step < 256; step *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    const int before = t >= step ? sums[t - step] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[t] += before;
  }
  out[i] = sums[t];
}

kernel void Sort(global float* out, global const float* in) {
  local float keys[512];
  const unsigned t = get_local_id(0);
  const unsigned i = get_group_id(0) * 512 + t;
  keys[t] = in[i];
  keys[t + 256] = in[i + 256];
  for (unsigned size = 2; size <= 512; size *= 2) {
    for (unsigned step = size / 2; step > 0; step /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      const unsigned low = 2 * t - (t & (step - 1));
      const float a = keys[low];
      const float b = keys[low + step];
      if ((a > b) == ((low & size) == 0)) {
        keys[low] = b;
        keys[low + step] = a;
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = keys[t];
  out[i + 256] = keys[t + 256];
}

kernel void Histogram(global float* counts, global const float* values) {
  local unsigned bins[256];
  const unsigned t = get_local_id(0);
  const unsigned group = get_group_id(0);
  bins[t] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned k = 0; k < 64; ++k)
    atomic_add(&bins[(int)(values[(group * 64 + k) * 256 + t] * 256)], 1U);
  barrier(CLK_LOCAL_MEM_FENCE);
  counts[group * 256 + t] = bins[t];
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

kernel void BlockedProduct(global float* c, global const float* a, global const float* b, int n) {
  local float tile_a[64][16];
  local float tile_b[16][64];
  const int tx = get_local_id(0);
  const int ty = get_local_id(1);
  const int column = get_group_id(0) * 64 + tx;
  const int row = get_group_id(1) * 64 + ty;
  float sums[4][4] = {0};
  for (int start = 0; start < n; start += 16) {
    for (int i = 0; i < 64; i += 16) {
      tile_a[ty + i][tx] = a[(row + i) * n + start + tx];
      tile_b[ty][tx + i] = b[(start + ty) * n + column + i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; ++k) {
      for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) sums[i][j] += tile_a[ty + 16 * i][k] * tile_b[k][tx + 16 * j];
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) c[(row + 16 * i) * n + column + 16 * j] = sums[i][j];
  }
}
