// Images, and the commands that copy and fill them.

#include "opencl/image_formats.h"
#include "opencl/memory.h"

namespace tripod::opencl {
namespace {

bool IsImageType(cl_mem_object_type type) {
  return type >= CL_MEM_OBJECT_IMAGE2D && type <= CL_MEM_OBJECT_IMAGE1D_BUFFER;
}
bool IsArray(cl_mem_object_type type) {
  return type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
}
bool HasRows(cl_mem_object_type type) { return type <= CL_MEM_OBJECT_IMAGE2D_ARRAY; }

Outcome<Box> SizeOf(const cl_image_desc& wanted) {
  const cl_mem_object_type type = wanted.image_type;
  const bool is_volume = type == CL_MEM_OBJECT_IMAGE3D;
  const Box size = {wanted.image_width, HasRows(type) ? wanted.image_height : 1,
                    is_volume       ? wanted.image_depth
                    : IsArray(type) ? wanted.image_array_size
                                    : 1};
  const size_t side = is_volume                              ? kMaxVolumeSide
                      : type == CL_MEM_OBJECT_IMAGE1D_BUFFER ? kMaxImageBufferTexels
                                                             : kMaxImageSide;
  if (std::ranges::contains(size, 0) || std::max(size[0], size[1]) > side ||
      size[2] > kMaxVolumeSide)
    return Refusal(CL_INVALID_IMAGE_SIZE);
  return size;
}

// Pitches of 0 stand for the least.
std::optional<Place> HostPlace(const void* host, size_t row, size_t slice, const Box& box) {
  if (row == 0) row = box[0];
  if (slice == 0 || box[2] == 1) slice = std::max(slice, row * box[1]);
  if (row < box[0] || slice / row < box[1]) return {};
  return PlaceOf(host, row, slice);
}

cl_int Publish(Memory& memory, ImageDescriptor descriptor) {
  descriptor.texels.data = reinterpret_cast<char*>(memory.place.start);
  descriptor.texels.row_bytes = memory.place.row;
  descriptor.texels.slice_bytes = memory.place.slice;
  std::ranges::copy(memory.image->size, descriptor.texels.size);
  const Outcome<Storage> storage =
      Allocate(memory.context, sizeof(descriptor), backend::MemoryKind::kDevice);
  if (!storage) return storage.error();
  memory.image->descriptor = *storage;
  return CodeOf(
      Core().memory().WriteDescriptor(storage->get(), std::as_bytes(std::span(&descriptor, 1))));
}

Outcome<std::shared_ptr<Memory>> CreateImage(cl_context context,
                                             const cl_mem_properties* properties,
                                             cl_mem_flags flags, const cl_image_format* format,
                                             const cl_image_desc* wanted, void* host) {
  auto memory = std::make_shared<Memory>();
  const bool of_buffer = wanted && wanted->image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER;
  if (of_buffer) memory->parent = Memory::Find(wanted->buffer);
  if (const cl_int code = memory->Describe(context, properties, flags, host); code != CL_SUCCESS)
    return Refusal(code);
  const Outcome<ImageDescriptor> descriptor = DescribeFormat(format);
  if (!descriptor) return Refusal(descriptor.error());
  if (!wanted || !IsImageType(wanted->image_type) || wanted->num_mip_levels != 0 ||
      wanted->num_samples != 0)
    return Refusal(CL_INVALID_IMAGE_DESCRIPTOR);
  if (!of_buffer && wanted->buffer)
    return Refusal(wanted->image_type == CL_MEM_OBJECT_IMAGE2D ? CL_INVALID_OPERATION
                                                               : CL_INVALID_IMAGE_DESCRIPTOR);
  const Outcome<Box> size = SizeOf(*wanted);
  if (!size) return Refusal(size.error());
  memory->type = wanted->image_type;
  const size_t texel = descriptor->texels.channels * descriptor->texels.channel_bytes;
  memory->image = {*format, texel, *size};
  const Box box = {texel * (*size)[0], (*size)[1], (*size)[2]};
  const size_t given_slice = HasSlices(memory->type) ? wanted->image_slice_pitch : 0;
  const std::optional<Place> source = HostPlace(host, wanted->image_row_pitch, given_slice, box);
  if (!source || source->row % texel != 0 ||
      (!host && !of_buffer && (wanted->image_row_pitch | given_slice) != 0))
    return Refusal(CL_INVALID_IMAGE_DESCRIPTOR);
  memory->place = flags & CL_MEM_USE_HOST_PTR ? *source : *HostPlace(nullptr, 0, 0, box);
  memory->bytes = memory->place.slice * box[2];
  if (of_buffer) {
    if (!memory->parent || memory->parent->image || memory->parent->bytes < memory->bytes)
      return Refusal(CL_INVALID_IMAGE_DESCRIPTOR);
    memory->BecomePartOfParent(0);
  }
  cl_int code = of_buffer ? CL_SUCCESS : memory->Populate(*source, box);
  if (code == CL_SUCCESS) code = Publish(*memory, *descriptor);
  if (code != CL_SUCCESS) return Refusal(code);
  return memory;
}

cl_int Exchange(cl_command_queue queue, cl_mem image, cl_command_type type, const Order& order,
                const size_t* origin, const size_t* region, size_t row, size_t slice,
                const void* host) {
  const Outcome<Target> target = FindTarget(queue, image, Expect::kImage);
  if (!target) return target.error();
  const Outcome<Part> part = PartOfImage(*target->memory, origin, region);
  if (!part || !host) return CL_INVALID_VALUE;
  const std::optional<Place> place = HostPlace(host, row, slice, part->box);
  if (!place) return CL_INVALID_VALUE;
  const bool reads = type == CL_COMMAND_READ_IMAGE;
  if (!target->memory->HostMay(reads, !reads)) return CL_INVALID_OPERATION;
  return EnqueueCopy(*target->queue, type, order, reads ? *place : part->place,
                     reads ? part->place : *place, part->box, {target->memory});
}

cl_int ExchangeWithBuffer(cl_command_queue queue, cl_mem image_handle, cl_mem buffer_handle,
                          cl_command_type type, const Order& order, const size_t* origin,
                          const size_t* region, size_t offset) {
  const Outcome<Target> image = FindTarget(queue, image_handle, Expect::kImage);
  const Outcome<Target> buffer = FindTarget(queue, buffer_handle, Expect::kBuffer);
  if (!image || !buffer) return image.error_or(buffer.error_or(CL_SUCCESS));
  if (image->memory->parent == buffer->memory) return CL_INVALID_MEM_OBJECT;
  const Outcome<Part> part = PartOfImage(*image->memory, origin, region);
  if (!part) return part.error();
  const Outcome<Part> range =
      PartOfBuffer(*buffer->memory, offset, part->box[0] * part->box[1] * part->box[2]);
  if (!range) return range.error();
  const Place packed = *HostPlace(range->place.start, 0, 0, part->box);
  const bool reads = type == CL_COMMAND_COPY_IMAGE_TO_BUFFER;
  return EnqueueCopy(*image->queue, type, order, reads ? packed : part->place,
                     reads ? part->place : packed, part->box, {image->memory, buffer->memory});
}

}  // namespace

bool HasSlices(cl_mem_object_type type) { return IsArray(type) || type == CL_MEM_OBJECT_IMAGE3D; }

// The layers of an array of rows are its second coordinate, and here slices.
Outcome<Part> PartOfImage(const Memory& image, const size_t* origin, const size_t* region) {
  if (!origin || !region) return Refusal(CL_INVALID_VALUE);
  Box corner = {origin[0], origin[1], origin[2]};
  Box box = {region[0], region[1], region[2]};
  if (image.type == CL_MEM_OBJECT_IMAGE1D_ARRAY) {
    std::swap(corner[1], corner[2]);
    std::swap(box[1], box[2]);
  }
  for (const auto [first, count, limit] : std::views::zip(corner, box, image.image->size)) {
    if (count == 0 || first > limit || count > limit - first) return Refusal(CL_INVALID_VALUE);
  }
  corner[0] *= image.image->texel_bytes;
  box[0] *= image.image->texel_bytes;
  return Part{image.place.At(corner), box};
}

extern "C" {

cl_mem clCreateImageWithProperties(cl_context context, const cl_mem_properties* properties,
                                   cl_mem_flags flags, const cl_image_format* format,
                                   const cl_image_desc* wanted, void* host, cl_int* error) {
  return Created(CreateImage(context, properties, flags, format, wanted, host), error);
}

cl_mem clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format* format,
                     const cl_image_desc* wanted, void* host, cl_int* error) {
  return Created(CreateImage(context, nullptr, flags, format, wanted, host), error);
}

cl_mem clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format* format,
                       size_t width, size_t height, size_t row, void* host, cl_int* error) {
  const cl_image_desc wanted = {.image_type = CL_MEM_OBJECT_IMAGE2D,
                                .image_width = width,
                                .image_height = height,
                                .image_row_pitch = row};
  return clCreateImage(context, flags, format, &wanted, host, error);
}

cl_mem clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format* format,
                       size_t width, size_t height, size_t depth, size_t row, size_t slice,
                       void* host, cl_int* error) {
  const cl_image_desc wanted = {.image_type = CL_MEM_OBJECT_IMAGE3D,
                                .image_width = width,
                                .image_height = height,
                                .image_depth = depth,
                                .image_row_pitch = row,
                                .image_slice_pitch = slice};
  return clCreateImage(context, flags, format, &wanted, host, error);
}

cl_int clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                                  cl_uint room, cl_image_format* formats, cl_uint* count) {
  if (!Context::Find(context)) return CL_INVALID_CONTEXT;
  if (!AreValidFlags(flags & ~CL_MEM_KERNEL_READ_AND_WRITE) || !IsImageType(type) ||
      (formats && room == 0))
    return CL_INVALID_VALUE;
  const std::vector<cl_image_format> all = SupportedFormats();
  if (formats) std::ranges::copy(all | std::views::take(room), formats);
  if (count) *count = all.size();
  return CL_SUCCESS;
}

cl_int clGetImageInfo(cl_mem handle, cl_image_info name, size_t room, void* value, size_t* size) {
  const auto memory = Memory::Find(handle);
  if (!memory || !memory->image) return CL_INVALID_MEM_OBJECT;
  const ImageShape& image = *memory->image;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_IMAGE_FORMAT:
      return answer.As<cl_image_format>(image.format);
    case CL_IMAGE_ELEMENT_SIZE:
      return answer.As<size_t>(image.texel_bytes);
    case CL_IMAGE_ROW_PITCH:
      return answer.As<size_t>(memory->place.row);
    case CL_IMAGE_SLICE_PITCH:
      return answer.As<size_t>(HasSlices(memory->type) ? memory->place.slice : 0);
    case CL_IMAGE_WIDTH:
      return answer.As<size_t>(image.size[0]);
    case CL_IMAGE_HEIGHT:
      return answer.As<size_t>(HasRows(memory->type) ? image.size[1] : 0);
    case CL_IMAGE_DEPTH:
      return answer.As<size_t>(memory->type == CL_MEM_OBJECT_IMAGE3D ? image.size[2] : 0);
    case CL_IMAGE_ARRAY_SIZE:
      return answer.As<size_t>(IsArray(memory->type) ? image.size[2] : 0);
    case CL_IMAGE_BUFFER:
      return answer.As<cl_mem>(memory->parent.get());
    case CL_IMAGE_NUM_MIP_LEVELS:
    case CL_IMAGE_NUM_SAMPLES:
      return answer.As<cl_uint>(0);
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_bool blocking,
                          const size_t* origin, const size_t* region, size_t row, size_t slice,
                          void* host, cl_uint count, const cl_event* waits, cl_event* event) {
  return Exchange(queue, image, CL_COMMAND_READ_IMAGE, {count, waits, event, blocking != 0}, origin,
                  region, row, slice, host);
}

cl_int clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_bool blocking,
                           const size_t* origin, const size_t* region, size_t row, size_t slice,
                           const void* host, cl_uint count, const cl_event* waits,
                           cl_event* event) {
  return Exchange(queue, image, CL_COMMAND_WRITE_IMAGE, {count, waits, event, blocking != 0},
                  origin, region, row, slice, host);
}

cl_int clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem buffer,
                                  const size_t* origin, const size_t* region, size_t offset,
                                  cl_uint count, const cl_event* waits, cl_event* event) {
  return ExchangeWithBuffer(queue, image, buffer, CL_COMMAND_COPY_IMAGE_TO_BUFFER,
                            {count, waits, event}, origin, region, offset);
}

cl_int clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem buffer, cl_mem image,
                                  size_t offset, const size_t* origin, const size_t* region,
                                  cl_uint count, const cl_event* waits, cl_event* event) {
  return ExchangeWithBuffer(queue, image, buffer, CL_COMMAND_COPY_BUFFER_TO_IMAGE,
                            {count, waits, event}, origin, region, offset);
}

cl_int clEnqueueCopyImage(cl_command_queue queue, cl_mem source, cl_mem destination,
                          const size_t* from_origin, const size_t* to_origin, const size_t* region,
                          cl_uint count, const cl_event* waits, cl_event* event) {
  const Outcome<Target> from = FindTarget(queue, source, Expect::kImage);
  const Outcome<Target> to = FindTarget(queue, destination, Expect::kImage);
  if (!from || !to) return from.error_or(to.error_or(CL_SUCCESS));
  const auto format = [](const Target& end) {
    return std::bit_cast<uint64_t>(end.memory->image->format);
  };
  if (format(*from) != format(*to)) return CL_IMAGE_FORMAT_MISMATCH;
  Outcome<Part> here = PartOfImage(*from->memory, from_origin, region);
  Outcome<Part> there = PartOfImage(*to->memory, to_origin, region);
  if (!here || !there) return CL_INVALID_VALUE;
  // The layers of an array of rows may be the rows of the other end.
  for (const auto& [end, part] : {std::pair(&*from, &*here), std::pair(&*to, &*there)}) {
    if (end->memory->type == CL_MEM_OBJECT_IMAGE1D_ARRAY)
      *part = {{part->place.start, part->place.slice}, {part->box[0], part->box[2], 1}};
  }
  if (Overlap(there->place, here->place, here->box)) return CL_MEM_COPY_OVERLAP;
  return EnqueueCopy(*to->queue, CL_COMMAND_COPY_IMAGE, {count, waits, event}, there->place,
                     here->place, here->box, {to->memory, from->memory});
}

cl_int clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void* colour,
                          const size_t* origin, const size_t* region, cl_uint count,
                          const cl_event* waits, cl_event* event) {
  const Outcome<Target> target = FindTarget(queue, image, Expect::kImage);
  if (!target) return target.error();
  const Outcome<Part> part = PartOfImage(*target->memory, origin, region);
  if (!part || !colour) return CL_INVALID_VALUE;
  const std::vector<std::byte> texel = TexelOf(target->memory->image->format, colour);
  return EnqueueFill(*target->queue, CL_COMMAND_FILL_IMAGE, {count, waits, event}, *part,
                     texel.data(), texel.size(), target->memory);
}

}  // extern "C"
}  // namespace tripod::opencl
