// The probe of back ends that hipinfo makes.

#include "runtime/backends/backends.h"
#include "runtime/hip/private.h"

void __tripod_probe_backends(void (*report)(const char* name, size_t devices,
                                            const char* absence)) {
  for (const tripod::backend::Backend& backend : tripod::Backends()) {
    const auto devices = backend.open(tripod::StandIns());
    report(std::string(backend.name).c_str(), devices ? devices->size() : 0,
           devices ? nullptr : devices.error().message.c_str());
  }
}
