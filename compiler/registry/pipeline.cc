// Runs a list of passes on a module, as passes of LLVM's own manager.

#include "compiler/registry/pipeline.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassManager.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>
#include <filesystem>
#include <format>

#include "compiler/analysis/gpu_lanes.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/ir/llvm_passes.h"
#include "support/environment.h"
#include "support/file.h"

namespace tripod {
namespace {

constexpr char kDisabled[] = "TRIPOD_DISABLE_PASSES";

std::vector<std::string> NamesIn(const char* variable) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(Environment(variable), words, ", ");
  std::vector<std::string> names;
  for (const llvm::StringRef word : words) names.push_back(word.lower());
  return names;
}

bool Lists(const char* variable, std::string_view name) {
  return std::ranges::contains(NamesIn(variable), name);
}

bool IsOptional(const Pass& pass) {
  return pass.kind == Pass::kOptional || pass.kind == Pass::kChoice;
}

const Pass* Find(PassList passes, std::string_view name) {
  const auto found = std::ranges::find(passes, name, &Pass::name);
  return found == passes.end() ? nullptr : &*found;
}

// One write, so that the lines of several processes stay whole.
void Log(const std::string& line) {
  const std::string_view path = Environment("TRIPOD_PASS_LOG");
  if (path.empty()) return;
  std::error_code error;
  llvm::raw_fd_ostream file(path, error, llvm::sys::fs::OF_Append);
  if (error) {
    llvm::errs() << "tripod: cannot write " << path << ": " << error.message() << '\n';
  } else {
    file << line;
  }
}

}  // namespace

llvm::Module& detail::ModuleOf(Pipeline& pipeline) { return pipeline.module(); }

Result<bool> detail::ForEachFunction(Pipeline& pipeline,
                                     const std::function<Result<bool>(llvm::Function&)>& run) {
  bool any = false;
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(pipeline.module()))) {
    if (function->isDeclaration()) continue;
    const Result<bool> fired = run(*function);
    if (!fired) return Propagate(fired);
    any |= *fired;
  }
  return any;
}

struct Pipeline::Step : llvm::PassInfoMixin<Step> {
  llvm::PreservedAnalyses run(llvm::Module& /*module*/,
                              llvm::ModuleAnalysisManager& /*analyses*/) const {
    pipeline.RunOne(pass);
    return llvm::PreservedAnalyses::none();
  }

  Pipeline& pipeline;
  const Pass& pass;
};

Pipeline::Pipeline(PassList passes, Context& context, llvm::Module& module, std::string label)
    : passes_(passes), context_(context), module_(module), label_(std::move(label)) {}

Pipeline::~Pipeline() = default;

Status Pipeline::Run() {
  std::vector<llvm::StringRef> names;
  for (const Pass& pass : passes_) {
    if (pass.kind != Pass::kChoice && !IsOff(pass)) names.emplace_back(pass.name);
  }
  return Run(llvm::join(names, ",")).transform([&] {
    if (std::ranges::none_of(passes_, IsOptional)) return;
    std::string line = label_ + ":";
    for (const std::string_view name : fired_) line += std::format(" {}", name);
    Log(line + "\n");
  });
}

Status Pipeline::Run(std::string_view text) {
  // LLVM would prefer a pass of its own that has the same name.
  static constexpr llvm::StringRef kOurs = "tripod-";
  std::vector<std::string> names;
  for (const llvm::StringRef name : llvm::split(text, ','))
    names.push_back(((Find(passes_, name) ? kOurs : "") + name).str());
  RunPasses(module_, llvm::join(names, ","), machine(),
            [&](llvm::StringRef name, ModulePasses& manager) {
              const Pass* pass = name.consume_front(kOurs) ? Find(passes_, name) : nullptr;
              if (!pass || !pass->run) return false;
              manager.addPass(Step{.pipeline = *this, .pass = *pass});
              return true;
            });
  return status_;
}

void Pipeline::RunOne(const Pass& pass) {
  if (!status_) return;
  const Result<bool> fired = pass.run(*this);
  if (!fired) status_ = Propagate(fired);
  if (fired.value_or(true)) lanes_.clear();
  if (fired.value_or(false) && IsOptional(pass)) fired_.insert(pass.name);
  if (fired && IsDumping() &&
      (Lists("TRIPOD_DUMP_PASSES", pass.name) || Lists("TRIPOD_DUMP_PASSES", "all")))
    Dump(std::format("{:02}-{}.ll", &pass - passes_.data(), pass.name), Print());
}

bool Pipeline::IsOff(const Pass& pass) const {
  return pass.kind != Pass::kRequired &&
         (Lists(kDisabled, pass.name) || (IsOptional(pass) && Lists(kDisabled, "optional")));
}

bool Pipeline::Chooses(std::string_view name) {
  const Pass& choice = *Find(passes_, name);
  if (IsOff(choice)) return false;
  fired_.insert(choice.name);
  return true;
}

void Pipeline::Normalize(llvm::Function& function) {
  Forget(function);
  RunPasses(function, kNormalizeControlFlow);
}

LaneAnalysis& Pipeline::Lanes(llvm::Function& function) {
  std::unique_ptr<LaneAnalysis>& lanes = lanes_[&function];
  if (!lanes) lanes = std::make_unique<LaneAnalysis>(function, lane_model());
  return *lanes;
}

void Pipeline::Forget(const llvm::Function& function) { lanes_.erase(&function); }

LaneModel Pipeline::lane_model() const { return GpuLanes(); }

std::string Pipeline::Print() const {
  std::string text;
  const std::string notes = Describe();
  for (const llvm::StringRef line : llvm::split(notes, '\n')) text += "; " + line.str() + "\n";
  llvm::raw_string_ostream(text) << module_;
  return text;
}

void Pipeline::Dump(std::string_view ending, std::string_view bytes) const {
  const std::filesystem::path folder = Environment("TRIPOD_DUMP_DIR");
  std::error_code reported_below;
  std::filesystem::create_directories(folder, reported_below);
  std::string name = std::format("{}.{}", label_, ending);
  std::ranges::replace(name, ' ', '.');
  if (const Status written = WriteFile(folder / name, bytes); !written)
    llvm::errs() << "tripod: " << written.error().message << '\n';
}

bool IsDumping() { return !Environment("TRIPOD_DUMP_DIR").empty(); }

Status CheckDisabledPasses(std::initializer_list<PassList> lists) {
  for (const std::string& name : NamesIn(kDisabled)) {
    std::set<std::string_view> known = {"optional"};
    for (const PassList list : lists) {
      for (const Pass& pass : list) {
        if (pass.kind != Pass::kRequired) known.insert(pass.name);
      }
    }
    if (known.contains(name)) continue;
    return InvalidValue("{} names '{}', but the passes that can be left out are {}", kDisabled,
                        name, llvm::join(known, ", "));
  }
  return {};
}

}  // namespace tripod
