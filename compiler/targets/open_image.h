// A portable image that is read once, however many of its units are lowered.

#ifndef TRIPOD_COMPILER_TARGETS_OPEN_IMAGE_H_
#define TRIPOD_COMPILER_TARGETS_OPEN_IMAGE_H_

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/ir/context.h"
#include "formats/unit.h"

namespace tripod {

class OpenImage {
 public:
  explicit OpenImage(std::string_view bitcode);
  OpenImage(const OpenImage&) = delete;
  ~OpenImage();

  // The bitcode of a module with just what `unit` needs. Any thread may call.
  Result<std::string> Cut(const Unit& unit);

 private:
  Status Read();
  [[nodiscard]] std::vector<llvm::GlobalObject*> RootsOf(const Unit& unit);

  const std::string bitcode_;
  std::mutex mutex_;  // Guards the rest.
  Status health_;
  Context context_;
  std::unique_ptr<llvm::Module> module_;  // Lazily loaded.
  std::map<int, std::vector<llvm::GlobalObject*>> groups_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TARGETS_OPEN_IMAGE_H_
