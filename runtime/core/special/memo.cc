// A memo is a line for the survey, and one for each entry, which starts with its verdict's digit.

#include "runtime/core/special/memo.h"

#include <format>
#include <sstream>
#include <utility>

#include "compiler/client/code_cache.h"

namespace tripod {

std::optional<Memo> Memo::Find(const std::string& key) {
  return CodeCache(CodeCache::DefaultFolder()).Find(key).transform([](const std::string& text) {
    std::istringstream lines(text);
    std::string line;
    std::getline(lines, line);
    Memo memo = {.survey = DecodeSurvey(line)};
    while (std::getline(lines, line))
      memo.entries.push_back({DecodeFacts(line.substr(1)), static_cast<Verdict>(line[0] - '0')});
    return memo;
  });
}

void Memo::Store(const std::string& key) const {
  std::string text = Encode(survey);
  for (const Entry& entry : entries)
    text += std::format("\n{:d}{}", std::to_underlying(entry.verdict), Encode(entry.facts));
  CodeCache(CodeCache::DefaultFolder()).Store(key, text);
}

}  // namespace tripod
