// Where hipcc and hiprtc read a source otherwise than clang does.

#include "compiler/frontend/hip_dialect.h"

#include <clang/Basic/DiagnosticSema.h>
#include <clang/Lex/Preprocessor.h>

#include "compiler/frontend/processor_probe.h"
#include "compiler/frontend/shield_headers.h"

namespace tripod {

void UseHipDialect(clang::Preprocessor& preprocessor, bool* asks) {
  if (!preprocessor.getLangOpts().HIP) return;
  preprocessor.addPPCallbacks(ShieldHeaders(preprocessor));
  if (asks) preprocessor.addPPCallbacks(ProbeForProcessor(preprocessor, *asks));
  // HIP 6 let device code have arrays of no elements. No option turns this error off.
  preprocessor.getDiagnostics().setSeverity(clang::diag::err_typecheck_zero_array_size,
                                            clang::diag::Severity::Ignored, {});
}

}  // namespace tripod
