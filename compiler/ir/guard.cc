// Turns LLVM's fatal errors, which would end the process, into results.

#include "compiler/ir/guard.h"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Threading.h>
#include <pthread.h>

#include <array>
#include <atomic>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <future>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

namespace tripod {
namespace {

// LLVM is built without exceptions, and its objects may not survive their destructors after a
// fatal error, so a jump leaves it.
// NOLINTBEGIN(modernize-avoid-setjmp-longjmp)
thread_local std::jmp_buf* innermost = nullptr;
thread_local std::array<char, 1024> reason;

template <Code kCode>
void Leave(void* /*data*/, const char* message, bool /*is_crash*/) {
  std::snprintf(reason.data(), reason.size(), "%s", message);
  if (innermost) std::longjmp(*innermost, std::to_underlying(kCode));
  std::fprintf(stderr, "tripod: %s\n", message);
}

Status Attempt(const std::function<void()>& work) {
  std::jmp_buf target;
  innermost = &target;
  switch (setjmp(target)) {
    case 0:
      break;
    case std::to_underlying(Code::kOutOfMemory):
      return Fail(Code::kOutOfMemory, "the compiler ran out of memory");
    default:
      return Fail(Code::kInvalidImage, "the compiler gave up: {}", reason.data());
  }
  work();
  return {};
}
// NOLINTEND(modernize-avoid-setjmp-longjmp)

}  // namespace

Status RunGuarded(const std::function<void()>& work) {
  static std::once_flag once;
  std::call_once(once, [] {
    llvm::install_fatal_error_handler(Leave<Code::kInvalidImage>);
    llvm::install_bad_alloc_error_handler(Leave<Code::kOutOfMemory>);
    // This library has a C++ library of its own, so the program's `new` is not affected.
    std::set_new_handler([] {
      if (!innermost) throw std::bad_alloc();
      Leave<Code::kOutOfMemory>(nullptr, "", false);
    });
  });
  std::jmp_buf* outer = innermost;
  const void* notes = llvm::SavePrettyStackState();
  Status status = Attempt(work);
  llvm::RestorePrettyStackState(notes);
  innermost = outer;
  return status;
}

Status RunGuardedOnLargeStack(const std::function<void()>& work) {
  constexpr size_t kStackBytes = 32 << 20;
  Status status;
  auto run = [&] { status = RunGuarded(work); };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_t thread = {};
  const int error = pthread_create(
      &thread, &attributes,
      [](void* function) -> void* {
        (*static_cast<decltype(run)*>(function))();
        return nullptr;
      },
      &run);
  pthread_attr_destroy(&attributes);
  if (error != 0)
    return Fail(Code::kOutOfMemory, "no thread for the compiler: {}", std::strerror(error));
  pthread_join(thread, nullptr);
  return status;
}

Status RunInParallel(size_t count, const std::function<Status(size_t)>& work) {
  std::vector<Status> results(count);
  std::atomic<size_t> next = 0;
  const auto serve = [&] {
    return RunGuardedOnLargeStack([&] {
      for (size_t i = next++; i < count; i = next++) {
        const Status ran = RunGuarded([&] { results[i] = work(i); });
        if (!ran) results[i] = ran;
        if (!results[i]) next = count;
      }
    });
  };
  const size_t threads =
      std::min<size_t>(count, llvm::hardware_concurrency().compute_thread_count());
  std::vector<std::future<Status>> others;
  for (size_t i = 1; i < threads; ++i) others.push_back(std::async(serve));
  const Status served = serve();
  for (const auto& other : others) other.wait();
  const auto failed = std::ranges::find(results, false, &Status::has_value);
  return failed == results.end() ? served : *failed;
}

}  // namespace tripod
