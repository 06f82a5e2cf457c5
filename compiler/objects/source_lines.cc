// Finds host code's source lines in its debug information.

#include "compiler/objects/source_lines.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ObjectFile.h>

#include <format>

namespace tripod {

std::string SourceLineOf(const std::string& binary, uint64_t address) {
  const auto object = llvm::expectedToOptional(llvm::object::ObjectFile::createObjectFile(binary));
  if (!object) return "";
  const llvm::DIInliningInfo frames =
      llvm::DWARFContext::create(*object->getBinary())
          ->getInliningInfoForAddress(
              {.Address = address},
              {llvm::DILineInfoSpecifier::FileLineInfoKind::RelativeFilePath});
  for (uint32_t i = 0; i < frames.getNumberOfFrames(); ++i) {
    const llvm::DILineInfo& frame = frames.getFrame(i);
    if (frame.Line != 0 && !frame.FileName.contains("include/hip/") &&
        !frame.FileName.starts_with("/usr/")) {
      return std::format("{}:{}", frame.FileName, frame.Line);
    }
  }
  return "";
}

}  // namespace tripod
