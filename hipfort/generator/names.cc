// hipfort's names for dummy arguments: those of the C headers, but for Fortran's own words and for
// the names that it keeps from earlier releases of those headers.

#include "hipfort/generator/names.h"

#include <cctype>
#include <regex>
#include <set>
#include <vector>

namespace tripod::fortran {
namespace {

struct Rule {
  Rule(const char* in, const char* from, const char* to)
      : function(in), parameter(from), name(to) {}

  std::regex function;   // Matches a part of its name.
  std::regex parameter;  // Matches all of its name.
  const char* name;
};

// The first that matches holds.
const std::vector<Rule>& Rules() {
  static const std::vector<Rule> kRules = {
      {"^hipMemcpy(2D)?(Async)?$", "dst", "dest"},
      {"^hipblas.etStream", "stream", "streamId"},
      {"^hipblas.(t[bpr]mv|t[pr]sv)", "n", "m"},
      {"^hipblas.hemm", "m", "n"},
      {"^hipblas.hemm", "n", "k"},
      {"^hipblas.geqrf", "tau", "ipiv"},
      {"^hipblas.geqrf", "stridetau", "strideP"},
      {"^hipblas.[hst]p(mv|sv|r)", "strideA", "strideAP"},
      // Words are joined by an underscore.
      {"^hipblas.*Ex", "batchCount", "batch_count"},
      {"^hipblas(Gemm|Trsm).*Ex", "(\\w+)Type", "$1_type"},
      {"^hipblasGemm.*Ex", "trans(.)", "trans_$1"},
      {"^hipblasTrsm.*Ex", "invAsize", "invA_size"},
      {"^hipblas.trtri", "strideInvA", "stride_invA"},
      {"^hipblas((Gemm|Trsm).*Ex|.rotm?g|Cdgmm)", "stride(?!Param)(.+)", "stride_$1"},
      // These look like slips, but programs have to spell them so.
      {"^hipblasZhemv$", "lda", "da"},
      {"^hipblas.syrStrided", "strideA", "stridey"},
      {"^hipblas.tpmvStrided", "stridex", "stride"}};
  return kRules;
}

}  // namespace

std::string DummyName(const std::string& function, const std::string& parameter) {
  static const std::set<std::string> kReserved = {"data",   "function", "info", "kind", "module",
                                                  "result", "size",     "stop", "value"};
  if (kReserved.contains(parameter))
    return std::string("my") + static_cast<char>(std::toupper(parameter[0])) + parameter.substr(1);
  for (const Rule& rule : Rules()) {
    std::smatch match;
    if (std::regex_match(parameter, match, rule.parameter) &&
        std::regex_search(function, rule.function))
      return match.format(rule.name);
  }
  return parameter;
}

}  // namespace tripod::fortran
