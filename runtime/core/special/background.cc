// The thread that compiles special code, and the bound on its share of the machine.

#include "runtime/core/special/background.h"

#include <pthread.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <set>
#include <utility>

namespace tripod::background {
namespace {

using Clock = std::chrono::steady_clock;
using Clients = std::set<std::weak_ptr<Client>, std::owner_less<>>;
using std::chrono_literals::operator""ms;

struct State {
  std::mutex mutex;  // Guards the next three.
  std::condition_variable has_news;
  Clients watched;
  bool has_thread = false;

  std::mutex step_mutex;  // The thread holds it unless it sleeps, so a fork finds no other held.
  std::mutex end_mutex;   // Guards `is_ending`, and is held in UnlessEnding.
  bool is_ending = false;
};

State*& Current() {
  static State* state = [] {
    pthread_atfork([] { Current()->step_mutex.lock(); }, [] { Current()->step_mutex.unlock(); },
                   [] { Current() = new State; });
    return new State;
  }();
  return state;
}

void End() {
  const std::scoped_lock lock(Current()->end_mutex);
  Current()->is_ending = true;
}

// A driver loads its compiler late, so that compiler's destructors run before any handler of ours.
// Only the thread-local objects of the thread that calls `exit` go earlier.
[[gnu::constructor]] void EndWithMainThread() {
  struct Sentry {
    ~Sentry() { End(); }
  };
  if (syscall(SYS_gettid) == getpid()) [[maybe_unused]]
    thread_local const Sentry kSentry;
}

// The part of one core that the compiler may take over time: a tenth of the machine, or a whole
// core if kernels run elsewhere and the program leaves some free.
double Share(bool shares_cores) {
  cpu_set_t cores = {};
  sched_getaffinity(0, sizeof(cores), &cores);
  return std::clamp(CPU_COUNT(&cores) * (shares_cores ? 0.1 : 0.25), 0.1, 1.0);
}

class Worker {
 public:
  [[noreturn]] void Serve(State& state) {
    for (;;) {
      std::unique_lock lock(state.mutex);
      const auto has_news = [&] { return !state.watched.empty(); };
      if (clients_.empty()) state.has_news.wait(lock, has_news);
      pause_ =
          state.has_news.wait_for(lock, pause_, has_news) ? 1ms : std::min(2 * pause_ + 1ms, 100ms);
      clients_.merge(std::exchange(state.watched, {}));
      lock.unlock();
      const std::scoped_lock step(state.step_mutex);
      Step();
    }
  }

 private:
  void Step() {
    std::shared_ptr<Client> first;
    Client::Needs most;
    std::erase_if(clients_, [&](const std::weak_ptr<Client>& each) {
      const std::shared_ptr<Client> client = each.lock();
      Client::Needs needs;
      if (client) UnlessEnding([&] { needs = client->Review(); });
      if (needs.urgency > most.urgency) std::tie(first, most) = std::pair(client, needs);
      return needs.urgency == 0 && !needs.another_review;
    });
    const Clock::time_point now = Clock::now();
    if (!first || spent_ > Share(most.shares_cores) * (now - started_)) return;
    first->Compile();
    std::atexit(End);  // For an `exit` on another thread, ahead of what has just been loaded.
    spent_ += Clock::now() - now;
    pause_ = 0ms;
  }

  Clients clients_;
  std::chrono::milliseconds pause_ = 0ms;
  Clock::time_point started_ = Clock::now();
  Clock::duration spent_ = {};
};

// The program's signals go to its own threads. Without a thread, the general code goes on running.
bool StartThread(State& state) {
  std::atexit(End);
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pthread_t thread = {};
  const auto serve = [](void* of) -> void* { Worker().Serve(*static_cast<State*>(of)); };
  const bool started = pthread_create(&thread, nullptr, serve, &state) == 0;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (started) pthread_detach(thread);
  return started;
}

}  // namespace

void Watch(std::weak_ptr<Client> client) {
  EndWithMainThread();
  State& state = *Current();
  const std::scoped_lock lock(state.mutex);
  state.watched.insert(std::move(client));
  state.has_thread = state.has_thread || StartThread(state);
  state.has_news.notify_one();
}

void UnlessEnding(const std::function<void()>& work) {
  const std::scoped_lock lock(Current()->end_mutex);
  if (!Current()->is_ending) work();
}

}  // namespace tripod::background
