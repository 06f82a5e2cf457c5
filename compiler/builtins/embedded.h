// The C interface of libhiprtc-builtins.so.7. It is private to one build of Tripod.

#ifndef TRIPOD_COMPILER_BUILTINS_EMBEDDED_H_
#define TRIPOD_COMPILER_BUILTINS_EMBEDDED_H_

// An offload bundle whose entries are files.
extern "C" const unsigned char* TripodBuiltins();

#endif  // TRIPOD_COMPILER_BUILTINS_EMBEDDED_H_
