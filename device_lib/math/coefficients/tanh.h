// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_TANH_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_TANH_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// The error is 2^-25.9.
inline constexpr OddTable kTanhf = {{{
    {0x0p+0f, {{0x1p+0f, 0x1.abda3cp-24f, -0x1.5557bp-2f, 0x1.f68626p-13f, 0x1.0cb37ap-3f}}},
    {0x1.38e556p-3f, {{0x1.fc0d9ap-1f, -0x1.99833ap-4f, -0x1.42a806p-2f, 0x1.3dd758p-4f, 0x1.da021ep-4f}}},
    {0x1.00acacp-2f, {{0x1.f58a34p-1f, -0x1.45aa44p-3f, -0x1.24fc7cp-2f, 0x1.e1d664p-4f, 0x1.6904b2p-4f}}},
    {0x1.61c744p-2f, {{0x1.ec8e8cp-1f, -0x1.adba3ap-3f, -0x1.fcbdd2p-3f, 0x1.28f472p-3f, 0x1.ba69cep-5f}}},
    {0x1.cc7344p-2f, {{0x1.e0127cp-1f, -0x1.06ce1ep-2f, -0x1.9a05dep-3f, 0x1.48d452p-3f, 0x1.3aef4cp-6f}}},
    {0x1.1a4978p-1f, {{0x1.d1bcf6p-1f, -0x1.2b57d4p-2f, -0x1.347f8p-3f, 0x1.4bbdf6p-3f, -0x1.6c8802p-7f}}},
    {0x1.4ce33p-1f, {{0x1.c245b4p-1f, -0x1.450944p-2f, -0x1.a8caeap-4f, 0x1.38e412p-3f, -0x1.15abcp-5f}}},
    {0x1.7f1cf8p-1f, {{0x1.b1e41p-1f, -0x1.557feep-2f, -0x1.f3aa5ap-5f, 0x1.17554ap-3f, -0x1.8cf4cap-5f}}},
    {0x1.ce32fp-1f, {{0x1.97037cp-1f, -0x1.5f91e6p-2f, -0x1.574e96p-8f, 0x1.a77ec8p-4f, -0x1.c90f48p-5f}}},
    {0x1.19affcp+0f, {{0x1.74898ep-1f, -0x1.570896p-2f, 0x1.621fe6p-5f, 0x1.f5cad8p-5f, -0x1.8f2934p-5f}}},
    {0x1.4c2ceap+0f, {{0x1.53c6bp-1f, -0x1.3fb36p-2f, 0x1.1ad4b2p-4f, 0x1.cf655cp-6f, -0x1.18d36ep-5f}}},
    {0x1.82f90ap+0f, {{0x1.334982p-1f, -0x1.1eb428p-2f, 0x1.43b5e4p-4f, 0x1.5353acp-8f, -0x1.528914p-6f}}},
    {0x1.b612aap+0f, {{0x1.184a8p-1f, -0x1.fcae8ap-3f, 0x1.400d54p-4f, -0x1.b2f992p-8f, -0x1.5da944p-7f}}},
    {0x1.e57694p+0f, {{0x1.0217dcp-1f, -0x1.c34c12p-3f, 0x1.29f598p-4f, -0x1.865988p-7f, -0x1.1db276p-8f}}},
    {0x1.0cf192p+1f, {{0x1.d8fd6cp-2f, -0x1.899942p-3f, 0x1.08bd74p-4f, -0x1.c78b86p-7f, -0x1.9b1328p-11f}}},
    {0x1.265004p+1f, {{0x1.b4793ep-2f, -0x1.588132p-3f, 0x1.cd845ep-5f, -0x1.c1a2ep-7f, 0x1.0c303ep-10f}}},
    {0x1.4c5ce2p+1f, {{0x1.8601ecp-2f, -0x1.1b11fp-3f, 0x1.6f827cp-5f, -0x1.830c6cp-7f, 0x1.fa94f2p-10f}}},
    {0x1.8182eap+1f, {{0x1.525a5ap-2f, -0x1.b4432p-4f, 0x1.079d2ep-5f, -0x1.198c18p-7f, 0x1.decdd4p-10f}}},
    {0x1.b49c8ap+1f, {{0x1.2b8ca6p-2f, -0x1.5a0cb8p-4f, 0x1.80f46ap-6f, -0x1.8cd5dap-8f, 0x1.66195ap-10f}}},
    {0x1.e6e982p+1f, {{0x1.0cec5p-2f, -0x1.18a486p-4f, 0x1.1e90b2p-6f, -0x1.173372p-8f, 0x1.f1a934p-11f}}},
    {0x1.0b56acp+2f, {{0x1.ffc25p-3f, 0x1.ed5b92p-13f, -0x1.ed57c4p-13f, 0x1.4b60f8p-13f, -0x1.3bd7f8p-14f}}},
    {0x1.25e01ap+2f, {{0x1.ffe514p-3f, 0x1.aeada8p-14f, -0x1.aead8ep-14f, 0x1.21c8a4p-14f, -0x1.1c0752p-15f}}},
    {0x1.40019ap+2f, {{0x1.fff41ap-3f, 0x1.7cb52cp-15f, -0x1.7cb5dep-15f, 0x1.004c68p-15f, -0x1.fd4312p-17f}}},
    {0x1.59401p+2f, {{0x1.fffa98p-3f, 0x1.59f8ap-16f, -0x1.5a0adap-16f, 0x1.d1d658p-17f, -0x1.c8b91ep-18f}}},
    {0x1.7f9014p+2f, {{0x1.fffe5ep-3f, 0x1.a18beep-18f, -0x1.a1f1bcp-18f, 0x1.21ec24p-18f, -0x1.1bdf02p-19f}}},
    {0x1.b2e9a8p+2f, {{0x1.ffffacp-3f, 0x1.4fa166p-20f, -0x1.4fd934p-20f, 0x1.d2270ap-21f, -0x1.cb642ap-22f}}},
    {0x1.e7f94ep+2f, {{0x1.fffffp-3f, 0x1.ff7774p-23f, -0x1.ff66eap-23f, 0x1.6328bcp-23f, -0x1.6a826ap-24f}}},
    {0x1.1536e6p+3f, {{0x1.fffffep-3f, 0x1.ff10fcp-26f, -0x1.00e9fp-25f, 0x1.708998p-26f, -0x1.89b2aap-27f}}},
    {0x1.1536e6p+3f, {{0x1.fffffep-3f, 0x1.ff10fcp-26f, -0x1.00e9fp-25f, 0x1.708998p-26f, -0x1.89b2aap-27f}}},
    {0x1.1536e6p+3f, {{0x1.fffffep-3f, 0x1.ff10fcp-26f, -0x1.00e9fp-25f, 0x1.708998p-26f, -0x1.89b2aap-27f}}},
    {0x1.1536e6p+3f, {{0x1.fffffep-3f, 0x1.ff10fcp-26f, -0x1.00e9fp-25f, 0x1.708998p-26f, -0x1.89b2aap-27f}}},
    {0x1.1536e6p+3f, {{0x1.fffffep-3f, 0x1.ff10fcp-26f, -0x1.00e9fp-25f, 0x1.708998p-26f, -0x1.89b2aap-27f}}},
}}, 3, 0x1.4p+0f, 0x1p+2f, 0x1.24p+3f};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_TANH_H_
