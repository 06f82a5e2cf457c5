// Writes the source of the Fortran modules to standard output.

#include <iostream>

#include "hipfort/generator/modules.h"

int main() {
  std::cout << "! HIP and hipBLAS for Fortran 2018. This file is generated.\n\n";
  tripod::fortran::WriteRuntime(std::cout);
  tripod::fortran::WriteBlas(std::cout);
  return std::cout.flush() ? 0 : 1;
}
