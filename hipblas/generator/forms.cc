// Expands a routine into its entry points.

#include <algorithm>
#include <array>
#include <cctype>
#include <format>
#include <map>
#include <ranges>

#include "hipblas/generator/routines.h"

namespace tripod::blas {
namespace {

using enum Parameter::Form;

struct Types {
  const char* element;
  const char* scalar;
  const char* real;
  const char* members;  // Of the Call.
};

// In the order of Routine::names.
constexpr auto kTypes = std::to_array<Types>(
    {{"float", "float", "float", "HIP_R_32F, .scalar = HIP_R_32F"},
     {"double", "double", "double", "HIP_R_64F, .scalar = HIP_R_64F"},
     {"hipComplex", "hipComplex", "float", "HIP_C_32F, .scalar = HIP_C_32F"},
     {"hipDoubleComplex", "hipDoubleComplex", "double", "HIP_C_64F, .scalar = HIP_C_64F"},
     {"hipComplex", "float", "float", "HIP_C_32F, .scalar = HIP_R_32F"},
     {"hipDoubleComplex", "double", "double", "HIP_C_64F, .scalar = HIP_R_64F"},
     {"hipblasHalf", "hipblasHalf", "", "HIP_R_16F, .scalar = HIP_R_16F"},
     {"hipblasBfloat16", "hipblasBfloat16", "", "HIP_R_16BF, .scalar = HIP_R_16BF"}});
constexpr Types kUntyped = {"void", "void", "void", "HIP_R_32F"};

// The parameters that go into the Call, in the order of its members. A size has no type here.
struct Member {
  std::string_view parameter;
  const char* name;
  const char* type = nullptr;
};
constexpr auto kMembers = std::to_array<Member>({{"m", "m"},
                                                 {"n", "n"},
                                                 {"k", "k"},
                                                 {"nrhs", "k"},
                                                 {"kl", "kl"},
                                                 {"ku", "ku"},
                                                 {"trans", "trans_a", "hipblasOperation_t"},
                                                 {"transA", "trans_a", "hipblasOperation_t"},
                                                 {"transB", "trans_b", "hipblasOperation_t"},
                                                 {"uplo", "uplo", "hipblasFillMode_t"},
                                                 {"diag", "diag", "hipblasDiagType_t"},
                                                 {"side", "side", "hipblasSideMode_t"}});

struct Word {
  explicit Word(std::string_view text)
      : is_written(text.starts_with('&')),
        name(text.substr(is_written ? 1 : 0, text.find(':') - (is_written ? 1 : 0))),
        is_real(text.ends_with(":real")),
        is_index(text.ends_with(":index")) {}

  bool is_written;
  std::string name;
  bool is_real;
  bool is_index;
};

class Form {
 public:
  Form(const Routine& routine, const Types& types, std::string_view batching, bool wide)
      : routine_(routine), types_(types), batching_(batching), wide_(wide) {
    words_ = Words(routine.parameters);
    if (!Has("#")) words_.emplace_back("#");
    for (const std::string& text : words_) Add(Word(text));
  }

  [[nodiscard]] Function Named(std::string name) const {
    std::string call =
        std::format(".handle = handle, .element = {}, .count = {}, .is_strided = {}, .wide = {}, ",
                    types_.members, batching_.empty() ? "1" : "batchCount",
                    batching_ == "StridedBatched", wide_);
    for (const Member& member : kMembers) {
      if (Has(member.parameter)) call += std::format(".{} = {}, ", member.name, member.parameter);
    }
    name.insert(std::min(name.find("Ex"), name.size()), batching_);
    return {
        "hipblas" + name + (wide_ ? "_64" : ""), parameters_,
        std::format("{}({{{}{}}}{})", routine_.implementation, call, routine_.options, arguments_)};
  }

 private:
  [[nodiscard]] bool Has(std::string_view word) const {
    return std::ranges::contains(words_, word);
  }
  [[nodiscard]] const char* integer() const { return wide_ ? "int64_t" : "int"; }

  void Pass(const Parameter& parameter) {
    parameters_.push_back(parameter);
    arguments_ += ", " + parameter.name;
  }

  void Add(const Word& word) {
    static const std::map<std::string, std::string> kEnums = {
        {"computeType", "hipblasComputeType_t"},
        {"algo", "hipblasGemmAlgo_t"},
        {"flags", "hipblasGemmFlags_t"}};
    const std::string& name = word.name;
    const char* scalar = word.is_real ? types_.real : types_.scalar;
    const auto* member = std::ranges::find(kMembers, name, &Member::parameter);
    if (name == "#") {
      if (!batching_.empty()) parameters_.push_back({integer(), "batchCount"});
    } else if (member != kMembers.end()) {
      parameters_.push_back({member->type ? member->type : integer(), name});
    } else if (strides_.contains(name)) {
      parameters_.push_back({integer(), name});
      AddStride(strides_[name]);
    } else if (kEnums.contains(name)) {
      Pass({kEnums.at(name), name});
    } else if (name.ends_with("ype")) {
      Pass({"hipDataType", name == "type" ? "computeType" : name});
    } else if (name == "alpha" || name == "beta") {
      Pass({scalar, name, &types_ == &kUntyped ? kAddress : kReference, true});
    } else if (name == "cosine" || name == "sine") {
      Pass({scalar, name.substr(0, 1), kAddress, true});
    } else if (name == "result") {
      Pass({word.is_index ? integer() : scalar, name, kAddress});
    } else if (name.ends_with("nfo")) {
      Pass({"int", name, kAddress});
    } else {
      AddOperand(word);
    }
  }

  void AddStride(const std::string& name) {
    if (batching_ == "StridedBatched") parameters_.push_back({"hipblasStride", name});
  }

  // Returns the word of an operand's increment or leading dimension, or "1".
  [[nodiscard]] std::string StepOf(const std::string& name) const {
    const std::string lower = static_cast<char>(std::tolower(name[0])) + name.substr(1);
    for (const std::string& step : {"inc" + name, "ld" + lower, name + "size"}) {
      if (Has(step)) return step;
    }
    return "1";
  }

  void AddOperand(const Word& word) {
    static const std::map<std::string, std::string> kOddStrides = {
        {"param", "strideParam"}, {"ipiv", "strideP"}, {"AP", "strideA"}, {"invA", "strideInvA"}};
    const std::string& name = word.name;
    const std::string stride = kOddStrides.contains(name) ? kOddStrides.at(name) : "stride" + name;
    const std::string step = StepOf(name);
    // The pivots of a batch lie in one array, even where its matrices do not.
    const bool is_table = batching_ == "Batched" && name != "ipiv";
    Parameter parameter = {name == "ipiv" ? "int"
                           : word.is_real ? types_.real
                                          : types_.element,
                           name, kAddress, !word.is_written};
    if (&types_ == &kUntyped) {
      if (is_table && routine_.implementation == "GemmEx") parameter.form = kTable;
    } else if (is_table) {
      parameter.form = kTable;
    } else if (step != "1" || name == "AP") {
      parameter.form = step.starts_with("ld") ? kMatrix : kVector;
    }
    parameters_.push_back(parameter);
    const std::string apart = batching_ == "Batched" ? "n" : batching_.empty() ? "0" : stride;
    arguments_ += is_table ? std::format(", Table({}, {})", name, step)
                           : std::format(", Strided({}, {}, {})", name, step, apart);
    if (step == "1") {
      AddStride(stride);
    } else {
      strides_[step] = stride;
    }
  }

  const Routine& routine_;
  const Types& types_;
  std::string_view batching_;
  bool wide_;
  std::vector<std::string> words_;
  std::map<std::string, std::string> strides_;  // By the parameter that each comes after.
  std::vector<Parameter> parameters_ = {{"hipblasHandle_t", "handle"}};
  std::string arguments_;
};

}  // namespace

std::vector<std::string> Words(std::string_view text, const std::string& prefix) {
  std::vector<std::string> words;
  for (const auto word : std::views::split(text, ' '))
    words.push_back(prefix + std::string(word.begin(), word.end()));
  return words;
}

std::vector<Function> FormsOf(const Routine& routine) {
  std::vector<Function> functions;
  for (const auto& [name, types] : std::views::zip(Words(routine.names), kTypes)) {
    for (const std::string_view batching : {"", "Batched", "StridedBatched"}) {
      if (name == "-" || (routine.is_only_batched && batching != "Batched")) continue;
      for (const bool wide : {false, true}) {
        if (wide && !routine.has_wide_forms) continue;
        functions.push_back(
            Form(routine, name.contains("Ex") ? kUntyped : types, batching, wide).Named(name));
      }
    }
  }
  return functions;
}

}  // namespace tripod::blas
