// Machine code as text.

#include "tools/roc_obj/disassemble.h"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/TargetParser/TargetParser.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tripod::roc_obj {
namespace {

using Disassembler = std::unique_ptr<void, decltype(&LLVMDisasmDispose)>;

std::unexpected<Error> Damaged(llvm::Error error) {
  return Fail(Code::kInvalidImage, "its code is damaged: {}", llvm::toString(std::move(error)));
}

Result<Disassembler> DisassemblerFor(llvm::Triple::ArchType architecture, std::string_view id) {
  if (architecture == llvm::Triple::x86_64) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86Disassembler();
    return Disassembler(LLVMCreateDisasm("x86_64-linux-gnu", nullptr, 0, nullptr, nullptr),
                        LLVMDisasmDispose);
  }
  const std::string processor = llvm::StringRef(id).substr(id.rfind("gfx")).split(':').first.str();
  constexpr unsigned kFirstGeneration = 8;  // That LLVM can disassemble.
  if (architecture != llvm::Triple::amdgcn ||
      llvm::AMDGPU::getIsaVersion(processor).Major < kFirstGeneration)
    return Fail(Code::kNotSupported, "there is no disassembler for its processor");
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  return Disassembler(
      LLVMCreateDisasmCPU("amdgcn-amd-amdhsa", processor.c_str(), nullptr, 0, nullptr, nullptr),
      LLVMDisasmDispose);
}

// `step` is the size of the smallest instruction.
std::string Instructions(const Disassembler& disassembler, std::string code, uint64_t address,
                         size_t step) {
  std::string text;
  for (size_t at = 0; at < code.size();) {
    std::array<char, 512> line = {};
    const size_t size =
        LLVMDisasmInstruction(disassembler.get(), reinterpret_cast<uint8_t*>(&code[at]),
                              code.size() - at, address + at, line.data(), line.size());
    text +=
        std::format("{:<60} // {:012X}\n", size == 0 ? "\t<unknown>" : line.data(), address + at);
    at += std::max(size, step);
  }
  return text;
}

}  // namespace

Result<std::string> Disassemble(std::string_view elf, std::string_view id) {
  const auto aligned = llvm::MemoryBuffer::getMemBufferCopy(elf);
  auto file = llvm::object::ObjectFile::createELFObjectFile(*aligned);
  if (!file) return Damaged(file.takeError());
  const auto& object = llvm::cast<llvm::object::ELFObjectFileBase>(**file);
  const Result<Disassembler> disassembler = DisassemblerFor(object.getArch(), id);
  if (!disassembler) return Propagate(disassembler);
  std::string text;
  const bool stripped = object.symbols().empty();
  for (const llvm::object::ELFSymbolRef symbol :
       stripped ? object.getDynamicSymbolIterators() : object.symbols()) {
    if (symbol.getELFType() != llvm::ELF::STT_FUNC || symbol.getSize() == 0) continue;
    auto name = symbol.getName();
    if (!name) return Damaged(name.takeError());
    auto address = symbol.getAddress();
    if (!address) return Damaged(address.takeError());
    auto section = symbol.getSection();
    if (!section) return Damaged(section.takeError());
    if (*section == object.section_end()) continue;
    auto contents = (*section)->getContents();
    if (!contents) return Damaged(contents.takeError());
    const llvm::StringRef code =
        contents->substr(*address - (*section)->getAddress(), symbol.getSize());
    text += std::format("\n{:016x} <{}>:\n", *address, name->str());
    text += Instructions(*disassembler, code.str(), *address,
                         object.getArch() == llvm::Triple::amdgcn ? 4 : 1);
  }
  return text;
}

}  // namespace tripod::roc_obj
