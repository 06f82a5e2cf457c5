// Writes the source of the Fortran modules. Neither file needs the other.
//
//   generator RUNTIME BLAS

#include <fstream>

#include "hipfort/generator/modules.h"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ofstream runtime(argv[1]);
  runtime << "! HIP for Fortran 2018. This file is generated.\n\n";
  tripod::fortran::WriteTypes(runtime);
  tripod::fortran::WriteRuntime(runtime);
  std::ofstream blas(argv[2]);
  blas << "! hipBLAS for Fortran 2018. This file is generated.\n\n";
  tripod::fortran::WriteBlas(blas);
  return runtime.flush() && blas.flush() ? 0 : 1;
}
