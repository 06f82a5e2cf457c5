// What a bundle holds for one processor.

#include "runtime/core/fat_binary.h"

#include <algorithm>

#include "compiler/client/code_cache.h"
#include "compiler/client/compiler_library.h"
#include "runtime/core/tracer.h"
#include "support/demangle.h"
#include "support/environment.h"

namespace tripod {
namespace {

std::string_view DisabledPasses() { return Environment("TRIPOD_DISABLE_PASSES"); }

Status CheckNoTags(const Bundle& bundle, std::string_view processor) {
  std::string_view first;
  std::string tags;
  for (const BundleEntry& entry : bundle.entries) {
    const std::string_view tag = TagOfImage(entry.id).value_or("");
    if (tag.empty()) continue;
    if (first.empty()) first = tag;
    tags.append(tags.empty() ? "" : ", ").append(tag);
  }
  if (tags.empty()) return {};
  return Fail(Code::kNoBinary,
              "the device code depends on its processor, and was built for {0}, but this device "
              "is a {1}: add --offload-arch={1}, or run it on the CPU with TRIPOD_PROCESSOR={2}",
              tags, processor, first);
}

}  // namespace

Result<std::unique_ptr<FatBinary>> FatBinary::Open(const Bundle& bundle, backend::Device& device) {
  auto binary = std::make_unique<FatBinary>();
  binary->expanded_ = bundle.expanded;
  for (const BundleEntry& entry : bundle.entries) {
    if (!entry.is_host() && !entry.contents.empty())
      binary->contents_.append(binary->contents_.empty() ? "" : ", ").append(entry.id);
  }
  const auto is_empty = [&] { return !binary->portable_ && binary->precompiled_.empty(); };
  Status read;
  for (const std::string_view tag : device.info().target.processor->ImageTags()) {
    if (read && is_empty()) read = binary->Read(bundle, tag);
  }
  if (read && is_empty()) read = binary->ReadNative(bundle, device);
  if (!read) return Propagate(read);
  if (binary->portable_ && !DisabledPasses().empty()) binary->precompiled_.clear();
  for (const KernelInfo& kernel : binary->manifest().kernels)
    binary->kernels_[kernel.name] = &kernel;
  return binary;
}

Status FatBinary::Read(const Bundle& bundle, std::string_view tag) {
  for (const BundleEntry& entry : bundle.entries) {
    Status read;
    if (TagOfImage(entry.id) == tag && (tag.empty() || !entry.contents.empty())) {
      read = ReadPortableImage(entry.contents).transform([&](PortableImage image) {
        portable_ = std::move(image);
      });
    } else if (IsPrecompiledCode(entry.contents) &&
               (tag.empty() || entry.id.contains(tag) || entry.is_amd_code_object())) {
      read = ReadPrecompiledCode(entry.contents).transform([&](PrecompiledCode code) {
        if (code.tag == tag) precompiled_.push_back(std::move(code));
      });
    }
    if (!read) return read;
  }
  return {};
}

Status FatBinary::ReadNative(const Bundle& bundle, backend::Device& device) {
  const std::string_view processor = device.info().target.processor->name;
  std::ranges::copy_if(bundle.entries, std::back_inserter(native_), [](const BundleEntry& each) {
    return each.is_amd_code_object() && !IsPrecompiledCode(each.contents);
  });
  auto described = native_.empty() ? std::nullopt : device.DescribeNative(native_);
  if (described)
    return described->transform(
        [&](Manifest& manifest) { native_manifest_ = std::move(manifest); });
  return CheckNoTags(bundle, processor).and_then([&]() -> Status {
    return Fail(Code::kNoBinary,
                "the binary holds only [{}], and nothing for {}: rebuild it with Tripod's hipcc",
                contents_, device.info().name);
  });
}

const KernelInfo* FatBinary::FindKernel(std::string_view name) const {
  const auto found = kernels_.find(name);
  return found == kernels_.end() ? nullptr : found->second;
}

const Manifest& FatBinary::manifest() const {
  if (native_manifest_) return *native_manifest_;
  return portable_ ? portable_->manifest : precompiled_.front().manifest;
}

std::string FatBinary::ChooseTarget(std::span<const std::string> usable) const {
  const auto precompiled =
      std::ranges::find_first_of(usable, precompiled_, {}, {}, &PrecompiledCode::target);
  return precompiled == usable.end() ? usable.front() : *precompiled;
}

std::optional<std::string_view> FatBinary::FindPrecompiled(const Unit& unit) const {
  const auto code = std::ranges::find(precompiled_, unit.target, &PrecompiledCode::target);
  if (code == precompiled_.end()) return {};
  if (!code->code_object.empty() && !unit.facts) return code->code_object;
  const auto found = code->units.find(unit.Key());
  if (found == code->units.end()) return {};
  return found->second;
}

bool FatBinary::IsOneObject(const std::string& target) const {
  const auto code = std::ranges::find(precompiled_, target, &PrecompiledCode::target);
  return code != precompiled_.end() && !code->code_object.empty();
}

std::string FatBinary::CacheKey(const Unit& unit) const {
  return std::format("{} {} {} {} {}", CompilerBuildId(), portable_->hash, unit.target, unit.Key(),
                     DisabledPasses());
}

std::optional<std::string> FatBinary::Find(const Unit& unit) const {
  if (const auto precompiled = FindPrecompiled(unit)) return std::string(*precompiled);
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
  const CompilerSpan span("compiling " + (unit.kernel.empty() ? "device variables and their kernels"
                                                              : Demangle(unit.kernel)));
  Result<std::string> code = LowerWithCompiler(*portable_, unit);
  if (code) CodeCache(CodeCache::DefaultFolder()).Store(CacheKey(unit), *code);
  return code;
}

}  // namespace tripod
