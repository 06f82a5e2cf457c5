// JSON in which a number becomes an integer only if it is one, and fits. The library's own
// conversion is a cast, which truncates or is undefined.

#ifndef TRIPOD_SUPPORT_JSON_H_
#define TRIPOD_SUPPORT_JSON_H_

#include <concepts>
#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tripod {

template <typename T, typename = void>
struct ExactSerializer : nlohmann::adl_serializer<T> {};

template <typename T>
  requires(std::integral<T> && !std::same_as<T, bool>)
struct ExactSerializer<T> : nlohmann::adl_serializer<T> {
  template <typename Value>
  static void from_json(const Value& value, T& number) {  // NOLINT(readability-identifier-naming)
    const auto* natural = value.template get_ptr<const uint64_t*>();
    const auto* integer = value.template get_ptr<const int64_t*>();
    if (natural ? !std::in_range<T>(*natural) : !integer || !std::in_range<T>(*integer)) {
      throw std::range_error((value.is_number() ? value.dump() : std::string(value.type_name())) +
                             " is not a whole number in its field's range");
    }
    nlohmann::adl_serializer<T>::from_json(value, number);
  }
};

template <typename T>
  requires std::is_enum_v<T>
struct ExactSerializer<T> : nlohmann::adl_serializer<T> {
  template <typename Value>
  static void from_json(const Value& value, T& kind) {  // NOLINT(readability-identifier-naming)
    kind = static_cast<T>(value.template get<std::underlying_type_t<T>>());
  }
};

template <template <typename...> typename Object>
using BasicJson = nlohmann::basic_json<Object, std::vector, std::string, bool, int64_t, uint64_t,
                                       double, std::allocator, ExactSerializer>;

using Json = BasicJson<std::map>;
using OrderedJson = BasicJson<nlohmann::ordered_map>;

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_JSON_H_
