// Programs.

#include "opencl/program.h"

#include "compiler/client/cached_compile.h"
#include "compiler/opencl/language.h"

namespace tripod::opencl {
namespace {

using Notify = void (*)(cl_program, void*);

// What a build, a compilation and a link are all given.
struct Request {
  cl_uint device_count;
  const cl_device_id* devices;
  const char* options;
  Notify notify;
  void* data;

  [[nodiscard]] cl_int Check(const std::vector<cl_device_id>& allowed) const {
    if ((device_count == 0) != (devices == nullptr) || (!notify && data)) return CL_INVALID_VALUE;
    const auto is_allowed = [&](cl_device_id each) { return std::ranges::contains(allowed, each); };
    return std::all_of(devices, devices + device_count, is_allowed) ? CL_SUCCESS
                                                                    : CL_INVALID_DEVICE;
  }
};

Outcome<Built> Open(std::string bytes) {
  Result<Binary> binary = ReadBinary(bytes);
  if (!binary) return Refusal(CL_INVALID_BINARY);
  Built built = {.bytes = std::move(bytes), .binary = *std::move(binary)};
  if (built.binary->type == Binary::kExecutable)
    built.code = std::make_shared<tripod::Program>(built.bytes);
  return built;
}

// `codes` are those for bad options and for any other failure.
cl_int Run(Program& program, const char* step, std::vector<rtc::File> files,
           const char* given_options, std::pair<cl_int, cl_int> codes) {
  const std::string options = given_options ? given_options : "";
  const rtc::Reply reply = CachedCompile({.files = std::move(files), .options = {step, options}},
                                         rtc::Language::kOpenCl);
  Built built = Open(reply.output).value_or(Built());
  built.status = built.binary ? CL_BUILD_SUCCESS : CL_BUILD_ERROR;
  built.options = options;
  built.log = reply.log;
  program.set_built(std::move(built));
  if (reply.succeeded()) return CL_SUCCESS;
  return reply.outcome == rtc::Reply::kBadOption ? codes.first : codes.second;
}

Outcome<std::shared_ptr<Program>> Create(cl_context context) {
  auto program = std::make_shared<Program>();
  program->context = Context::Find(context);
  if (!program->context) return Refusal(CL_INVALID_CONTEXT);
  program->devices = program->context->devices;
  return program;
}

Outcome<std::shared_ptr<Program>> CreateFor(cl_context context, const Request& request) {
  auto program = Create(context);
  if (!program) return program;
  if (const cl_int code = request.Check((*program)->devices); code != CL_SUCCESS)
    return Refusal(code);
  if (request.devices)
    (*program)->devices.assign(request.devices, request.devices + request.device_count);
  return program;
}

Outcome<std::shared_ptr<Program>> FromSource(cl_context context, cl_uint count,
                                             const char** strings, const size_t* lengths) {
  auto program = Create(context);
  if (!program) return program;
  if (count == 0 || !strings || std::ranges::contains(strings, strings + count, nullptr))
    return Refusal(CL_INVALID_VALUE);
  std::string& source = (*program)->source.emplace();
  // Programs often count the null at the end.
  for (cl_uint i = 0; i < count; ++i)
    source.append(strings[i],
                  strnlen(strings[i], lengths && lengths[i] != 0 ? lengths[i] : SIZE_MAX / 2));
  return program;
}

Outcome<std::shared_ptr<Program>> FromBinary(cl_context context, const Request& request,
                                             const size_t* lengths, const unsigned char** binaries,
                                             cl_int* statuses) {
  auto program = CreateFor(context, request);
  if (!program) return program;
  if (!request.devices || !lengths || !binaries) return Refusal(CL_INVALID_VALUE);
  cl_int worst = CL_SUCCESS;
  for (cl_uint i = 0; i < request.device_count; ++i) {
    Outcome<Built> built = lengths[i] == 0 || !binaries[i]
                               ? Refusal(CL_INVALID_VALUE)
                               : Open({binaries[i], binaries[i] + lengths[i]});
    if (statuses) statuses[i] = built.error_or(CL_SUCCESS);
    worst = built.error_or(worst);
    if (built) (*program)->set_built(*std::move(built));
  }
  if (worst != CL_SUCCESS) return Refusal(worst);
  return program;
}

Outcome<std::shared_ptr<Program>> FindIdle(cl_program handle, const Request& request) {
  auto program = Program::Find(handle);
  if (!program) return Refusal(CL_INVALID_PROGRAM);
  if (const cl_int code = request.Check(program->devices); code != CL_SUCCESS) return Refusal(code);
  if (program->kernels > 0) return Refusal(CL_INVALID_OPERATION);
  return program;
}

Outcome<std::vector<rtc::File>> LinkInputs(cl_uint count, const cl_program* handles) {
  if (count == 0 || !handles) return Refusal(CL_INVALID_VALUE);
  std::vector<rtc::File> files;
  for (cl_program handle : std::span(handles, count)) {
    const auto input = Program::Find(handle);
    if (!input) return Refusal(CL_INVALID_PROGRAM);
    const auto built = input->built();
    if (!built->binary || built->code) return Refusal(CL_INVALID_OPERATION);
    files.emplace_back("", built->bytes);
  }
  return files;
}

cl_int AnswerBinaries(const Answer& answer, size_t count, const std::string& bytes) {
  if (answer.value && answer.room < count * sizeof(char*)) return CL_INVALID_VALUE;
  if (answer.size) *answer.size = count * sizeof(char*);
  for (char* to : std::span(static_cast<char**>(answer.value), answer.value ? count : 0)) {
    if (to) std::ranges::copy(bytes, to);
  }
  return CL_SUCCESS;
}

}  // namespace

extern "C" {

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** strings,
                                     const size_t* lengths, cl_int* error) {
  return Created(FromSource(context, count, strings, lengths), error);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id* devices,
                                     const size_t* lengths, const unsigned char** binaries,
                                     cl_int* statuses, cl_int* error) {
  return Created(FromBinary(context, {count, devices}, lengths, binaries, statuses), error);
}

// There are none, so any name is wrong.
cl_program clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count,
                                             const cl_device_id* devices, const char* /*names*/,
                                             cl_int* error) {
  return Created<Program>(Refusal(CreateFor(context, {count, devices}).error_or(CL_INVALID_VALUE)),
                          error);
}

cl_int clRetainProgram(cl_program program) { return Program::Retain(program); }
cl_int clReleaseProgram(cl_program program) { return Program::Release(program); }

cl_int clBuildProgram(cl_program handle, cl_uint count, const cl_device_id* devices,
                      const char* options, Notify notify, void* data) {
  const Request request = {count, devices, options, notify, data};
  const auto found = FindIdle(handle, request);
  if (!found) return found.error();
  Program& program = **found;
  constexpr std::pair kCodes = {CL_INVALID_BUILD_OPTIONS, CL_BUILD_PROGRAM_FAILURE};
  cl_int code = CL_SUCCESS;
  if (program.source) {
    code = Run(program, kBuildStep, {{"program.cl", *program.source}}, options, kCodes);
  } else {
    // The options of a build do not reach the link of a binary.
    if (const auto given = program.built(); !given->code)
      code = Run(program, kLinkStep, {{"", given->bytes}}, nullptr, kCodes);
    Built built = *program.built();
    if (built.code) built.status = CL_BUILD_SUCCESS;
    built.options = options ? options : "";
    program.set_built(std::move(built));
  }
  if (notify) notify(handle, data);
  return code;
}

cl_int clCompileProgram(cl_program handle, cl_uint count, const cl_device_id* devices,
                        const char* options, cl_uint header_count, const cl_program* headers,
                        const char** names, Notify notify, void* data) {
  const Request request = {count, devices, options, notify, data};
  const auto program = FindIdle(handle, request);
  if (!program) return program.error();
  if ((header_count == 0) != (headers == nullptr) || (header_count == 0) != (names == nullptr))
    return CL_INVALID_VALUE;
  if (!(*program)->source) return CL_INVALID_OPERATION;
  std::vector<rtc::File> files = {{"program.cl", *(*program)->source}};
  for (cl_uint i = 0; i < header_count; ++i) {
    const auto header = Program::Find(headers[i]);
    if (!header || !header->source) return CL_INVALID_PROGRAM;
    if (!names[i]) return CL_INVALID_VALUE;
    files.emplace_back(names[i], *header->source);
  }
  const cl_int code = Run(**program, kCompileStep, std::move(files), options,
                          {CL_INVALID_COMPILER_OPTIONS, CL_COMPILE_PROGRAM_FAILURE});
  if (notify) notify(handle, data);
  return code;
}

// A link that fails still gives a program, for its log.
cl_program clLinkProgram(cl_context context, cl_uint count, const cl_device_id* devices,
                         const char* options, cl_uint input_count, const cl_program* inputs,
                         Notify notify, void* data, cl_int* error) {
  const Request request = {count, devices, options, notify, data};
  const auto program = CreateFor(context, request);
  auto files = LinkInputs(input_count, inputs);
  if (!program || !files)
    return Created<Program>(Refusal(program.error_or(files.error_or(CL_SUCCESS))), error);
  const cl_int code = Run(**program, kLinkStep, *std::move(files), options,
                          {CL_INVALID_LINKER_OPTIONS, CL_LINK_PROGRAM_FAILURE});
  if (error) *error = code;
  if (code == CL_INVALID_LINKER_OPTIONS) return nullptr;
  cl_program handle = (*program)->Share();
  if (notify) notify(handle, data);
  return handle;
}

cl_int clGetProgramInfo(cl_program handle, cl_program_info name, size_t room, void* value,
                        size_t* size) {
  const auto program = Program::Find(handle);
  if (!program) return CL_INVALID_PROGRAM;
  const auto built = program->built();
  const Answer answer = {room, value, size};
  if (name == CL_PROGRAM_NUM_KERNELS || name == CL_PROGRAM_KERNEL_NAMES) {
    if (!built->code) return CL_INVALID_PROGRAM_EXECUTABLE;
    std::string names;
    for (const KernelDescription& kernel : built->binary->kernels)
      names += (names.empty() ? "" : ";") + kernel.name;
    return name == CL_PROGRAM_KERNEL_NAMES ? answer.Text(names)
                                           : answer.As<size_t>(built->binary->kernels.size());
  }
  switch (name) {
    case CL_PROGRAM_REFERENCE_COUNT:
      return answer.As<cl_uint>(program->references());
    case CL_PROGRAM_CONTEXT:
      return answer.As<cl_context>(program->context.get());
    case CL_PROGRAM_NUM_DEVICES:
      return answer.As<cl_uint>(program->devices.size());
    case CL_PROGRAM_DEVICES:
      return answer.List(program->devices);
    case CL_PROGRAM_SOURCE:
      return answer.Text(program->source.value_or(""));
    case CL_PROGRAM_IL:
      return answer.Bytes(nullptr, 0);
    case CL_PROGRAM_BINARY_SIZES:
      return answer.List(std::vector(program->devices.size(), built->bytes.size()));
    case CL_PROGRAM_BINARIES:
      return AnswerBinaries(answer, program->devices.size(), built->bytes);
    case CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT:
    case CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT:
      return answer.As<cl_bool>(CL_FALSE);
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clGetProgramBuildInfo(cl_program handle, cl_device_id device, cl_program_build_info name,
                             size_t room, void* value, size_t* size) {
  const auto program = Program::Find(handle);
  if (!program) return CL_INVALID_PROGRAM;
  if (!std::ranges::contains(program->devices, device)) return CL_INVALID_DEVICE;
  const auto built = program->built();
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_PROGRAM_BUILD_STATUS:
      return answer.As<cl_build_status>(built->status);
    case CL_PROGRAM_BUILD_OPTIONS:
      return answer.Text(built->options);
    case CL_PROGRAM_BUILD_LOG:
      return answer.Text(built->log);
    case CL_PROGRAM_BINARY_TYPE:
      return answer.As<cl_program_binary_type>(built->binary ? built->binary->type
                                                             : CL_PROGRAM_BINARY_TYPE_NONE);
    case CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE:
      return answer.As<size_t>(0);
    default:
      return CL_INVALID_VALUE;
  }
}

}  // extern "C"
}  // namespace tripod::opencl
