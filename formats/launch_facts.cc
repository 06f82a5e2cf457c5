// The encoding of surveys and facts, in JSON.

#include "formats/launch_facts.h"

#include <nlohmann/json.hpp>

namespace tripod {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ArgumentField, offset, size, is_pointer, divides, shifts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelSurvey, fields, polls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchFacts::Value, offset, size, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchFacts::Pointer, offset, alignment, region)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchFacts::Pointee, pointer, word, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LaunchFacts, block, grid, values, pointers,
                                                pointees, resident_threads)

std::string Encode(const KernelSurvey& survey) { return nlohmann::json(survey).dump(); }
std::string Encode(const LaunchFacts& facts) { return nlohmann::json(facts).dump(); }
KernelSurvey DecodeSurvey(std::string_view text) { return nlohmann::json::parse(text); }
LaunchFacts DecodeFacts(std::string_view text) { return nlohmann::json::parse(text); }

}  // namespace tripod
