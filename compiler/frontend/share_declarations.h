// Lets both sides use two kinds of declaration that clang keeps to one: deduction guides, such as
// std::array's, and static texture references.

#ifndef TRIPOD_COMPILER_FRONTEND_SHARE_DECLARATIONS_H_
#define TRIPOD_COMPILER_FRONTEND_SHARE_DECLARATIONS_H_

namespace tripod {

// Applies to every compilation of HIP from now on.
void ShareDeclarations();

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_SHARE_DECLARATIONS_H_
