// Writes benchmarks' results into the manual.

#ifndef TRIPOD_BENCHMARKS_PAGE_H_
#define TRIPOD_BENCHMARKS_PAGE_H_

#include <filesystem>
#include <span>
#include <string>

#include "benchmarks/report.h"

namespace tripod::benchmarks {

// The part of a Markdown page from the line "<!-- results: NAME -->" to "<!-- end -->".
class PageBlock {
 public:
  // Throws if the page lacks it.
  PageBlock(std::filesystem::path page, std::string name);

  // Replaces it by tables of the results, with a summary of the cases that have labels. If it shows
  // the image NAME.svg, that is redrawn.
  void Publish(std::span<const Contender> contenders, const std::string& machine) const;

 private:
  struct Parts {
    std::string before;
    std::string inside;
    std::string after;
  };

  [[nodiscard]] Parts Read() const;

  std::filesystem::path page_;
  std::string name_;
};

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_PAGE_H_
