// libFuzzer's entry for each parser of Tripod's own. TRIPOD_FUZZ_PARSER picks one. What a parser
// accepts must also survive being written and read again.

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/amd_target.h"
#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "formats/opencl_binary.h"
#include "formats/relocatable.h"
#include "runtime/backends/amd/print_message.h"
#include "support/environment.h"
#include "tools/demangle/trace.h"
#include "tools/roc_obj/uri.h"
#include "tools/ulp/report.h"

namespace tripod {
namespace {

void Require(bool holds) {
  if (!holds) std::abort();
}

void Bundles(std::string_view bytes) {
  if (const Result<Bundle> bundle = ReadCode(bytes)) {
    Require(bytes.starts_with(bundle->stored));
    for (const BundleEntry& entry : bundle->entries) {
      std::ignore = AmdTarget::Parse(entry.id);
      const std::string written = WriteBundle({&entry, 1});
      Require(ReadBundle(written).value().entries.back().contents == entry.contents);
    }
  }
  std::ignore = opencl::ReadBinary(bytes);
  std::ignore = ReadRelocatables(bytes);
}

void Images(std::string_view bytes) {
  if (const Result<PortableImage> image = ReadPortableImage(bytes)) {
    const std::string written = WritePortableImage(*image);
    Require(ReadPortableImage(written).value().bitcode == image->bitcode);
  }
  if (const Result<PrecompiledCode> code = ReadPrecompiledCode(bytes)) {
    const std::string written = WritePrecompiledCode(*code);
    Require(ReadPrecompiledCode(written).value().units == code->units);
  }
}

void Uris(std::string_view text) {
  if (const Result<roc_obj::Uri> uri = roc_obj::Uri::Parse(text))
    Require(roc_obj::Uri::Parse(uri->ToString()).value().path == uri->path);
}

void Messages(std::string_view bytes) {
  std::vector<uint64_t> words(bytes.size() / sizeof(uint64_t));
  bytes.copy(reinterpret_cast<char*>(words.data()), words.size() * sizeof(uint64_t));
  amd::PrintMessage(words);
}

void Reports(std::string_view text) {
  const Result<ulp::Report> report = ulp::ReadReport(text).and_then(ulp::Merge);
  if (!report) return;
  const ulp::Report again = ulp::ReadReport(ulp::WriteReport(*report)).value();
  Require(again.size() == report->size());
  std::ignore = ulp::Regressions(*report, again, /*same_bits=*/true);
}

void Traces(std::string_view text) {
  const std::string readable = DemangleTrace(text);
  Require(text.contains('Z') || readable == text);
}

}  // namespace
}  // namespace tripod

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  static const auto kParse =
      std::map<std::string_view, void (*)(std::string_view)>{
          {"bundles", tripod::Bundles}, {"images", tripod::Images},   {"uris", tripod::Uris},
          {"printf", tripod::Messages}, {"reports", tripod::Reports}, {"traces", tripod::Traces}}
          .at(tripod::Environment("TRIPOD_FUZZ_PARSER"));
  kParse({bytes, size});
  return 0;
}
