// Runs a list of passes on a module, as passes of LLVM's own manager.
//
// TRIPOD_DISABLE_PASSES  names of passes to leave out, with commas; `optional` is all that may be.
// TRIPOD_DUMP_PASSES     names of passes, or `all`, after which the IR goes to TRIPOD_DUMP_DIR.
// TRIPOD_PASS_LOG        a file that gets a line for each module, with the optional passes that
// fired.

#ifndef TRIPOD_COMPILER_REGISTRY_PIPELINE_H_
#define TRIPOD_COMPILER_REGISTRY_PIPELINE_H_

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "compiler/ir/context.h"
#include "compiler/ir/forward.h"
#include "compiler/registry/pass.h"

namespace tripod {

class LaneAnalysis;
struct LaneModel;

// A subclass holds what its passes hand on to each other.
class Pipeline {
 public:
  // `label` names the module in dumps and in the log.
  Pipeline(PassList passes, Context& context, llvm::Module& module, std::string label);
  Pipeline(const Pipeline&) = delete;
  virtual ~Pipeline();

  [[nodiscard]] PassList passes() const { return passes_; }
  [[nodiscard]] Context& context() const { return context_; }
  [[nodiscard]] llvm::Module& module() const { return module_; }
  [[nodiscard]] virtual llvm::TargetMachine* machine() const { return nullptr; }

  // Runs every pass in order, up to the first that fails.
  Status Run();
  // Runs those that `text` names, as for `opt -passes`. It may name LLVM's passes too.
  Status Run(std::string_view text);

  // Whether the choice of this name is on. Ask only where it would be made, since that counts as
  // firing.
  bool Chooses(std::string_view name);

  // Gives `function` the form that Lanes needs.
  void Normalize(llvm::Function& function);
  // The result lasts until Normalize, or until a pass has fired on `function`. So a pass that
  // changes a function and does not fire calls Normalize last.
  LaneAnalysis& Lanes(llvm::Function& function);
  void Forget(const llvm::Function& function);

  // The module, after a comment with what the passes have settled.
  [[nodiscard]] std::string Print() const;
  // Writes a file to TRIPOD_DUMP_DIR, which IsDumping has found set.
  void Dump(std::string_view ending, std::string_view bytes) const;

 protected:
  [[nodiscard]] virtual LaneModel lane_model() const;
  [[nodiscard]] virtual std::string Describe() const { return ""; }

 private:
  struct Step;

  void RunOne(const Pass& pass);
  [[nodiscard]] bool IsOff(const Pass& pass) const;

  PassList passes_;
  Context& context_;
  llvm::Module& module_;
  std::string label_;
  Status status_;
  std::set<std::string_view> fired_;
  std::map<const llvm::Function*, std::unique_ptr<LaneAnalysis>> lanes_;
};

bool IsDumping();

// Fails if TRIPOD_DISABLE_PASSES names a pass that none of `lists` has, or a required one.
Status CheckDisabledPasses(std::initializer_list<PassList> lists);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_REGISTRY_PIPELINE_H_
