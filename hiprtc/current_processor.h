// The processor that hiprtc compiles for if a source asks and the options name none.

#ifndef TRIPOD_HIPRTC_CURRENT_PROCESSOR_H_
#define TRIPOD_HIPRTC_CURRENT_PROCESSOR_H_

#include <string>

namespace tripod::rtc {

// That of the thread's current device, or a stand-in if there is no device.
std::string CurrentProcessor();

}  // namespace tripod::rtc

#endif  // TRIPOD_HIPRTC_CURRENT_PROCESSOR_H_
