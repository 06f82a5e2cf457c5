// Brings a reduction's results to where the pointer mode says.

#ifndef TRIPOD_HIPBLAS_RESULTS_H_
#define TRIPOD_HIPBLAS_RESULTS_H_

#include <cstddef>
#include <functional>

#include "hipblas/handle.h"

namespace tripod::blas {

// `compute` gets a place that the device can write. In the host's mode this waits for it, unless
// the stream is being captured, and then each launch of the graph delivers the results.
hipError_t Deliver(const Handle& handle, void* results, size_t bytes,
                   const std::function<hipError_t(void*)>& compute);

hipError_t DeliverZeros(const Handle& handle, void* results, size_t bytes);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_RESULTS_H_
