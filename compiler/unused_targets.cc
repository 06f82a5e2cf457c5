// lld registers every code generator that LLVM has, for link-time optimisation. These definitions
// keep those that Tripod never uses out of the library.

#define TRIPOD_OMIT(target)                    \
  void LLVMInitialize##target##TargetInfo() {} \
  void LLVMInitialize##target##Target() {}     \
  void LLVMInitialize##target##TargetMC() {}   \
  void LLVMInitialize##target##AsmPrinter() {} \
  void LLVMInitialize##target##AsmParser() {}

extern "C" {
TRIPOD_OMIT(AArch64)
TRIPOD_OMIT(ARM)
TRIPOD_OMIT(AVR)
TRIPOD_OMIT(BPF)
TRIPOD_OMIT(Hexagon)
TRIPOD_OMIT(Lanai)
TRIPOD_OMIT(LoongArch)
TRIPOD_OMIT(MSP430)
TRIPOD_OMIT(Mips)
TRIPOD_OMIT(PowerPC)
TRIPOD_OMIT(RISCV)
TRIPOD_OMIT(SPIRV)
TRIPOD_OMIT(Sparc)
TRIPOD_OMIT(SystemZ)
TRIPOD_OMIT(VE)
TRIPOD_OMIT(WebAssembly)
TRIPOD_OMIT(XCore)
}
