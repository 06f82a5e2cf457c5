/* The exports of libamdhip64, in the version nodes that AMD's library gives them. */

hip_4.2 {
  global:
    __hipPopCallConfiguration;
    __hipPushCallConfiguration;
    __hipRegisterFatBinary;
    __hipRegisterFunction;
    __hipRegisterManagedVar;
    __hipRegisterVar;
    __hipUnregisterFatBinary;
    hipDeviceGet;
    hipDeviceGetAttribute;
    hipDeviceGetName;
    hipDeviceReset;
    hipDeviceSynchronize;
    hipDeviceTotalMem;
    hipDriverGetVersion;
    hipEventCreate;
    hipEventCreateWithFlags;
    hipEventDestroy;
    hipEventElapsedTime;
    hipEventQuery;
    hipEventRecord;
    hipEventSynchronize;
    hipFree;
    hipFreeHost;
    hipFuncGetAttributes;
    hipFuncSetAttribute;
    hipGetDevice;
    hipGetDeviceCount;
    hipGetErrorName;
    hipGetErrorString;
    hipGetLastError;
    hipGetSymbolAddress;
    hipGetSymbolSize;
    hipHostAlloc;
    hipHostFree;
    hipHostGetDevicePointer;
    hipHostMalloc;
    hipInit;
    hipLaunchCooperativeKernel;
    hipLaunchKernel;
    hipOccupancyMaxActiveBlocksPerMultiprocessor;
    hipMalloc;
    hipMallocHost;
    hipMallocManaged;
    hipMallocPitch;
    hipMemGetInfo;
    hipMemcpy;
    hipMemcpy2D;
    hipMemcpy2DAsync;
    hipMemcpyAsync;
    hipMemcpyDtoD;
    hipMemcpyDtoH;
    hipMemcpyFromSymbol;
    hipMemcpyFromSymbolAsync;
    hipMemcpyHtoD;
    hipMemcpyToSymbol;
    hipMemcpyToSymbolAsync;
    hipMemcpyWithStream;
    hipMemset;
    hipMemsetAsync;
    hipMemsetD16;
    hipMemsetD32;
    hipMemsetD8;
    hipPeekAtLastError;
    hipPointerGetAttributes;
    hipRuntimeGetVersion;
    hipSetDevice;
    hipStreamAddCallback;
    hipStreamCreate;
    hipStreamCreateWithFlags;
    hipStreamDestroy;
    hipStreamGetFlags;
    hipStreamQuery;
    hipStreamSynchronize;
    hipStreamWaitEvent;
  local:
    *;
};

hip_5.3 {
  global:
    hipLaunchHostFunc;
} hip_4.2;

hip_6.0 {
  global:
    hipExtGetLastError;
    hipGetDevicePropertiesR0600;
} hip_5.3;
