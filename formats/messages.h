// What hiprtc asks of the compiler library, and what comes back. Encoded, a request is also the key
// of its reply in the cache. The encoding is private to one build of Tripod.

#ifndef TRIPOD_FORMATS_MESSAGES_H_
#define TRIPOD_FORMATS_MESSAGES_H_

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tripod::rtc {

struct File {
  std::string name;
  std::string bytes;
};

struct Request {
  std::vector<File> files;  // A source and then its headers, or a link's inputs.
  std::vector<std::string> options;
  std::vector<std::string> name_expressions;
};

struct Reply {
  // kAsks: the source asks which processor it is on, and the options name none.
  enum Outcome : uint8_t { kFailed, kBadOption, kAsks, kCode, kBitcode };

  [[nodiscard]] bool succeeded() const { return outcome == kCode || outcome == kBitcode; }

  Outcome outcome = kFailed;
  std::string log;
  std::string output;
  std::vector<std::string> lowered_names;  // One for each name expression.
  // Each path on disk that was looked up, found or not. The cache adds what it was like.
  std::map<std::string, std::string> paths;
  bool reads_the_clock = false;
};

std::string Encode(const Request& request);
std::string Encode(const Reply& reply);
Request DecodeRequest(std::string_view bytes);
Reply DecodeReply(std::string_view bytes);

}  // namespace tripod::rtc

#endif  // TRIPOD_FORMATS_MESSAGES_H_
