// The encoding of requests and replies, in MessagePack.

#include "formats/messages.h"

#include <nlohmann/json.hpp>

namespace tripod::rtc {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(File, name, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, files, options, name_expressions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, outcome, log, output, lowered_names, paths,
                                   reads_the_clock)

namespace {

std::string Pack(const nlohmann::json& message) {
  std::string bytes;
  nlohmann::json::to_msgpack(message, bytes);
  return bytes;
}

}  // namespace

std::string Encode(const Request& request) { return Pack(request); }
std::string Encode(const Reply& reply) { return Pack(reply); }
Request DecodeRequest(std::string_view bytes) { return nlohmann::json::from_msgpack(bytes); }
Reply DecodeReply(std::string_view bytes) { return nlohmann::json::from_msgpack(bytes); }

}  // namespace tripod::rtc
