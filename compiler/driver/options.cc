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
#include "compiler/driver/option_kinds.h"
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
    if (const Status chosen = ChooseProcessors(); !chosen) return Propagate(chosen);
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
    options_.output = list.getLastArgValue(id::OPT_o).str();
    if (const llvm::opt::Arg* keeps = list.getLastArg(id::OPT_save_temps_EQ)) {
      options_.temporaries =
          keeps->containsValue("obj") ? std::filesystem::path(options_.output).parent_path() : "";
    }
    if (options_.device_only) {
      options_.bitcode = list.hasArg(id::OPT_emit_llvm);
      options_.as_text = list.hasArg(id::OPT_S);
      if (options_.sources.empty()) return InvalidValue("--genco needs a source");
      if (const llvm::opt::Arg* phase =
              list.getLastArg(id::OPT_E, id::OPT_M, id::OPT_MM, id::OPT_fsyntax_only))
        options_.early_phase = phase->getAsString(list);
      if ((options_.bitcode || options_.as_text) && options_.sources.size() > 1)
        return InvalidValue("-emit-llvm and -S take one source at a time");
      if (options_.output.empty() && !options_.early_phase.empty()) options_.output = "-";
      if (options_.output.empty() && !options_.as_text)
        options_.output = llvm::sys::path::stem(options_.sources.front()).str() +
                          (options_.bitcode ? ".bc" : ".co");
      // Clang would name these after its own output, which is a temporary file.
      Arguments& listing = options_.dependency_options;
      if (list.hasArg(id::OPT_M, id::OPT_MM, id::OPT_MD, id::OPT_MMD)) {
        const bool only_lists = list.hasArg(id::OPT_M, id::OPT_MM);
        if (!list.hasArg(id::OPT_MT, id::OPT_MQ) && options_.early_phase.empty())
          listing.insert(listing.end(), {"-MQ", options_.output});
        std::filesystem::path file = options_.output;
        if (!only_lists && (file == "-" || file.empty()))
          file = llvm::sys::path::stem(options_.sources.front()).str();
        if (!only_lists) file.replace_extension(".d");
        llvm::append_range(
            listing, DeviceDependencyFile(list.getLastArgValue(id::OPT_MF, file.native()).str()));
      }
    }
    const bool links =
        list.hasArg(id::OPT_INPUT) &&
        !list.hasArg(id::OPT_c, id::OPT_S, id::OPT_E, id::OPT_M, id::OPT_MM, id::OPT_fsyntax_only);
    const bool links_hip =
        links && (program_ == Program::kHipcc || has_hip_ || list.hasArg(id::OPT_hip_link));
    // Without --hip-link, -r only joins objects for a later device link.
    const bool is_partial = list.hasArg(id::OPT_r);
    options_.links_runtime = links_hip && !is_partial && !list.hasArg(id::OPT_emit_static_lib);
    options_.links_device_code =
        links_hip && (list.hasArg(id::OPT_hip_link) || (options_.relocatable && !is_partial));
    options_.version = program_ == Program::kHipcc && list.hasArg(id::OPT__version);
    options_.help = list.hasArg(id::OPT_help);
    options_.quiet = list.hasArg(id::OPT_w);
    if (program_ == Program::kHipcc && !list.hasArg(id::OPT_O_Group))
      options_.host.emplace_back("-O3");
    if (program_ == Program::kClang) options_.host.emplace_back("--driver-mode=gcc");
    if (program_ == Program::kClangCpp) options_.host.emplace_back("--driver-mode=cpp");
    return options_;
  }

 private:
  Status Take(const llvm::opt::Arg& argument, const llvm::opt::InputArgList& list) {
    const auto is = [&](auto... ids) { return IsOneOf(argument, ids...); };
    const std::string text = argument.getAsString(list);
    constexpr std::string_view kOldArch = "--amdgpu-target=";

    if (is(id::OPT_INPUT)) {
      AddInput(argument.getValue());
    } else if (is(id::OPT_x)) {
      language_ = argument.getValue();
    } else if (is(id::OPT_offload_arch_EQ)) {
      return AddTargets(llvm::join(argument.getValues().begin(), argument.getValues().end(), ","));
    } else if (is(id::OPT_no_offload_arch_EQ)) {
      for (const char* name : argument.getValues()) DropTarget(name);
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
    } else if (is(id::OPT_gpu_bundle_output, id::OPT_no_gpu_bundle_output)) {
      options_.bundled = is(id::OPT_gpu_bundle_output);
    } else if (is(id::OPT_offload_host_device)) {
      options_.host_only = options_.device_only = false;
    } else if (is(id::OPT_offload_host_only)) {
      options_.host_only = true;
    } else if (is(id::OPT_offload_device_only) || text == "--genco") {
      options_.device_only = true;
    } else if (is(id::OPT_fgpu_approx_transcendentals)) {
      AddAttribute(*MathTierAttribute(std::string(kMathTierOption) + "=fast"));
    } else if (is(id::OPT_mwavefrontsize64, id::OPT_mno_wavefrontsize64)) {
      options_.image.needs_64_lanes = is(id::OPT_mwavefrontsize64);
    } else if (is(id::OPT_Xarch_device) && IsOurs(argument.getValue())) {
      const llvm::opt::InputArgList inner = ParseWords({argument.getValue()});
      return Take(**inner.begin(), inner);
    } else if (IsRefused(argument)) {
      return Fail(Code::kNotSupported, "{} is not supported", text);
    } else if (!HasNoEffect(argument) && !is(id::OPT_save_temps_EQ)) {
      llvm::opt::ArgStringList words;
      argument.render(list, words);
      if (!IsForDeviceOnly(argument))
        options_.host.insert(options_.host.end(), words.begin(), words.end());
      if (is(id::OPT_M_Group))
        options_.dependency_options.insert(options_.dependency_options.end(), words.begin(),
                                           words.end());
      if (!is(id::OPT_o, id::OPT_M_Group, id::OPT_Action_Group, id::OPT_O_Group, id::OPT_v) &&
          !IsForHostOnly(argument)) {
        options_.device.insert(options_.device.end(), words.begin(), words.end());
      }
    }
    return {};
  }

  static llvm::opt::InputArgList ParseWords(llvm::ArrayRef<const char*> words) {
    unsigned index = 0;
    unsigned missing = 0;
    return clang::driver::getDriverOptTable().ParseArgs(words, index, missing,
                                                        llvm::opt::Visibility(id::ClangOption));
  }

  // Whether an option for the device's side is one that clang must not see.
  static bool IsOurs(const char* word) {
    return llvm::any_of(ParseWords({word}), [](const llvm::opt::Arg* each) {
      return HasNoEffect(*each) ||
             IsOneOf(*each, id::OPT_mwavefrontsize64, id::OPT_fgpu_approx_transcendentals);
    });
  }

  // A wave has its processor's usual size, so only a choice of processors can give 64 lanes.
  Status ChooseProcessors() {
    ImageOptions& image = options_.image;
    if (image.needs_64_lanes && (image.native || image.spirv))
      return Fail(Code::kNotSupported, "-mwavefrontsize64 needs each processor to be named");
    if (image.needs_64_lanes && image.targets.empty())
      image.targets = {std::string(StandIns().back()->name)};
    image.named = image.targets;
    for (const std::string& target : image.targets) {
      const auto amd = AmdTarget::Parse(target);
      if (image.needs_64_lanes && (amd ? amd->processor->wave_size() != 64 : !IsCpuTarget(target)))
        return Fail(Code::kNotSupported,
                    "-mwavefrontsize64 is not supported for {}, whose waves have 32 lanes", target);
      if (amd && !std::ranges::contains(image.processors, amd->processor))
        image.processors.push_back(amd->processor);
    }
    return {};
  }

  void DropTarget(const std::string& name) {
    const std::string target = AmdTarget::Parse(name).transform(&AmdTarget::Name).value_or(name);
    std::erase_if(options_.image.targets,
                  [&](const std::string& each) { return name == "all" || each == target; });
  }

  // To every function of the device code.
  void AddAttribute(const std::string& attribute) {
    options_.device.insert(options_.device.end(),
                           {"-Xclang", "-default-function-attr", "-Xclang", attribute});
  }

  void AddInput(const std::string& path) {
    const llvm::StringRef extension = llvm::sys::path::extension(path);
    const auto has = [&](auto... endings) {
      return (extension.equals_insensitive(endings) || ...);
    };
    std::string language = language_;
    if (has(".o", ".a", ".so")) {
      language = "none";
    } else if (language == "cu" || language == "cuda" ||
               (language == "none" && (has(".hip", ".cu") || (program_ == Program::kHipcc &&
                                                              (has(".cpp", ".cc", ".cxx", ".c++") ||
                                                               extension == ".C"))))) {
      language = "hip";
    } else if (language == "none" && extension == ".c" && program_ == Program::kHipcc) {
      language = "c";
    }
    has_hip_ |= language == "hip";
    if (has(".s")) options_.host.emplace_back("-fno-integrated-as");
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
      } else if (name.starts_with("gfx")) {
        options_.warnings.push_back(std::format(
            "no precompiled code for {}, which is not a target that Tripod knows", target));
        continue;
      }
      // As for the GPU itself, which runs the PTX of earlier ones.
      if (int capability = 0;
          name.starts_with("sm_") && !name.drop_front(3).rtrim("af").getAsInteger(10, capability)) {
        if (const auto usable = PtxTargetsFor(capability); !usable.empty()) target = usable.front();
      }
      if (const auto known = PrecompiledBundleId(target); !known) return Propagate(known);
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
