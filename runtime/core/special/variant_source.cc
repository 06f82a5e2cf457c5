// Where a kernel's special code comes from.

#include "runtime/core/special/variant_source.h"

#include "compiler/client/code_cache.h"
#include "compiler/client/compiler_library.h"
#include "runtime/core/special/background.h"
#include "runtime/core/special/mode.h"
#include "runtime/core/tracer.h"
#include "support/demangle.h"

namespace tripod {
namespace {

auto Closed() { return Fail(Code::kDestroyed, "the kernel's program is gone"); }

}  // namespace

VariantSource::VariantSource(Device& device, const FatBinary& binary,
                             std::weak_ptr<backend::Module> module, KernelInfo kernel, Unit unit)
    : device_(device),
      module_(std::move(module)),
      unit_(std::move(unit)),
      key_(std::format("{} on {} {}", binary.CacheKey(unit_), device.info().name,
                       SpecializeMode() == Specializing::kAlways)),
      kernel_(std::move(kernel)),
      image_(binary.portable()) {}

void VariantSource::Close() {
  const std::scoped_lock lock(mutex_);
  image_ = nullptr;
}

// With a copy of the image, since its library may be unloaded meanwhile.
template <typename Outcome>
Result<Outcome> VariantSource::AskCompiler(Result<Outcome> (&ask)(const PortableImage&,
                                                                  const Unit&),
                                           const Unit& unit) {
  std::unique_lock lock(mutex_);
  if (!image_) return Closed();
  const std::string bitcode(image_->bitcode);
  const PortableImage copy = {.hash = image_->hash, .bitcode = bitcode};
  lock.unlock();
  return ask(copy, unit);
}

Result<KernelSurvey> VariantSource::Survey() {
  const CompilerSpan span("surveying " + Demangle(unit_.kernel));
  return AskCompiler(SurveyWithCompiler, unit_);
}

std::optional<std::string> VariantSource::Find(const LaunchFacts& facts) const {
  return CodeCache(CodeCache::DefaultFolder()).Find(key_ + Encode(facts));
}

Result<std::string> VariantSource::Compile(const LaunchFacts& facts) {
  const CompilerSpan span("specialising " + Demangle(unit_.kernel));
  return AskCompiler(LowerWithCompiler, unit_.For(facts)).and_then([&](std::string lowered) {
    Result<std::string> code = Closed();
    background::UnlessEnding([&] {
      code = device_.backend().Assemble(std::move(lowered));
      if (code) CodeCache(CodeCache::DefaultFolder()).Store(key_ + Encode(facts), *code);
    });
    return code;
  });
}

Result<const backend::Kernel*> VariantSource::Load(const LaunchFacts& facts,
                                                   const std::string& code) {
  const std::shared_ptr<backend::Module> module = module_.lock();
  if (!module) return Closed();
  return module->LoadSpecial(kernel_, unit_.For(facts), code);
}

}  // namespace tripod
