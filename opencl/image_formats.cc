// The formats of images.

#include "opencl/image_formats.h"

#include <hip/detail/narrow_bits.h>
#include <hip/detail/types/array.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tripod::opencl {
namespace {

struct Order {
  cl_channel_order name;
  std::string_view
      components;  // Of red, green, blue and alpha: a channel, `z` for zero or `o` for one.
};

constexpr Order kOrders[] = {{CL_R, "0zzo"},    {CL_A, "zzz0"},         {CL_RG, "01zo"},
                             {CL_RA, "0zz1"},   {CL_RGBA, "0123"},      {CL_BGRA, "2103"},
                             {CL_ARGB, "1230"}, {CL_INTENSITY, "0000"}, {CL_LUMINANCE, "000o"}};

struct Type {
  cl_channel_type name;
  int bytes;
  hipChannelFormatKind kind;
  bool reads_as_float;
};

constexpr auto kSigned = hipChannelFormatKindSigned;
constexpr auto kUnsigned = hipChannelFormatKindUnsigned;
constexpr auto kFloat = hipChannelFormatKindFloat;
constexpr Type kTypes[] = {
    {CL_SNORM_INT8, 1, kSigned, true},        {CL_SNORM_INT16, 2, kSigned, true},
    {CL_UNORM_INT8, 1, kUnsigned, true},      {CL_UNORM_INT16, 2, kUnsigned, true},
    {CL_SIGNED_INT8, 1, kSigned, false},      {CL_SIGNED_INT16, 2, kSigned, false},
    {CL_SIGNED_INT32, 4, kSigned, false},     {CL_UNSIGNED_INT8, 1, kUnsigned, false},
    {CL_UNSIGNED_INT16, 2, kUnsigned, false}, {CL_UNSIGNED_INT32, 4, kUnsigned, false},
    {CL_HALF_FLOAT, 2, kFloat, true},         {CL_FLOAT, 4, kFloat, true}};

bool Combine(const Order& order, const Type& type) {
  if (order.name == CL_BGRA || order.name == CL_ARGB) return type.bytes == 1;
  return type.reads_as_float || (order.name != CL_INTENSITY && order.name != CL_LUMINANCE);
}

uint32_t ChannelOf(const Type& type, uint32_t bits) {
  if (type.bytes == 4) return bits;
  const auto real = std::bit_cast<float>(bits);
  if (type.kind == kFloat) return __tripod_float_to_half_bits(real);
  const int64_t most = (int64_t{1} << (8 * type.bytes - (type.kind == kSigned ? 1 : 0))) - 1;
  int64_t whole = type.kind == kSigned ? int64_t{std::bit_cast<int32_t>(bits)} : int64_t{bits};
  if (type.reads_as_float)
    whole =
        std::isnan(real) ? 0 : std::lrint(std::clamp(real, -1.0F, 1.0F) * static_cast<float>(most));
  return std::clamp(whole, type.kind == kSigned ? -most - 1 : 0, most);
}

}  // namespace

std::vector<cl_image_format> SupportedFormats() {
  std::vector<cl_image_format> formats;
  for (const Order& order : kOrders) {
    for (const Type& type : kTypes) {
      if (Combine(order, type)) formats.emplace_back(order.name, type.name);
    }
  }
  return formats;
}

Outcome<ImageDescriptor> DescribeFormat(const cl_image_format* format) {
  if (!format || format->image_channel_order < CL_R || format->image_channel_order > CL_ABGR ||
      format->image_channel_data_type < CL_SNORM_INT8 ||
      format->image_channel_data_type > CL_UNORM_INT_101010_2) {
    return Refusal(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
  }
  const Order* order = std::ranges::find(kOrders, format->image_channel_order, &Order::name);
  const Type* type = std::ranges::find(kTypes, format->image_channel_data_type, &Type::name);
  if (order == std::end(kOrders) || type == std::end(kTypes) || !Combine(*order, *type))
    return Refusal(CL_IMAGE_FORMAT_NOT_SUPPORTED);
  ImageDescriptor image = {.texels = {.channel_bytes = type->bytes, .kind = type->kind},
                           .order = static_cast<int>(order->name),
                           .type = static_cast<int>(type->name)};
  for (int component = 3; component >= 0; --component) {
    const auto channel =
        static_cast<int>(std::string_view("0123zo").find(order->components[component]));
    image.channel_of[component] = channel;
    if (channel >= ImageDescriptor::kZero) continue;
    image.component_of[channel] = component;
    image.texels.channels = std::max(image.texels.channels, channel + 1);
  }
  return image;
}

std::vector<std::byte> TexelOf(const cl_image_format& format, const void* colour) {
  const ImageDescriptor image = *DescribeFormat(&format);
  const Type& type = *std::ranges::find(kTypes, format.image_channel_data_type, &Type::name);
  std::array<uint32_t, 4> components;
  std::memcpy(components.data(), colour, sizeof(components));
  std::vector<std::byte> texel(image.texels.channels * type.bytes);
  for (int i = 0; i < image.texels.channels; ++i) {
    const uint32_t bits = ChannelOf(type, components[image.component_of[i]]);
    std::memcpy(&texel[i * type.bytes], &bits, type.bytes);
  }
  return texel;
}

}  // namespace tripod::opencl
