// The shipped OpenBLAS starts no threads: the runtime's own workers call it, each on a piece. The
// linker sends its question about OPENBLAS_NUM_THREADS here.

extern "C" int __wrap_openblas_num_threads_env() { return 1; }
