// C++ overloads of the host API that take typed pointers and symbols, for both platforms.

#ifndef TRIPOD_HIP_DETAIL_API_TEMPLATES_H_
#define TRIPOD_HIP_DETAIL_API_TEMPLATES_H_

#if defined(__cplusplus) && !defined(__HIP_DISABLE_CPP_FUNCTIONS__)

template <typename __T>
inline hipError_t hipMalloc(__T** pointer, size_t bytes) {
  return hipMalloc((void**)pointer, bytes);
}

template <typename __T>
inline hipError_t hipMallocPitch(__T** pointer, size_t* pitch, size_t width, size_t height) {
  return hipMallocPitch((void**)pointer, pitch, width, height);
}

template <typename __T>
inline hipError_t hipMallocManaged(__T** pointer, size_t bytes,
                                   unsigned flags = hipMemAttachGlobal) {
  return hipMallocManaged((void**)pointer, bytes, flags);
}

template <typename __T>
inline hipError_t hipHostMalloc(__T** pointer, size_t bytes,
                                unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc((void**)pointer, bytes, flags);
}

template <typename __T>
inline hipError_t hipHostAlloc(__T** pointer, size_t bytes, unsigned flags = hipHostAllocDefault) {
  return hipHostMalloc((void**)pointer, bytes, flags);
}

template <typename __T>
inline hipError_t hipGetSymbolAddress(void** pointer, const __T& symbol) {
  return hipGetSymbolAddress(pointer, (const void*)&symbol);
}

template <typename __T>
inline hipError_t hipGetSymbolSize(size_t* bytes, const __T& symbol) {
  return hipGetSymbolSize(bytes, (const void*)&symbol);
}

template <typename __T>
inline hipError_t hipMemcpyToSymbol(const __T& symbol, const void* source, size_t bytes,
                                    size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol((const void*)&symbol, source, bytes, offset, kind);
}

template <typename __T>
inline hipError_t hipMemcpyFromSymbol(void* destination, const __T& symbol, size_t bytes,
                                      size_t offset = 0,
                                      hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(destination, (const void*)&symbol, bytes, offset, kind);
}

template <typename __T>
inline hipError_t hipMemcpyToSymbolAsync(const __T& symbol, const void* source, size_t bytes,
                                         size_t offset, hipMemcpyKind kind,
                                         hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync((const void*)&symbol, source, bytes, offset, kind, stream);
}

template <typename __T>
inline hipError_t hipMemcpyFromSymbolAsync(void* destination, const __T& symbol, size_t bytes,
                                           size_t offset, hipMemcpyKind kind,
                                           hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(destination, (const void*)&symbol, bytes, offset, kind, stream);
}

#endif  // __cplusplus

#endif  // TRIPOD_HIP_DETAIL_API_TEMPLATES_H_
