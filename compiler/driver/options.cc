// hipcc's command line, read with clang's own table of options.

#include "compiler/driver/options.h"

#include <clang/Driver/Options.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/Path.h>

#include <algorithm>
#include <filesystem>

#include "compiler/driver/arguments.h"
#include "compiler/driver/local_gpus.h"
#include "compiler/frontend/math_tier.h"
#include "compiler/ir/conventions.h"
#include "formats/amd_target.h"
#include "formats/unit.h"

namespace tripod {
namespace {

namespace id = clang::driver::options;

class Parser {
 public:
  explicit Parser(Program program) : program_(program) {}

  Result<HipccOptions> Parse(const llvm::opt::InputArgList& list) {
    for (const llvm::opt::Arg* argument : list) {
      if (const Status taken = Take(*argument, list); !taken) return Propagate(taken);
    }
    if (!options_.image.portable && options_.image.targets.empty()) {
      return InvalidValue(
          "--no-portable-image leaves no device code without an --offload-arch of gfxNNN, sm_NN or "
          "x86-64");
    }
    // Build systems pass on what the CPU and NVIDIA's GPUs present, and those have no use for it.
    std::erase_if(options_.image.targets, [&](const std::string& target) {
      const AmdProcessor* named = FindProcessor(target);
      return options_.image.portable && std::ranges::contains(StandIns(), named) &&
             !std::ranges::contains(LocalGpus(), named);
    });
    if (options_.image.spirv) {
      for (Arguments* side : {&options_.host, &options_.device}) side->emplace_back("-D__SPIRV__");
    }
    options_.sources = list.getAllArgValues(id::OPT_INPUT);
    if (options_.device_only) {
      options_.bitcode = list.hasArg(id::OPT_emit_llvm);
      options_.output = list.getLastArgValue(id::OPT_o).str();

      if (options_.sources.empty()) return InvalidValue("--genco needs a source");
      if (const llvm::opt::Arg* phase =
              list.getLastArg(id::OPT_E, id::OPT_M, id::OPT_MM, id::OPT_fsyntax_only))
        options_.early_phase = phase->getAsString(list);
      if (list.hasArg(id::OPT_S) && options_.early_phase.empty())
        return Fail(Code::kNotSupported, "device code is only written as a code object or bitcode");
      if (options_.bitcode && options_.sources.size() > 1)
        return InvalidValue("-emit-llvm takes one source at a time");
      if (options_.output.empty() && !options_.early_phase.empty()) options_.output = "-";
      if (options_.output.empty())
        options_.output = llvm::sys::path::stem(options_.sources.front()).str() +
                          (options_.bitcode ? ".bc" : ".co");
      // Clang would name these after its own output, which is a temporary file.
      Arguments& listing = options_.dependency_options;
      if (list.hasArg(id::OPT_M, id::OPT_MM, id::OPT_MD, id::OPT_MMD)) {
        const bool only_lists = list.hasArg(id::OPT_M, id::OPT_MM);
        if (!list.hasArg(id::OPT_MT, id::OPT_MQ) && options_.early_phase.empty())
          listing.insert(listing.end(), {"-MQ", options_.output});
        std::filesystem::path file = options_.output;
        if (!only_lists && file == "-")
          file = llvm::sys::path::stem(options_.sources.front()).str();
        if (!only_lists) file.replace_extension(".d");
        llvm::append_range(
            listing, DeviceDependencyFile(list.getLastArgValue(id::OPT_MF, file.native()).str()));
      }
    }
    const bool links =
        list.hasArg(id::OPT_INPUT) && !list.hasArg(id::OPT_c, id::OPT_S, id::OPT_E, id::OPT_M,
                                                   id::OPT_MM, id::OPT_fsyntax_only, id::OPT_r);
    options_.links_runtime =
        links && (program_ == Program::kHipcc || has_hip_ || list.hasArg(id::OPT_hip_link));
    options_.links_device_code =
        options_.links_runtime && (options_.relocatable || list.hasArg(id::OPT_hip_link));
    options_.version = program_ == Program::kHipcc && list.hasArg(id::OPT__version);
    options_.help = list.hasArg(id::OPT_help);
    options_.quiet = list.hasArg(id::OPT_w);
    if (program_ == Program::kHipcc && !list.hasArg(id::OPT_O_Group))
      options_.host.emplace_back("-O3");
    if (program_ == Program::kClang) options_.host.emplace_back("--driver-mode=gcc");
    return options_;
  }

 private:
  Status Take(const llvm::opt::Arg& argument, const llvm::opt::InputArgList& list) {
    const auto is = [&](auto... ids) { return (argument.getOption().matches(ids) || ...); };
    const std::string text = argument.getAsString(list);
    constexpr std::string_view kOldArch = "--amdgpu-target=";

    if (is(id::OPT_INPUT)) {
      AddInput(argument.getValue());
    } else if (is(id::OPT_x)) {
      language_ = argument.getValue();
    } else if (is(id::OPT_offload_arch_EQ)) {
      return AddTargets(llvm::join(argument.getValues().begin(), argument.getValues().end(), ","));
    } else if (text.starts_with(kOldArch)) {
      return AddTargets(text.substr(kOldArch.size()));
    } else if (text == "--no-portable-image") {
      options_.image.portable = false;
    } else if (text == "--no-combine-atomics") {
      AddAttribute(kNoCombineAttribute);
    } else if (text.starts_with(kMathTierOption)) {
      return MathTierAttribute(text).transform([&](const auto& each) { AddAttribute(each); });
    } else if (is(id::OPT_fgpu_rdc, id::OPT_fno_gpu_rdc)) {
      options_.relocatable = is(id::OPT_fgpu_rdc);
    } else if (is(id::OPT_offload_compress, id::OPT_no_offload_compress)) {
      options_.image.compressed = is(id::OPT_offload_compress);
    } else if (is(id::OPT_offload_host_device)) {
      options_.host_only = options_.device_only = false;
    } else if (is(id::OPT_offload_host_only)) {
      options_.host_only = true;
    } else if (is(id::OPT_offload_device_only) || text == "--genco") {
      options_.device_only = true;
    } else if (is(id::OPT_mwavefrontsize64)) {
      options_.warnings.push_back(
          std::format("{} is ignored: a wave has its processor's usual size", text));
    } else if (is(id::OPT_save_temps_EQ)) {
      options_.warnings.push_back(std::format("{} is ignored, and no files are kept", text));
    } else if (!is(id::OPT_hip_link, id::OPT_flto_EQ, id::OPT_foffload_lto_EQ, id::OPT_mllvm,
                   id::OPT_rocm_path_EQ, id::OPT_hip_path_EQ, id::OPT_rocm_device_lib_path_EQ,
                   id::OPT_offload_compression_level_EQ, id::OPT_offload_new_driver)) {
      // Those left out above tune AMD's tool chain, and cannot change what a program computes.
      llvm::opt::ArgStringList words;
      argument.render(list, words);
      options_.host.insert(options_.host.end(), words.begin(), words.end());
      if (is(id::OPT_M_Group))
        options_.dependency_options.insert(options_.dependency_options.end(), words.begin(),
                                           words.end());
      if (!is(id::OPT_o, id::OPT_M_Group, id::OPT_Action_Group, id::OPT_O_Group, id::OPT_v)) {
        options_.device.insert(options_.device.end(), words.begin(), words.end());
      }
    }
    return {};
  }

  // To every function of the device code.
  void AddAttribute(const std::string& attribute) {
    options_.device.insert(options_.device.end(),
                           {"-Xclang", "-default-function-attr", "-Xclang", attribute});
  }

  void AddInput(const std::string& path) {
    const auto has = [extension = llvm::sys::path::extension(path)](auto... endings) {
      return ((extension == endings) || ...);
    };
    std::string language = language_;
    if (has(".o", ".a", ".so")) {
      language = "none";
    } else if (language == "cu" || language == "cuda" ||
               (language == "none" &&
                (has(".hip", ".cu") ||
                 (program_ == Program::kHipcc && has(".cpp", ".cc", ".cxx", ".c++", ".C"))))) {
      language = "hip";
    } else if (language == "none" && has(".c") && program_ == Program::kHipcc) {
      language = "c";
    }
    has_hip_ |= language == "hip";
    if (has(".s", ".S")) options_.host.emplace_back("-fno-integrated-as");
    options_.host.insert(options_.host.end(), {"-x", language, path});
  }

  Status AddTargets(llvm::StringRef list) {
    for (const llvm::StringRef name : llvm::split(list, ',')) {
      options_.image.native |= name == "native";
      options_.image.spirv |= name == "amdgcnspirv";
      if (name == "native" || name == "amdgcnspirv") continue;
      std::string target = name.str();
      if (const auto amd = AmdTarget::Parse(target)) {
        target = amd->Name();
        if (!std::ranges::contains(options_.image.processors, amd->processor))
          options_.image.processors.push_back(amd->processor);
      } else if (name.starts_with("gfx")) {
        options_.warnings.push_back(
            std::format("no ready code for {}, which is not a target that Tripod knows", target));
        continue;
      }
      // As for the GPU itself, which runs the PTX of earlier ones.
      if (int capability = 0;
          name.starts_with("sm_") && !name.drop_front(3).rtrim("af").getAsInteger(10, capability)) {
        if (const auto usable = PtxTargetsFor(capability); !usable.empty()) target = usable.front();
      }
      if (const auto known = ReadyBundleId(target); !known) return Propagate(known);
      if (!std::ranges::contains(options_.image.targets, target))
        options_.image.targets.push_back(target);
    }
    return {};
  }

  Program program_;
  HipccOptions options_;
  bool has_hip_ = false;
  std::string language_ = "none";
};

}  // namespace

Result<HipccOptions> ParseHipccOptions(const Arguments& arguments, Program program) {
  llvm::SmallVector<const char*> words;
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  llvm::BumpPtrAllocator storage;
  if (llvm::Error error = llvm::cl::ExpansionContext(storage, llvm::cl::TokenizeGNUCommandLine)
                              .expandResponseFiles(words)) {
    return InvalidValue("{}", llvm::toString(std::move(error)));
  }
  unsigned index = 0;
  unsigned missing = 0;
  const llvm::opt::InputArgList list = clang::driver::getDriverOptTable().ParseArgs(
      words, index, missing, llvm::opt::Visibility(id::ClangOption));
  if (missing != 0) return InvalidValue("{} needs a value", list.getArgString(index));
  return Parser(program).Parse(list);
}

}  // namespace tripod
