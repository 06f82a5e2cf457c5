// The device code of one translation unit or device link, in every form that its bundle holds.

#include "runtime/core/fat_binary.h"

#include <algorithm>

#include "compiler/client/code_cache.h"
#include "compiler/client/compiler_library.h"
#include "support/environment.h"

namespace tripod {
namespace {

std::string_view DisabledPasses() { return Environment("TRIPOD_DISABLE_PASSES"); }

}  // namespace

Result<std::unique_ptr<FatBinary>> FatBinary::Open(const Bundle& bundle) {
  auto binary = std::make_unique<FatBinary>();
  binary->expanded_ = bundle.expanded;
  for (const BundleEntry& entry : bundle.entries) {
    if (entry.is_host()) continue;
    binary->contents_.append(binary->contents_.empty() ? "" : ", ").append(entry.id);
    Status read;
    if (entry.id == kPortableBundleId) {
      read = ReadPortableImage(entry.contents).transform([&](PortableImage image) {
        binary->portable_ = std::move(image);
      });
    } else if (IsReadyCode(entry.contents)) {
      read = ReadReadyCode(entry.contents).transform([&](ReadyCode code) {
        binary->ready_.push_back(std::move(code));
      });
    } else if (entry.is_amd_code_object()) {
      binary->native_.push_back(entry);
    }
    if (!read) return Propagate(read);
  }
  if (binary->portable_ && !DisabledPasses().empty()) binary->ready_.clear();
  if (binary->portable_ || !binary->ready_.empty()) binary->native_.clear();
  return binary;
}

Status FatBinary::Introduce(backend::Device& device) {
  if (portable_ || !ready_.empty()) return {};
  auto described = native_.empty() ? std::nullopt : device.DescribeNative(native_);
  if (!described) {
    return Fail(Code::kNoBinary,
                "the binary holds only [{}], and nothing for {}: rebuild it with Tripod's hipcc",
                contents_, device.info().architecture);
  }
  return described->transform([&](Manifest& manifest) {
    if (!native_manifest_) native_manifest_ = std::move(manifest);
  });
}

const Manifest& FatBinary::manifest() const {
  if (native_manifest_) return *native_manifest_;
  return portable_ ? portable_->manifest : ready_.front().manifest;
}

std::string FatBinary::ChooseTarget(std::span<const std::string> usable) const {
  const auto ready = std::ranges::find_first_of(usable, ready_, {}, {}, &ReadyCode::target);
  return ready == usable.end() ? usable.front() : *ready;
}

std::optional<std::string_view> FatBinary::FindReady(const Unit& unit) const {
  const auto code = std::ranges::find(ready_, unit.target, &ReadyCode::target);
  if (code == ready_.end()) return {};
  const auto found = code->units.find(unit.Key());
  if (found == code->units.end()) return {};
  return found->second;
}

std::string FatBinary::CacheKey(const Unit& unit) const {
  return std::format("{} {} {} {} {}", CompilerBuildId(), portable_->hash, unit.target, unit.Key(),
                     DisabledPasses());
}

std::optional<std::string> FatBinary::Find(const Unit& unit) const {
  if (const auto ready = FindReady(unit)) return std::string(*ready);
  if (!portable_) return {};
  return CodeCache(CodeCache::DefaultFolder()).Find(CacheKey(unit));
}

Result<std::string> FatBinary::Get(const Unit& unit) const {
  if (std::optional<std::string> found = Find(unit)) return *std::move(found);
  if (!portable_) {
    return Fail(
        Code::kNoBinary,
        "the binary holds only [{}], and nothing for {}: rebuild it without --no-portable-image",
        contents_, unit.target);
  }
  Result<std::string> code = LowerWithCompiler(*portable_, unit);
  if (code) CodeCache(CodeCache::DefaultFolder()).Store(CacheKey(unit), *code);
  return code;
}

}  // namespace tripod
