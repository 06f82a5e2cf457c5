// Kernels that memory limits, in OpenCL C. memory.h has the same ones, line for line, in HIP.

kernel void Empty() {}

kernel void Triad(global float* a, global const float* b, global const float* c, float scale,
                  int n) {
  const int i = get_global_id(0);
  if (i < n) a[i] = b[i] + scale * c[i];
}

kernel void Grayscale(global uchar* gray, global const uchar4* colors, int n) {
  const int i = get_global_id(0);
  if (i >= n) return;
  const uchar4 color = colors[i];
  gray[i] = (77 * color.x + 150 * color.y + 29 * color.z) >> 8;
}

kernel void Heat(global float* next, global const float* now, int n) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  const int i = y * n + x;
  float value = now[i];
  if (x > 0 && x < n - 1 && y > 0 && y < n - 1)
    value += 0.1F * (now[i - 1] + now[i + 1] + now[i - n] + now[i + n] - 4 * value);
  next[i] = value;
}

kernel void Laplacian(global double* out, global const double* in, int n) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  if (x == 0 || x == n - 1 || y == 0 || y == n - 1) return;
  for (int z = 1; z < n - 1; ++z) {
    const int i = (z * n + y) * n + x;
    out[i] =
        in[i - 1] + in[i + 1] + in[i - n] + in[i + n] + in[i - n * n] + in[i + n * n] - 6 * in[i];
  }
}

kernel void Convolution(global float* out, global const float* in, global const float* weights,
                        int n) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  float sum = 0;
  for (int dy = 0; dy < 7; ++dy) {
    const int row = min(max(y + dy - 3, 0), n - 1);
    for (int dx = 0; dx < 7; ++dx)
      sum += weights[dy * 7 + dx] * in[row * n + min(max(x + dx - 3, 0), n - 1)];
  }
  out[y * n + x] = sum;
}

kernel void Transpose(global float* out, global const float* in, int n) {
  local float tile[32][33];
  const int tx = get_local_id(0);
  const int ty = get_local_id(1);
  const int left = get_group_id(0) * 32;
  const int top = get_group_id(1) * 32;
  for (int j = 0; j < 32; j += 8) tile[ty + j][tx] = in[(top + ty + j) * n + left + tx];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int j = 0; j < 32; j += 8) out[(left + ty + j) * n + top + tx] = tile[tx][ty + j];
}

kernel void SparseProduct(global float* y, global const int* starts, global const int* columns,
                          global const float* values, global const float* x) {
  const unsigned row = get_global_id(0);
  const int end = starts[row + 1];
  float sum = 0;
  for (int k = starts[row]; k < end; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}

kernel void Search(global int* ranks, global const float* keys, global const float* sorted, int n) {
  const unsigned i = get_global_id(0);
  const float key = keys[i];
  int low = 0;
  int high = n;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (sorted[middle] < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  ranks[i] = low;
}
