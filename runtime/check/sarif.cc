// Findings in SARIF 2.1.0.

#include "runtime/check/sarif.h"

#include <charconv>
#include <filesystem>
#include <nlohmann/json.hpp>

namespace tripod::check {
namespace {

using nlohmann::json;

// A file below the working folder is named from there, as it is in its repository.
std::string UriOf(const std::filesystem::path& file) {
  std::error_code ignored;
  const std::filesystem::path within =
      file.lexically_relative(std::filesystem::current_path(ignored));
  const std::filesystem::path path =
      (within.empty() || *within.begin() == ".." ? file : within).lexically_normal();
  std::string uri = path.is_absolute() ? "file://" : "";
  for (const unsigned char letter : path.string()) {
    const bool is_plain =
        letter < 128 && (std::isalnum(letter) != 0 ||
                         std::string_view("/-._~").contains(static_cast<char>(letter)));
    uri += is_plain ? std::string(1, static_cast<char>(letter)) : std::format("%{:02X}", letter);
  }
  return uri;
}

json Describe(const Location& location) {
  json described = json::object();
  if (!location.kernel.empty())
    described["logicalLocations"].push_back(
        {{"fullyQualifiedName", location.kernel}, {"kind", "function"}});
  const std::string& place = location.place;
  const size_t colon = place.rfind(':');
  int line = 0;
  if (colon != std::string::npos)
    std::from_chars(&place[colon + 1], place.data() + place.size(), line);
  if (line > 0) {
    described["physicalLocation"] = {{"artifactLocation", {{"uri", UriOf(place.substr(0, colon))}}},
                                     {"region", {{"startLine", line}}}};
  }
  return described;
}

}  // namespace

std::string ToSarif(std::span<const Finding> findings) {
  json run = {{"results", json::array()}};
  json& driver = run["tool"]["driver"] = {{"name", "Tripod"}};
  for (const auto& [name, finds] : kCheckNames)
    driver["rules"].push_back({{"id", name}, {"shortDescription", {{"text", finds}}}});
  for (const Finding& finding : findings) {
    json result = {{"ruleId", kCheckNames[finding.check].name},
                   {"level", "error"},
                   {"message", {{"text", finding.text}}}};
    for (const Location& location : finding.locations) {
      json described = Describe(location);
      if (described.empty()) continue;
      const bool is_first = !result.contains("locations");
      json& list = result[is_first ? "locations" : "relatedLocations"];
      // Related locations must all differ.
      if (!is_first) described["id"] = list.size();
      list.push_back(std::move(described));
    }
    run["results"].push_back(std::move(result));
  }
  return json{{"version", "2.1.0"}, {"runs", json::array({run})}}.dump(
             2, ' ', false, json::error_handler_t::replace) +
         "\n";
}

}  // namespace tripod::check
