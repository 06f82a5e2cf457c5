// Work that no event or wait puts in order.

#include <chrono>
#include <thread>

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

// clang-format off
CASE(KernelsInTwoStreams) {
  const Stream first;
  const Stream second;
  Kernel<<<1, kCells, 0, first>>>(BODY { out[t] = t; }, cells);
  Kernel<<<1, kCells, 0, second>>>(BODY { out[t] *= 2; }, cells);  // KernelsInTwoStreams: what kernel * writes in another stream*of 512 bytes
}
CASE(LongAfterTheOtherHasEnded) {
  const Stream first;
  const Stream second;
  Kernel<<<1, kCells, 0, first>>>(BODY { out[t] = t; }, cells);
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  Ok(hipMemsetAsync(cells, 0, 4, second));  // LongAfterTheOtherHasEnded: a fill at * writes what kernel
}
CASE(UploadInAnotherStream) {
  const Memory pinned(Memory<>::kPinned);
  const Stream copies;
  const Stream kernels;
  Ok(hipMemcpyAsync(cells, pinned, 512, hipMemcpyHostToDevice, copies));  // UploadInAnotherStream: what a copy at * writes
  Kernel<<<1, kCells, 0, kernels>>>(BODY { out[t] += 1; }, cells);
}
CASE(NonBlockingAfterTheNullStream) {
  const Stream stream(hipStreamNonBlocking);
  Kernel<<<1, kCells>>>(BODY { out[t] = t; }, cells);
  Kernel<<<1, kCells, 0, stream>>>(BODY { out[t] += 1; }, cells);  // NonBlockingAfterTheNullStream: in another stream
}
CASE(EventRecordedTooEarly) {
  const Stream first;
  const Stream second;
  hipEvent_t event = nullptr;
  Ok(hipEventCreate(&event));
  Ok(hipEventRecord(event, first));
  Kernel<<<1, kCells, 0, first>>>(BODY { out[t] = t; }, cells);
  Ok(hipStreamWaitEvent(second, event, 0));
  Kernel<<<1, kCells, 0, second>>>(BODY { out[t] += 1; }, cells);  // EventRecordedTooEarly: in another stream
  Ok(hipEventDestroy(event));
}
CASE(HostReadsBeforeTheDownload) {
  const Memory pinned(Memory<>::kPinned);
  const Stream stream;
  Ok(hipMemcpyAsync(pinned, cells, 512, hipMemcpyDeviceToHost, stream));
  std::printf("%d\n", pinned[3]);  // HostReadsBeforeTheDownload: host code at * reads what a copy at * writes*offset 12
}
CASE(HostRefillsDuringTheUpload) {
  const Memory pinned(Memory<>::kPinned);
  const Stream stream;
  for (int batch = 0; batch < 2; ++batch) {
    pinned[0] = batch;  // HostRefillsDuringTheUpload: host code at * writes what a copy at * reads
    Ok(hipMemcpyAsync(cells, pinned, 512, hipMemcpyHostToDevice, stream));
  }
}
CASE(HostReadsManagedMemoryTooSoon) {
  const Memory managed(Memory<>::kManaged);
  Kernel<<<1, kCells>>>(BODY { out[t] = t; }, managed);
  std::printf("%d\n", managed[5]);  // HostReadsManagedMemoryTooSoon: host code at * reads what kernel * writes
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
