// Watches the launches of one kernel on one device, and picks the code for each.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_PROFILE_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_PROFILE_H_

#include <atomic>
#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/core/special/background.h"
#include "runtime/core/special/facts.h"
#include "runtime/core/special/memo.h"
#include "runtime/core/special/trial.h"
#include "runtime/core/special/variant_source.h"

namespace tripod {

// A launch that no variant serves is a miss. A few misses are timed, and some are kept as samples.
// Once they add up to enough time, the background thread compiles a variant for what they have in
// common. That then runs in turn with the general code for a few launches, and is dropped if it is
// slower. Any thread may call.
class KernelProfile final : public background::Client,
                            public backend::LateChoice,
                            public std::enable_shared_from_this<KernelProfile> {
  struct Variant;

 public:
  struct Choice {
    const backend::Kernel* special = nullptr;  // Null for the general code.
    bool wants_timing = false;
    Variant* on_trial = nullptr;
    bool is_open = false;  // The back end should ask again.
  };
  using Signal = std::shared_ptr<backend::Signal>;

  // Null if TRIPOD_SPECIALIZE is off, or the kernel can have no special code.
  static std::shared_ptr<KernelProfile> Create(Device& device, const FatBinary& binary,
                                               const std::shared_ptr<backend::Module>& module,
                                               const KernelInfo& kernel);
  explicit KernelProfile(std::unique_ptr<VariantSource> source) : source_(std::move(source)) {}

  // Changes whenever any profile may choose otherwise than before.
  static uint64_t generation() { return generation_.load(std::memory_order_relaxed); }

  // Before the program goes.
  void Close() { source_->Close(); }

  // Loads the variants that earlier runs have made, and asks for those that they left unfinished.
  // The device is idle.
  void LoadAhead();

  // `launch` names the general code.
  Choice Choose(const backend::Launch& launch, bool may_stay_open);
  Answer ChooseAgain(const backend::Launch& launch) override;
  void AddTiming(const Choice& choice, Signal start, Signal end);

  // For a node of a driver's graph, which cannot be timed, and has run `replays` times since it
  // last asked. Null for the general code.
  const backend::Kernel* ChooseForGraph(const backend::Launch& launch, uint64_t replays);

  Needs Review() override;
  void Compile() override;

 private:
  struct Variant : Memo::Entry {
    enum Stage : uint8_t { kRemembered, kWanted, kUnderway };

    Stage stage = kRemembered;
    const backend::Kernel* code = nullptr;  // Once it is loaded.
    Trial trial;
    bool was_awaited = false;
  };
  struct Timing {
    Choice choice;
    Signal start;
    Signal end;
  };

  void Load(Variant& variant, const std::string& code);
  void LoadLater(Variant& variant, std::string code);
  void Remember();
  bool ReadTimings();
  void AwaitVerdict(const Variant& variant);

  // The caller of the rest holds the mutex.
  void Recall();
  Variant& Add(Memo::Entry entry);
  Variant* Match(const backend::Launch& launch);
  Variant* Prepare(const backend::Launch& launch, std::unique_lock<std::mutex>& lock);
  [[nodiscard]] const backend::Kernel* CodeFor(const Variant& variant,
                                               const backend::Launch& launch) const;
  [[nodiscard]] bool MayAddVariant() const;
  void NoteMisses(const backend::Launch& launch, uint64_t count);
  static Choice TakeTurn(Variant& variant, const backend::Kernel* code);
  bool Learn(const Choice& choice, double milliseconds);

  static inline std::atomic<uint64_t> generation_ = 0;

  const std::unique_ptr<VariantSource> source_;
  std::mutex mutex_;  // Guards the rest. It is not held while the compiler runs.
  bool has_recalled_ = false;
  std::optional<KernelSurvey> survey_;
  std::list<Variant> variants_;      // Those with more constants first.
  std::vector<LaunchFacts> chosen_;  // In this run.
  std::vector<Timing> timings_;      // Not yet read.

  // Since the last variant was chosen.
  struct Misses {
    uint64_t noted = 0;
    uint64_t launches = 0;
    uint64_t hot_at = UINT64_MAX;
    double milliseconds = 0;  // Of the latest that was timed.
    std::vector<LaunchSample> samples;
  } misses_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_PROFILE_H_
