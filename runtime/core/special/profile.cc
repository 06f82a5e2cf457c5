// Watches the launches of one kernel on one device, and picks the code for each.

#include "runtime/core/special/profile.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <chrono>
#include <cmath>
#include <thread>

#include "runtime/core/special/idle_loads.h"
#include "runtime/core/special/mode.h"

namespace tripod {
namespace {

constexpr size_t kMostNewVariants = 8;  // In one run.
constexpr size_t kMostRemembered = 16;
constexpr uint64_t kFewestMisses = 3;

// How long the misses must take in all. Where kernels run on the host's cores, it is about what the
// compiler would take from them.
double HotMilliseconds(const backend::DeviceInfo& device) {
  return device.shares_host_memory ? 200.0 / device.compute_units : 1;
}

size_t CountConstants(const LaunchFacts& facts) {
  return facts.values.size() + facts.pointees.size() + facts.grid.size() -
         std::ranges::count(facts.grid, 0);
}

}  // namespace

std::shared_ptr<KernelProfile> KernelProfile::Create(Device& device, const FatBinary& binary,
                                                     const std::shared_ptr<backend::Module>& module,
                                                     const KernelInfo& kernel) {
  if (SpecializeMode() == Specializing::kNever || !binary.portable() || kernel.parameters.empty())
    return nullptr;
  std::optional<Unit> unit = module->UnitToSpecialize(kernel);
  if (!unit) return nullptr;
  return std::make_shared<KernelProfile>(
      std::make_unique<VariantSource>(device, binary, module, kernel, *std::move(unit)));
}

void KernelProfile::Recall() {
  if (std::exchange(has_recalled_, true)) return;
  std::optional<Memo> memo = Memo::Find(source_->key());
  if (!memo) return;
  survey_ = std::move(memo->survey);
  for (Memo::Entry& entry : memo->entries) Add(std::move(entry));
}

// Those that this run has not used are the first to be forgotten.
void KernelProfile::Remember() {
  std::unique_lock lock(mutex_);
  Memo memo = {.survey = survey_.value_or(KernelSurvey())};
  for (const bool used : {true, false}) {
    for (const Variant& variant : variants_) {
      if ((variant.stage != Variant::kRemembered) == used && memo.entries.size() < kMostRemembered)
        memo.entries.push_back({variant.facts, variant.verdict});
    }
  }
  lock.unlock();
  memo.Store(source_->key());
}

KernelProfile::Variant& KernelProfile::Add(Memo::Entry entry) {
  const auto place = std::ranges::find_if(variants_, [&](const Variant& other) {
    return CountConstants(other.facts) < CountConstants(entry.facts);
  });
  return *variants_.emplace(place, std::move(entry));
}

void KernelProfile::Load(Variant& variant, const std::string& code) {
  const Result<const backend::Kernel*> loaded = source_->Load(variant.facts, code);
  if (!loaded) return ReportFailure(loaded.error());
  const std::scoped_lock lock(mutex_);
  variant.code = *loaded;
  ++generation_;
}

void KernelProfile::LoadLater(Variant& variant, std::string code) {
  LoadWhenIdle(source_->device(), [self = weak_from_this(), &variant, code = std::move(code)] {
    if (const auto profile = self.lock()) profile->Load(variant, code);
  });
}

void KernelProfile::LoadAhead() {
  std::unique_lock lock(mutex_);
  Recall();
  std::vector<Variant*> worthwhile;
  for (Variant& variant : variants_) {
    if (!variant.code && variant.verdict != Verdict::kDropped) worthwhile.push_back(&variant);
  }
  lock.unlock();
  for (Variant* variant : worthwhile) {
    if (const auto code = source_->Find(variant->facts)) {
      Load(*variant, *code);
    } else if (const std::scoped_lock again(mutex_); variant->stage == Variant::kRemembered &&
                                                     SpecializeMode() != Specializing::kAlways) {
      variant->stage = Variant::kWanted;
      background::Watch(weak_from_this());
    }
  }
}

KernelProfile::Variant* KernelProfile::Match(const backend::Launch& launch) {
  const auto found = std::ranges::find_if(variants_, [&](const Variant& variant) {
    return Holds(variant.facts, launch, source_->device().memory());
  });
  return found == variants_.end() ? nullptr : &*found;
}

// Finds the launch's variant, and sets about getting its code if that is not there yet.
KernelProfile::Variant* KernelProfile::Prepare(const backend::Launch& launch,
                                               std::unique_lock<std::mutex>& lock) {
  const bool waits = SpecializeMode() == Specializing::kAlways;
  Recall();
  Variant* variant = Match(launch);
  if (variant ? variant->stage != Variant::kRemembered : !waits || !MayAddVariant()) return variant;
  if (!variant) {
    misses_.samples = {LaunchSample(launch, source_->device().memory())};
  } else if (variant->code || variant->verdict == Verdict::kDropped) {
    variant->stage = Variant::kUnderway;
    return variant;
  } else if (std::optional<std::string> code =
                 waits ? std::nullopt : source_->Find(variant->facts)) {
    variant->stage = Variant::kUnderway;
    LoadLater(*variant, *std::move(code));
  } else {
    variant->stage = Variant::kWanted;
    if (!waits) background::Watch(weak_from_this());
  }
  lock.unlock();
  if (waits) Compile();
  RunIdleLoads(source_->device(), /*patient=*/waits);
  lock.lock();
  return Match(launch);
}

const backend::Kernel* KernelProfile::CodeFor(const Variant& variant,
                                              const backend::Launch& launch) const {
  const backend::Kernel* code = variant.code;
  if (!code || variant.verdict == Verdict::kDropped ||
      code->max_threads < launch.block[0] * launch.block[1] * launch.block[2])
    return nullptr;
  // As many blocks must be resident as the occupancy calls have said.
  const bool is_larger = code->registers > launch.kernel->registers ||
                         code->shared_bytes > launch.kernel->shared_bytes;
  return is_larger && (launch.cooperative || (survey_ && survey_->polls)) ? nullptr : code;
}

bool KernelProfile::MayAddVariant() const {
  return chosen_.size() < kMostNewVariants && !(survey_ && survey_->fields.empty());
}

// After the first few, samples are far apart, so that a slow counter shows as changing.
void KernelProfile::NoteMisses(const backend::Launch& launch, uint64_t count) {
  constexpr size_t kSamples = 16;
  constexpr uint64_t kSampledEvery = 13;
  if (misses_.noted < kSamples || misses_.noted % kSampledEvery == 0) {
    if (misses_.samples.size() == kSamples) misses_.samples.erase(misses_.samples.begin());
    misses_.samples.emplace_back(launch, source_->device().memory());
  }
  ++misses_.noted;
  misses_.launches += count;
  if (misses_.launches < misses_.hot_at) return;
  misses_.hot_at = UINT64_MAX;
  background::Watch(weak_from_this());
}

// A program may queue all its launches at once, and those would then take slower code. The device
// has work meanwhile. The wait is bounded, since that work may be waiting for the host.
void KernelProfile::AwaitVerdict(const Variant& variant) {
  using std::chrono_literals::operator""ms, std::chrono_literals::operator""us;
  for (const auto end = std::chrono::steady_clock::now() + 250ms;
       ReadTimings() && std::chrono::steady_clock::now() < end;) {
    if (const std::scoped_lock lock(mutex_); variant.verdict != Verdict::kUntried) return;
    std::this_thread::sleep_for(20us);
  }
}

KernelProfile::Choice KernelProfile::TakeTurn(Variant& variant, const backend::Kernel* code) {
  if (!code || variant.verdict != Verdict::kUntried || !variant.trial.has_turns())
    return {.special = code};
  const Trial::Turn turn = variant.trial.Take();
  return {.special = turn.is_special ? code : nullptr,
          .wants_timing = turn.is_timed,
          .on_trial = &variant};
}

KernelProfile::Choice KernelProfile::Choose(const backend::Launch& launch, bool may_stay_open) {
  // Asking again would be a noticeable part of a shorter launch.
  constexpr double kBriefMilliseconds = 0.02;
  RunIdleLoads(source_->device());
  std::unique_lock lock(mutex_);
  Variant* variant = Prepare(launch, lock);
  if (SpecializeMode() == Specializing::kAlways)
    return {.special = variant ? CodeFor(*variant, launch) : nullptr};
  if (!variant) {
    if (!MayAddVariant()) return {};
    NoteMisses(launch, 1);
    // The 2nd, the 8th, the 32nd and so on.
    if (std::has_single_bit(misses_.noted) && std::countr_zero(misses_.noted) % 2 == 1)
      return {.wants_timing = true};
    const bool is_brief = misses_.milliseconds > 0 && misses_.milliseconds < kBriefMilliseconds;
    return {.is_open = may_stay_open && misses_.noted > kFewestMisses && !is_brief};
  }
  const bool is_untried = variant->verdict == Verdict::kUntried;
  if (may_stay_open && is_untried) return {.is_open = true};
  if (is_untried && !variant->trial.has_turns() && !std::exchange(variant->was_awaited, true)) {
    lock.unlock();
    AwaitVerdict(*variant);
    lock.lock();
  }
  return TakeTurn(*variant, CodeFor(*variant, launch));
}

backend::LateChoice::Answer KernelProfile::ChooseAgain(const backend::Launch& launch) {
  const std::scoped_lock lock(mutex_);
  Variant* variant = Match(launch);
  const Choice choice = variant ? TakeTurn(*variant, CodeFor(*variant, launch)) : Choice();
  if (!choice.wants_timing) return {.special = choice.special};
  return {.special = choice.special, .report = [this, choice](double milliseconds) {
            std::unique_lock again(mutex_);
            if (!Learn(choice, milliseconds)) return;
            again.unlock();
            Remember();
          }};
}

void KernelProfile::AddTiming(const Choice& choice, Signal start, Signal end) {
  const std::scoped_lock lock(mutex_);
  timings_.push_back({choice, std::move(start), std::move(end)});
  background::Watch(weak_from_this());
}

const backend::Kernel* KernelProfile::ChooseForGraph(const backend::Launch& launch,
                                                     uint64_t replays) {
  constexpr uint64_t kHotReplays = 16;
  std::unique_lock lock(mutex_);
  if (const Variant* variant = Prepare(launch, lock)) return CodeFor(*variant, launch);
  if (!MayAddVariant()) return nullptr;
  if (misses_.milliseconds == 0) {
    misses_.milliseconds = HotMilliseconds(source_->device().info()) / kHotReplays;
    misses_.hot_at = kHotReplays;
  }
  NoteMisses(launch, replays);
  return nullptr;
}

// Returns whether that has led to a verdict.
bool KernelProfile::Learn(const Choice& choice, double milliseconds) {
  Variant* variant = choice.on_trial;
  if (!variant) {
    misses_.milliseconds = milliseconds;
    return false;
  }
  variant->verdict = variant->trial.Add(choice.special != nullptr, milliseconds);
  if (variant->verdict == Verdict::kUntried) return false;
  ++generation_;
  return true;
}

// Returns whether any are left.
bool KernelProfile::ReadTimings() {
  std::unique_lock lock(mutex_);
  bool has_verdict = false;
  std::erase_if(timings_, [&](const Timing& timing) {
    const Result<bool> fired = timing.end->HasFired();
    if (!fired.value_or(true)) return false;
    // Work that a fault has ended has no time.
    if (const auto time = fired.and_then([&](bool) { return timing.end->Since(*timing.start); }))
      has_verdict |= Learn(timing.choice, time->count());
    return true;
  });
  const bool are_left = !timings_.empty();
  lock.unlock();
  if (has_verdict) Remember();
  return are_left;
}

KernelProfile::Needs KernelProfile::Review() {
  const backend::DeviceInfo& device = source_->device().info();
  const bool has_timings = ReadTimings();
  const std::scoped_lock lock(mutex_);
  Needs needs = {.another_review = has_timings, .shares_cores = device.shares_host_memory};
  if (std::ranges::contains(variants_, Variant::kWanted, &Variant::stage)) {
    needs.urgency = DBL_MAX;
  } else if (MayAddVariant() && misses_.milliseconds > 0) {
    const auto hot_at = std::max<uint64_t>(
        kFewestMisses, std::ceil(HotMilliseconds(device) / misses_.milliseconds));
    const bool is_hot = misses_.launches >= hot_at;
    misses_.hot_at = is_hot ? UINT64_MAX : hot_at;
    needs.urgency = is_hot ? static_cast<double>(misses_.launches) * misses_.milliseconds : 0;
  }
  return needs;
}

void KernelProfile::Compile() {
  std::unique_lock lock(mutex_);
  if (!survey_) {
    lock.unlock();
    Result<KernelSurvey> survey = source_->Survey();
    lock.lock();
    survey_ = survey.value_or(KernelSurvey());
    if (!survey) return ReportFailure(survey.error());
  }
  const auto wanted = std::ranges::find(variants_, Variant::kWanted, &Variant::stage);
  Variant* variant = wanted == variants_.end() ? nullptr : &*wanted;
  if (!variant && MayAddVariant() && !misses_.samples.empty()) {
    chosen_.push_back(ChooseFacts(*survey_, misses_.samples, chosen_));
    const backend::DeviceInfo& device = source_->device().info();
    if (SpecializeMode() != Specializing::kAlways)
      chosen_.back().resident_threads = device.compute_units * device.threads_per_unit;
    variant = &Add({.facts = chosen_.back()});
    misses_ = {};
  }
  if (variant) variant->stage = Variant::kUnderway;
  lock.unlock();
  // Should the process end first, the next one need not wait for the kernel to get hot.
  background::UnlessEnding([&] { Remember(); });
  if (!variant) return;

  std::optional<std::string> found = source_->Find(variant->facts);
  Result<std::string> code = found ? *std::move(found) : source_->Compile(variant->facts);
  if (!code) return ReportFailure(code.error());
  // There may be no further launch to load it, but only queued ones.
  if (source_->device().info().chooses_late) return Load(*variant, *code);
  LoadLater(*variant, *std::move(code));
}

}  // namespace tripod
