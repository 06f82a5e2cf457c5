// Refuses a `long double` that would pass between the host and a device.

#ifndef TRIPOD_COMPILER_FRONTEND_REFUSE_LONG_DOUBLE_H_
#define TRIPOD_COMPILER_FRONTEND_REFUSE_LONG_DOUBLE_H_

namespace tripod {

// It has 16 bytes on the host and is a double in device code, so it would arrive as garbage, and so
// would what follows it in a structure. From now on, each compilation for a device in this process
// gives an error for a kernel's parameter or a device variable that holds one or points to one.
void RefuseLongDouble();

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_REFUSE_LONG_DOUBLE_H_
