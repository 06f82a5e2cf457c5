// roc-obj: extracts the code objects of files, disassembles them and runs commands on them.

#include <getopt.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <span>
#include <vector>

#include "support/file.h"
#include "tools/roc_obj/commands.h"
#include "tools/roc_obj/describe.h"
#include "tools/roc_obj/listing.h"

namespace tripod::roc_obj {
namespace {

constexpr char kHelp[] = R"(usage: roc-obj [OPTIONS] FILE... [: [SUFFIX COMMAND [ARGUMENT...] ;]...]

Copies each code object to FILE:BUNDLE.TARGET. Each COMMAND then reads each of those, and its output
goes to the same name with SUFFIX added, with - to standard output, and with ! nowhere.

  -t, --target-id REGEX      only the targets that match
  -o, --outdir FOLDER        write there
  -I, --replace-string TEXT  in the commands' arguments, TEXT stands for the code object's path
  -i, --replace              the same as -I {}
  -d, --disassemble          also write each as text, with the suffix .s
)";

struct Options {
  std::string targets = ".*";
  std::filesystem::path folder;
  std::string placeholder;
  bool disassemble = false;
};

struct Output {
  std::string path;
  std::string bytes;
  std::string text;
};

using Words = std::span<char*>;

// Removes the words before `end`, and that too.
Words TakeUntil(Words& words, std::string_view end) {
  const Words taken(words.begin(), std::ranges::find(words, end));
  words = words.subspan(std::min(taken.size() + 1, words.size()));
  return taken;
}

Status Collect(const std::string& file, const Options& options, std::vector<Output>& outputs) {
  const llvm::Regex targets(options.targets);
  if (std::string why; !targets.isValid(why))
    return InvalidValue("'{}' is not a regular expression: {}", options.targets, why);
  const auto objects = ListCodeObjects(file);
  if (!objects) return Propagate(objects);
  for (const CodeObject& object : *objects) {
    if (!targets.match(object.id)) continue;
    const Result<std::string> bytes = object.uri.Read();
    if (!bytes) return Propagate(bytes);
    if (bytes->find_first_not_of('\0') == std::string::npos) continue;
    const auto text = options.disassemble ? Describe(*bytes, object.id) : std::string();
    if (!text) return Fail(text.error().code, "{}: {}: {}", file, object.id, text.error().message);
    std::string name = std::format("{}:{}.{}", std::filesystem::path(file).filename().string(),
                                   object.bundle, object.id);
    std::ranges::replace(name, '/', '_');
    // Files of one name in different folders, and the modules of a relocatable link.
    const std::string first = options.folder / name;
    std::string path = first;
    for (int copy = 2; std::ranges::contains(outputs, path, &Output::path); ++copy)
      path = std::format("{}.{}", first, copy);
    outputs.emplace_back(path, *bytes, *text);
  }
  return {};
}

// `command` starts with the suffix.
Status Run(Words command, const std::string& input, const std::string& placeholder) {
  std::vector<std::string> words(command.begin() + 1, command.end());
  for (std::string& word : words) {
    if (!placeholder.empty()) word = llvm::join(llvm::split(word, placeholder), input);
  }
  const auto program = llvm::sys::findProgramByName(words.front());
  if (!program) return Fail(Code::kFileNotFound, "there is no program {}", words.front());
  const Result<TemporaryFolder> scratch = TemporaryFolder::Create();
  if (!scratch) return Propagate(scratch);
  const std::string_view suffix = command.front();
  const std::string captured = *scratch / "output";
  const std::optional<llvm::StringRef> streams[] = {
      input, suffix == "-" ? std::nullopt : std::optional<llvm::StringRef>(captured), {}};
  if (llvm::sys::ExecuteAndWait(*program, llvm::to_vector_of<llvm::StringRef>(words), {},
                                streams) != 0)
    return Fail(Code::kUnknown, "{} failed on {}", words.front(), input);
  if (suffix == "-" || suffix == "!") return {};
  return ReadFile(captured).and_then(
      [&](const std::string& bytes) { return ReplaceFile(input + std::string(suffix), bytes); });
}

Status Process(Words words, const Options& options) {
  const Words files = TakeUntil(words, ":");
  if (files.empty()) return InvalidValue("no file is named (-h gives help)");
  std::vector<Words> commands;
  while (!words.empty()) {
    if (commands.emplace_back(TakeUntil(words, ";")).size() < 2)
      return InvalidValue("each command needs a suffix and a program");
  }
  std::vector<Output> outputs;
  for (const char* file : files) {
    if (Status collected = Collect(file, options, outputs); !collected) return collected;
  }
  if (outputs.empty()) return Fail(Code::kNotFound, "no target matches '{}'", options.targets);
  std::error_code reported_below;
  std::filesystem::create_directories(options.folder, reported_below);
  for (const auto& [path, bytes, text] : outputs) {
    Status written = ReplaceFile(path, bytes);
    if (written && options.disassemble) written = ReplaceFile(path + ".s", text);
    if (!written) return written;
  }
  for (const Words command : commands) {
    for (const Output& output : outputs) {
      if (Status ran = Run(command, output.path, options.placeholder); !ran) return ran;
    }
  }
  return {};
}

}  // namespace

Status RocObj(int argc, char** argv) {
  constexpr option kNames[] = {{"help", no_argument, nullptr, 'h'},
                               {"target-id", required_argument, nullptr, 't'},
                               {"outdir", required_argument, nullptr, 'o'},
                               {"replace-string", required_argument, nullptr, 'I'},
                               {"replace", no_argument, nullptr, 'i'},
                               {"disassemble", no_argument, nullptr, 'd'},
                               {}};
  Options options;
  for (int letter; (letter = getopt_long(argc, argv, "+ht:o:I:id", kNames, nullptr)) != -1;) {
    if (letter == '?') return BadOption();
    if (letter == 'h') {
      std::fputs(kHelp, stdout);
      return {};
    }
    if (letter == 't' && *optarg != '\0') options.targets = optarg;
    if (letter == 'o') options.folder = optarg;
    if (letter == 'I') options.placeholder = optarg;
    if (letter == 'i') options.placeholder = "{}";
    options.disassemble |= letter == 'd';
  }
  return Process({argv + optind, argv + argc}, options);
}

}  // namespace tripod::roc_obj
