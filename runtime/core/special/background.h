// The thread that compiles special code, and the bound on its share of the machine.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_BACKGROUND_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_BACKGROUND_H_

#include <functional>
#include <memory>

namespace tripod::background {

class Client {
 public:
  struct Needs {
    double urgency = 0;  // Above zero if there is something to compile. The highest goes first.
    bool another_review = false;
    bool shares_cores = false;  // Whether the compiler would take cores from the client's device.
  };

  virtual ~Client() = default;

  // Brief, and never called while the process ends.
  virtual Needs Review() = 0;
  // The process may end at any point of this, except within UnlessEnding.
  virtual void Compile() = 0;
};

// Has the thread review `client` soon, and until it needs nothing more.
void Watch(std::weak_ptr<Client> client);

// For a client's calls of a GPU's driver, which shuts down as the process ends, and for files that
// must not be left half written. The end waits for `work`, or else `work` does not run.
void UnlessEnding(const std::function<void()>& work);

}  // namespace tripod::background

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_BACKGROUND_H_
