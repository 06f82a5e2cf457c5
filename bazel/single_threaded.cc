// nvcc compiles against the machine's C library, whose headers may name this hint of glibc 2.32.
// The environment's library, which programs are linked against, is older. False is always safe.

extern "C" {
[[gnu::visibility("hidden")]] char __libc_single_threaded = 0;
}
