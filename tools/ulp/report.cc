// The results of measurements, as they are stored, merged and compared.

#include "tools/ulp/report.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <tuple>

#include "support/json.h"

namespace tripod::ulp {
namespace {

constexpr char kFormat[] = "tripod-ulp-report";
constexpr int kVersion = 1;

// JSON has no infinity, and writes null for it.
double ErrorFrom(const OrderedJson& value) {
  return value.is_null() ? std::numeric_limits<double>::infinity() : value.get<double>();
}

OrderedJson ToJson(const Measurement& m) {
  return {{"function", m.function},
          {"device", m.device},
          {"range", m.range},
          {"reference", m.reference},
          {"seed", m.seed},
          {"shard_count", m.shard_count},
          {"shards", m.shards},
          {"count", m.count},
          {"correctly_rounded", m.correctly_rounded},
          {"error_sum", m.error_sum},
          {"worst_error", m.worst_error},
          {"worst_input", m.worst_input},
          {"bound_used", m.bound_used},
          {"bound_input", m.bound_input},
          {"hash", std::format("{:016x}", m.hash)},
          {"approximate", m.approximate},
          {"curve", m.curve}};
}

Measurement FromJson(const OrderedJson& j) {
  Measurement m = {.function = j.at("function"),
                   .device = j.at("device"),
                   .range = j.at("range"),
                   .reference = j.value("reference", ""),
                   .seed = j.at("seed"),
                   .shard_count = j.at("shard_count"),
                   .shards = j.at("shards"),
                   .count = j.at("count"),
                   .correctly_rounded = j.at("correctly_rounded"),
                   .error_sum = ErrorFrom(j.at("error_sum")),
                   .worst_error = ErrorFrom(j.at("worst_error")),
                   .worst_input = j.at("worst_input"),
                   .bound_used = ErrorFrom(j.at("bound_used")),
                   .bound_input = j.at("bound_input"),
                   .hash = std::stoull(j.at("hash").get<std::string>(), nullptr, 16),
                   .approximate = j.at("approximate")};
  for (const OrderedJson& error : j.at("curve")) m.curve.push_back(ErrorFrom(error));
  return m;
}

auto KeyOf(const Measurement& m) { return std::tie(m.function, m.range, m.seed, m.shard_count); }

}  // namespace

void Measurement::Add(const Measurement& other) {
  // Ties go by the text, so that the order of merging does not matter.
  const auto keep = [](auto mine, auto theirs) {
    if (mine < theirs) mine = theirs;
  };
  keep(std::tie(worst_error, worst_input), std::tie(other.worst_error, other.worst_input));
  keep(std::tie(bound_used, bound_input), std::tie(other.bound_used, other.bound_input));
  count += other.count;
  correctly_rounded += other.correctly_rounded;
  error_sum += other.error_sum;
  hash += other.hash;
  curve.resize(std::max(curve.size(), other.curve.size()), -1);
  for (auto [mine, theirs] : std::views::zip(curve, other.curve)) mine = std::max(mine, theirs);
}

std::string WriteReport(const Report& report) {
  // A line for each measurement keeps the file readable, and its differences too.
  std::string text =
      std::format(R"({{"format":"{}","version":{},"measurements":[)", kFormat, kVersion);
  for (const Measurement& each : report)
    text += (&each == report.data() ? "\n" : ",\n") + ToJson(each).dump();
  return text + "\n]}\n";
}

Result<Report> ReadReport(std::string_view text) try {
  const OrderedJson json = OrderedJson::parse(text);
  if (!json.is_object() || json.value("format", "") != kFormat)
    return InvalidValue("it is not a ULP report");
  if (const int version = json.at("version"); version > kVersion) {
    return InvalidValue("it has version {}, and this hip-ulp reads up to {}: upgrade Tripod",
                        version, kVersion);
  }
  Report report;
  for (const OrderedJson& each : json.at("measurements")) report.push_back(FromJson(each));
  return report;
} catch (const std::exception& error) {
  return InvalidValue("the report is damaged: {}", error.what());
}

Result<Report> Merge(const Report& parts) {
  Report merged;
  for (const Measurement& part : parts) {
    const auto same = std::ranges::find_if(merged, [&](const Measurement& each) {
      return KeyOf(each) == KeyOf(part) && each.device == part.device;
    });
    if (same == merged.end()) {
      merged.push_back(part);
      continue;
    }
    if (std::ranges::find_first_of(part.shards, same->shards) != part.shards.end()) {
      return InvalidValue("the same shard of {} over {} on {} is there twice", part.function,
                          part.range, part.device);
    }
    same->Add(part);
    same->shards.insert(same->shards.end(), part.shards.begin(), part.shards.end());
    std::ranges::sort(same->shards);
  }
  for (Measurement& each : merged) {
    if (each.shards.size() == each.shard_count)
      std::tie(each.shards, each.shard_count) = std::pair(std::vector<uint32_t>{0}, 1);
  }
  return merged;
}

std::vector<std::string> Regressions(const Report& before, const Report& after, bool same_bits) {
  // The references of two machines may differ in their last bits.
  constexpr double kNoise = 1e-3;
  std::vector<std::string> lines;
  for (const Measurement& old : before) {
    const Measurement* now = nullptr;
    for (const Measurement& each : after) {
      if (KeyOf(each) == KeyOf(old) && each.shards == old.shards &&
          (!now || each.device == old.device))
        now = &each;
    }
    const std::string what = std::format("{} over {}", old.function, old.range);
    if (!now || now->count != old.count) {
      lines.push_back(what + ": the same inputs were not measured");
    } else if (now->worst_error > old.worst_error + kNoise &&
               !(old.approximate && now->device != old.device)) {
      lines.push_back(std::format("{}: {:.3f} ULP became {:.3f}, at {}", what, old.worst_error,
                                  now->worst_error, now->worst_input));
    } else if (same_bits && !old.approximate && now->hash != old.hash) {
      lines.push_back(what + ": the bits differ");
    }
  }
  return lines;
}

}  // namespace tripod::ulp
