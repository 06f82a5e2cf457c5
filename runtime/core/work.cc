// What streams run and graphs hold.

#include "runtime/core/work.h"

namespace tripod {

std::string Describe(const Work& work) {
  if (const auto* kernel = std::get_if<KernelWork>(&work)) return kernel->function->Demangled();
  if (const auto* copy = std::get_if<CopyWork>(&work))
    return std::format("copy of {} bytes", copy->copy.bytes());
  if (const auto* fill = std::get_if<FillWork>(&work))
    return std::format("fill of {} bytes",
                       fill->fill.count * fill->fill.value_bytes * fill->fill.rows);
  if (const auto* made = std::get_if<AllocateWork>(&work))
    return std::format("allocation of {} bytes", made->allocation->bytes());
  if (const auto* native = std::get_if<NativeWork>(&work)) return native->call.name;
  constexpr std::array<const char*, std::variant_size_v<Work>> kNames = {
      "empty",        "",           "", "",     "operations on words", "host function",
      "event record", "event wait", "", "free", "child graph"};
  return kNames[work.index()];
}

}  // namespace tripod
