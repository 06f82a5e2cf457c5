// Writes benchmarks' results into the manual.

#include "benchmarks/page.h"

#include <array>
#include <cmath>
#include <format>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace tripod::benchmarks {
namespace {

std::string CaseOf(const std::string& row) { return row.substr(0, row.rfind(',')); }

std::string Ratio(double ratio) {
  return std::format("{:.{}f}x", ratio, ratio < 1.995 ? 2 : ratio < 9.95 ? 1 : 0);
}

std::string Figure(const std::string& row, double value) {
  const char* unit = row.ends_with("MB") ? "MB" : "µs";
  if (row.ends_with("us") && value >= 1000) value /= 1000, unit = "ms";
  return std::format("{:.{}f} {}", value, value < 1 ? 2 : value < 100 ? 1 : 0, unit);
}

std::string SummaryTable(std::span<const Contender> contenders) {
  std::string text =
      "| Cases | Peer | Takes, in the median | As a geometric mean | At the least |\n"
      "| --- | --- | --- | --- | --- |\n";
  for (const Contender& peer : contenders.subspan(1)) {
    for (const Summary& each : Summarize(contenders.front(), peer)) {
      text += std::format("| {} ({}) | {} | {} | {} | {}, `{}` |\n", each.label, each.cases,
                          peer.name, Ratio(each.median), Ratio(each.mean), Ratio(each.lowest),
                          CaseOf(each.lowest_row));
    }
  }
  return text;
}

std::string CaseTable(std::span<const Contender> contenders) {
  std::string text = "| Case | " + contenders.front().name + " |";
  std::string rule = "| --- | --- |";
  for (const Contender& peer : contenders.subspan(1)) {
    text += std::format(" {} takes |", peer.name);
    rule += " --- |";
  }
  text += "\n" + rule + "\n";
  for (const auto& [row, first] : contenders.front().best) {
    text += std::format("| `{}` | {} |", CaseOf(row), Figure(row, first));
    for (const Contender& peer : contenders.subspan(1))
      text += peer.best.contains(row) ? " " + Ratio(peer.best.at(row) / first) + " |" : " |";
    text += "\n";
  }
  return text;
}

// A dot for each peer in each labelled row, on a logarithmic axis.
std::string Chart(std::span<const Contender> contenders) {
  constexpr std::array kColors = {"#999999", "#e69f00", "#0072b2", "#009e73"};
  const Contender& first = contenders.front();
  const size_t bottom = 60 + (18 * first.labels.size());
  std::string text = std::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{}" font-family="sans-serif" font-size="12">)"
      "\n"
      R"(<rect width="100%" height="100%" fill="white"/>)"
      "\n",
      bottom + 25);
  const auto x_of = [](double ratio) { return std::round(190 + (60 * std::log2(ratio))); };
  const auto label = [&](double x, size_t y, const char* anchor, const std::string& words) {
    text += std::format(R"(<text x="{}" y="{}" text-anchor="{}">{}</text>)", x, y, anchor, words);
    text += '\n';
  };
  const auto dot = [&](double x, size_t y, size_t peer) {
    text += std::format(R"(<circle cx="{}" cy="{}" r="5" fill="{}"/>)", x, y,
                        kColors[(peer - 1) % kColors.size()]);
    text += '\n';
  };
  label(10, 25, "start", std::format("Time, as a multiple of {}'s", first.name));
  for (size_t peer = 1; peer < contenders.size(); ++peer) {
    const auto x = static_cast<double>(120 + (140 * peer));
    dot(x, 21, peer);
    label(x + 10, 25, "start", contenders[peer].name);
  }
  for (int power = -1; power <= 8; ++power) {
    const double ratio = std::exp2(power);
    text += std::format(R"(<path d="M{} 45V{}" stroke="{}"/>)", x_of(ratio), bottom - 5,
                        power == 0 ? "black" : "#ddd");
    label(x_of(ratio), bottom + 12, "middle", std::format("{}x", ratio));
  }
  size_t y = 40;
  for (const auto& [row, group] : first.labels) {
    y += 18;
    label(115, y + 4, "end", CaseOf(row));
    for (size_t peer = 1; peer < contenders.size(); ++peer) {
      if (contenders[peer].best.contains(row))
        dot(x_of(contenders[peer].best.at(row) / first.best.at(row)), y, peer);
    }
  }
  return text + "</svg>\n";
}

void Write(const std::filesystem::path& path, const std::string& text) {
  const std::filesystem::path draft = path.string() + ".new";
  if (!(std::ofstream(draft) << text << std::flush))
    throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, path);
}

}  // namespace

PageBlock::PageBlock(std::filesystem::path page, std::string name)
    : page_(std::move(page)), name_(std::move(name)) {
  std::ignore = Read();
}

PageBlock::Parts PageBlock::Read() const {
  std::ifstream file(page_);
  if (!file) throw std::runtime_error("cannot read " + page_.string());
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const std::string mark = std::format("<!-- results: {} -->", name_);
  const size_t start = text.find(mark);
  const size_t end = start == std::string::npos ? start : text.find("<!-- ", start + 1);
  if (end == std::string::npos || !text.substr(end).starts_with("<!-- end -->"))
    throw std::runtime_error(std::format("{} lacks {}, or its end", page_.string(), mark));
  const size_t inside = start + mark.size();
  return {text.substr(0, inside), text.substr(inside, end - inside), text.substr(end)};
}

void PageBlock::Publish(std::span<const Contender> contenders, const std::string& machine) const {
  const Parts parts = Read();
  std::string text = std::format("\nMeasured on {}.\n\n", machine);
  if (contenders.front().labels.empty())
    return Write(page_, parts.before + text + CaseTable(contenders) + parts.after);
  text += SummaryTable(contenders) + "\n";
  if (const std::string image = name_ + ".svg"; parts.inside.contains("(" + image + ")")) {
    Write(page_.parent_path() / image, Chart(contenders));
    text += std::format("![The peers' times for each case]({})\n\n", image);
  }
  text += std::format("<details><summary>Each case</summary>\n\n{}\n</details>\n",
                      CaseTable(contenders));
  Write(page_, parts.before + text + parts.after);
}

}  // namespace tripod::benchmarks
