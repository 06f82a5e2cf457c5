// Kernels for plain clang, which reads the hidden arguments as AMD's device library does.

__attribute__((device)) int counter = 9;

extern "C" __attribute__((global)) void Native(char tag, void** out) {
  const auto* hidden = (void* const*)__builtin_amdgcn_implicitarg_ptr();
  for (int i = 10; i < 13; ++i) out[i + tag + counter] = hidden[i];
}
