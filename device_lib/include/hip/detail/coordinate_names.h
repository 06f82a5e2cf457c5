// HIP's own names for the coordinates, on every platform.

#ifndef TRIPOD_HIP_DETAIL_COORDINATE_NAMES_H_
#define TRIPOD_HIP_DETAIL_COORDINATE_NAMES_H_

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

#endif  // TRIPOD_HIP_DETAIL_COORDINATE_NAMES_H_
