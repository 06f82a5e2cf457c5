// The one description of hipBLAS's interface, from which its C declarations, its entry points and
// its Fortran module are made.

#ifndef TRIPOD_HIPBLAS_GENERATOR_DESCRIPTION_H_
#define TRIPOD_HIPBLAS_GENERATOR_DESCRIPTION_H_

#include <string>
#include <vector>

namespace tripod::blas {

struct Enumeration {
  struct Value {
    std::string name;
    int number;
  };

  std::string name;
  std::vector<Value> values;
};

struct Parameter {
  enum Form : unsigned char {
    kValue,
    kAddress,    // Fortran passes a type(c_ptr).
    kReference,  // Fortran passes a variable.
    kVector,     // Fortran passes a type(c_ptr), a scalar or an array.
    kMatrix,     // The same, and the array may have two dimensions.
    kTable       // An array of addresses.
  };

  std::string type;  // In C, without const or pointers.
  std::string name;
  Form form = kValue;
  bool is_const = false;
};

struct Function {
  std::string name;
  std::vector<Parameter> parameters;
  std::string body;  // The call that implements it, or nothing if it is written by hand.
};

std::vector<Enumeration> Enumerations();
std::vector<Function> Functions();

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_GENERATOR_DESCRIPTION_H_
