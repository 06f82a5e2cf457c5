// The types for devices and contexts. HIP fixes their names, values and layouts.

#ifndef TRIPOD_HIP_DETAIL_TYPES_DEVICE_H_
#define TRIPOD_HIP_DETAIL_TYPES_DEVICE_H_

enum {
  HIP_SUCCESS,
  HIP_ERROR_INVALID_VALUE,
  HIP_ERROR_NOT_INITIALIZED,
  HIP_ERROR_LAUNCH_OUT_OF_RESOURCES
};

typedef enum hipDriverProcAddressQueryResult {
  HIP_GET_PROC_ADDRESS_SUCCESS,
  HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND,
  HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
} hipDriverProcAddressQueryResult;

typedef enum hipFlushGPUDirectRDMAWritesOptions {
  hipFlushGPUDirectRDMAWritesOptionHost = 1 << 0,
  hipFlushGPUDirectRDMAWritesOptionMemOps = 1 << 1
} hipFlushGPUDirectRDMAWritesOptions;

typedef enum hipGPUDirectRDMAWritesOrdering {
  hipGPUDirectRDMAWritesOrderingNone,
  hipGPUDirectRDMAWritesOrderingOwner = 100,
  hipGPUDirectRDMAWritesOrderingAllDevices = 200
} hipGPUDirectRDMAWritesOrdering;

typedef struct ihipCtx_t* hipCtx_t;
typedef int hipDevice_t;

typedef enum hipDeviceP2PAttr {
  hipDevP2PAttrPerformanceRank,
  hipDevP2PAttrAccessSupported,
  hipDevP2PAttrNativeAtomicSupported,
  hipDevP2PAttrHipArrayAccessSupported
} hipDeviceP2PAttr;

typedef enum hipDriverEntryPointQueryResult {
  hipDriverEntryPointSuccess,
  hipDriverEntryPointSymbolNotFound,
  hipDriverEntryPointVersionNotSufficent
} hipDriverEntryPointQueryResult;

typedef enum hipLimit_t {
  hipLimitStackSize,
  hipLimitPrintfFifoSize,
  hipLimitMallocHeapSize,
  hipExtLimitScratchMin = 0x1000,
  hipExtLimitScratchMax,
  hipExtLimitScratchCurrent,
  hipLimitRange
} hipLimit_t;

#endif  // TRIPOD_HIP_DETAIL_TYPES_DEVICE_H_
