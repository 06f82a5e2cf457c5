// The host's end of a GPU's printf.

#ifndef TRIPOD_RUNTIME_BACKENDS_PRINTER_H_
#define TRIPOD_RUNTIME_BACKENDS_PRINTER_H_

#include <atomic>
#include <mutex>

#include "device_lib/targets/print_channel.h"

namespace tripod::backend {

class Printer {
 public:
  // Starts a thread that prints what comes into `ring`, which is zeroed. Neither ever goes away.
  void Start(PrintRing& ring);

  // Prints all that has come so far. Returns whether there was anything.
  bool Drain();

  // Drops what was left half written by kernels that a fault has ended.
  void Abandon();

 private:
  std::atomic<PrintRing*> ring_ = nullptr;
  std::mutex mutex_;  // Held while printing.
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_BACKENDS_PRINTER_H_
