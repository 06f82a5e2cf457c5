// Links device code at run time.

#ifndef TRIPOD_COMPILER_RTC_LINK_H_
#define TRIPOD_COMPILER_RTC_LINK_H_

#include "formats/messages.h"

namespace tripod::rtc {

// Each file is LLVM's bitcode or text, or a bundle, object or archive that holds bitcode. Gives a
// bundle with a portable image.
Reply Link(const Request& request);

}  // namespace tripod::rtc

#endif  // TRIPOD_COMPILER_RTC_LINK_H_
