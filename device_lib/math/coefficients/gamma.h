// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_GAMMA_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_GAMMA_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// lgamma(x) / ((x - 1) (x - 2))
template <typename T>
inline constexpr auto kLogGamma = nullptr;
// The error is 2^-34.1.
template <>
inline constexpr Piecewise<float, 28, 8, 3> kLogGamma<float> = {{
    {0x1.2p-1f, {{0x1.756596p-1f, -0x1.021418p-1f, 0x1.1bd806p-1f, -0x1.7180f2p-1f, 0x1.048b06p+0f, -0x1.80b22ep+0f, 0x1.2a56dap+1f, -0x1.d0236ap+1f}, {0x1.02c1a2p-27f, 0x1.9fb0cp-26f, 0x1.56d6cep-26f}}},
    {0x1.6p-1f, {{0x1.58f538p-1f, -0x1.92432cp-2f, 0x1.6cf226p-2f, -0x1.866d6p-2f, 0x1.c443b2p-2f, -0x1.122976p-1f, 0x1.5acdbp-1f, -0x1.bab5dep-1f}, {-0x1.30726ep-26f, 0x1.a71874p-27f, 0x1.3ac82ep-27f}}},
    {0x1.ap-1f, {{0x1.425596p-1f, -0x1.465b7cp-2f, 0x1.f88cdap-3f, -0x1.ca425ap-3f, 0x1.c27376p-3f, -0x1.cf5f84p-3f, 0x1.ef666ap-3f, -0x1.0b4bep-2f}, {-0x1.20cfa4p-26f, -0x1.bda7aep-27f, 0x1.2741bcp-29f}}},
    {0x1.ep-1f, {{0x1.2fb56p-1f, -0x1.108372p-2f, 0x1.6f64c2p-3f, -0x1.21f846p-3f, 0x1.ef199p-4f, -0x1.ba528ep-4f, 0x1.99b71p-4f, -0x1.7d8886p-4f}, {-0x1.3ea61p-26f, 0x1.f80ab8p-27f, 0x1.ea924ep-28f}}},
    {0x1.2p+0f, {{0x1.18fa24p-1f, -0x1.b0711cp-3f, 0x1.e9e514p-4f, -0x1.4348cap-4f, 0x1.cd0322p-5f, -0x1.57f9d4p-5f, 0x1.0d88c6p-5f, -0x1.a74116p-6f}, {-0x1.98eb2ep-26f, 0x1.4746e4p-28f, -0x1.e2aba6p-29f}}},
    {0x1.6p+0f, {{0x1.013d86p-1f, -0x1.4e6fcap-3f, 0x1.3911f6p-4f, -0x1.5357cap-5f, 0x1.8cd626p-6f, -0x1.e57e7cp-7f, 0x1.35e04cp-7f, -0x1.8e9e4cp-8f}, {-0x1.8c9552p-26f, 0x1.496572p-29f, -0x1.ad699ap-29f}}},
    {0x1.ap+0f, {{0x1.dcfd34p-2f, -0x1.0d794ap-3f, 0x1.aebb0ep-5f, -0x1.8c66d2p-6f, 0x1.88f0e6p-7f, -0x1.97556ap-8f, 0x1.b6ecd6p-9f, -0x1.dcd41ap-10f}, {-0x1.95e844p-28f, 0x1.7955e6p-28f, -0x1.f3a98cp-30f}}},
    {0x1.ep+0f, {{0x1.be5346p-2f, -0x1.bf347p-4f, 0x1.384cbp-5f, -0x1.f3cb04p-7f, 0x1.ae0a04p-8f, -0x1.82be4ep-9f, 0x1.68a9f4p-10f, -0x1.5461ecp-11f}, {0x1.ea32fep-27f, 0x1.4440dcp-29f, -0x1.ca5ffep-30f}}},
    {0x1.2p+1f, {{0x1.992dfcp-2f, -0x1.5fc498p-4f, 0x1.9dff2ep-6f, -0x1.155966p-7f, 0x1.8e8f68p-9f, -0x1.2b123ap-10f, 0x1.d74deep-12f, -0x1.735efap-13f}, {0x1.2a2948p-27f, -0x1.e4ba1ap-30f, 0x1.8c4d52p-33f}}},
    {0x1.6p+1f, {{0x1.72c20ap-2f, -0x1.0d3a38p-4f, 0x1.06a6dep-6f, -0x1.21a2b8p-8f, 0x1.55881ep-10f, -0x1.a3fd7cp-12f, 0x1.0d412p-13f, -0x1.5c75cp-15f}, {-0x1.06471ap-27f, 0x1.092fbep-29f, 0x1.79da52p-31f}}},
    {0x1.ap+1f, {{0x1.54b71p-2f, -0x1.adcea6p-5f, 0x1.66e1ap-7f, -0x1.50baf8p-9f, 0x1.50f0cep-11f, -0x1.5f23aep-13f, 0x1.7bdb72p-15f, -0x1.9fc1dcp-17f}, {-0x1.596bf2p-29f, -0x1.c3e00ep-30f, -0x1.c2026ap-32f}}},
    {0x1.ep+1f, {{0x1.3c5d0cp-2f, -0x1.619ba2p-5f, 0x1.027e5ep-7f, -0x1.a697bcp-10f, 0x1.6f82cep-12f, -0x1.4c74a4p-14f, 0x1.373cdap-16f, -0x1.2702eep-18f}, {-0x1.1326eap-28f, -0x1.d485dap-30f, 0x1.8cd0a8p-32f}}},
    {0x1.2p+2f, {{0x1.1f2844p-2f, -0x1.12f652p-5f, 0x1.5377cp-8f, -0x1.d1cdfp-11f, 0x1.52ed72p-13f, -0x1.001d96p-15f, 0x1.95621p-18f, -0x1.40876p-20f}, {-0x1.142422p-29f, 0x1.1af9eep-30f, 0x1.1da124p-33f}}},
    {0x1.6p+2f, {{0x1.01521cp-2f, -0x1.9f4ba2p-6f, 0x1.a9c67p-9f, -0x1.e2162cp-12f, 0x1.207fc6p-14f, -0x1.65e3a6p-17f, 0x1.cd5ad8p-20f, -0x1.2b1a96p-22f}, {-0x1.3bb156p-27f, -0x1.37f034p-31f, -0x1.a9bf2ep-34f}}},
    {0x1.ap+2f, {{0x1.d4900ep-3f, -0x1.47acdp-6f, 0x1.1fd2a4p-9f, -0x1.15d104p-12f, 0x1.1ab428p-15f, -0x1.29ad34p-18f, 0x1.442582p-21f, -0x1.6426a6p-24f}, {-0x1.58e74p-30f, -0x1.ff4056p-32f, -0x1.e987ecp-35f}}},
    {0x1.ep+2f, {{0x1.af9e74p-3f, -0x1.0ad896p-6f, 0x1.9aa24ap-10f, -0x1.59c89cp-13f, 0x1.324928p-16f, -0x1.18561cp-19f, 0x1.087c18p-22f, -0x1.f9dd3ep-26f}, {0x1.a765b6p-29f, -0x1.0d3454p-35f, -0x1.133ceep-35f}}},
    {0x1.2p+3f, {{0x1.83d352p-3f, -0x1.998732p-7f, 0x1.0a25b8p-10f, -0x1.78bfeap-14f, 0x1.17b364p-17f, -0x1.ac7592p-21f, 0x1.564ba2p-24f, -0x1.103788p-27f}, {0x1.fe343cp-29f, -0x1.a14e3p-32f, -0x1.b676bcp-38f}}},
    {0x1.6p+3f, {{0x1.57b594p-3f, -0x1.30ba06p-7f, 0x1.48d436p-11f, -0x1.808472p-15f, 0x1.d652f4p-19f, -0x1.28303cp-22f, 0x1.8210eep-26f, -0x1.f8cac2p-30f}, {0x1.4bc486p-28f, 0x1.f6092cp-33f, 0x1.0e4218p-38f}}},
    {0x1.ap+3f, {{0x1.361accp-3f, -0x1.daf33ep-8f, 0x1.b6dacp-12f, -0x1.b5b70cp-16f, 0x1.c7a9b2p-20f, -0x1.e7be08p-24f, 0x1.0cd55ap-27f, -0x1.29721ep-31f}, {-0x1.d6afbap-28f, 0x1.01931ep-35f, 0x1.ef8bdp-37f}}},
    {0x1.ep+3f, {{0x1.1b787p-3f, -0x1.7eb4b8p-8f, 0x1.358944p-12f, -0x1.0d661p-16f, 0x1.e88e08p-21f, -0x1.c6f21ep-25f, 0x1.b2ef3ep-29f, -0x1.a5802cp-33f}, {-0x1.d6ac4cp-28f, -0x1.5c22a4p-33f, -0x1.21b1a4p-37f}}},
    {0x1.2p+4f, {{0x1.f88c08p-4f, -0x1.21c28ap-8f, 0x1.8b71bp-13f, -0x1.2146f8p-17f, 0x1.b7efdp-22f, -0x1.571feap-26f, 0x1.161ec4p-30f, -0x1.bf23a4p-35f}, {-0x1.22c76ap-29f, -0x1.d837eep-33f, 0x1.d55052p-38f}}},
    {0x1.6p+4f, {{0x1.ba907cp-4f, -0x1.a8fe14p-9f, 0x1.e0c84cp-14f, -0x1.226ep-18f, 0x1.6bf4dp-23f, -0x1.d3173cp-28f, 0x1.351322p-32f, -0x1.9891fcp-37f}, {0x1.5370a2p-29f, -0x1.5404ap-34f, -0x1.1e06aap-42f}}},
    {0x1.ap+4f, {{0x1.8bf8a6p-4f, -0x1.474a74p-9f, 0x1.3c948ep-14f, -0x1.46114p-19f, 0x1.5bc368p-24f, -0x1.7b6742p-29f, 0x1.a8d25cp-34f, -0x1.dc6432p-39f}, {-0x1.373bfap-30f, -0x1.5db69ep-34f, 0x1.79bfeep-40f}}},
    {0x1.ep+4f, {{0x1.6771c2p-4f, -0x1.051c34p-9f, 0x1.b991aap-15f, -0x1.8ca124p-20f, 0x1.70688ap-25f, -0x1.5db4fp-30f, 0x1.53a708p-35f, -0x1.4be166p-40f}, {0x1.f3d34p-30f, -0x1.03bb8ap-34f, 0x1.4a6bf8p-40f}}},
    {0x1.2p+5f, {{0x1.3d226p-4f, -0x1.868662p-10f, 0x1.16179cp-15f, -0x1.a388eep-21f, 0x1.46ab2ep-26f, -0x1.03b206p-31f, 0x1.abeb3cp-37f, -0x1.5c9d4p-42f}, {-0x1.a0ed42p-29f, 0x1.092426p-38f, 0x1.afa388p-41f}}},
    {0x1.6p+5f, {{0x1.13a2f2p-4f, -0x1.1aa428p-10f, 0x1.4cff7ep-16f, -0x1.9e617ep-22f, 0x1.09b754p-27f, -0x1.5b80e2p-33f, 0x1.d35d3ep-39f, -0x1.38e888p-44f}, {-0x1.ea149p-29f, -0x1.9ddbe8p-35f, 0x1.9ece04p-41f}}},
    {0x1.ap+5f, {{0x1.e99f9p-5f, -0x1.aebe02p-11f, 0x1.b12b56p-17f, -0x1.cb1122p-23f, 0x1.f4c2f8p-29f, -0x1.1643c8p-34f, 0x1.3c9064p-40f, -0x1.67d1b6p-46f}, {-0x1.fb7906p-32f, 0x1.3c6954p-38f, 0x1.4644bcp-43f}}},
    {0x1.ep+5f, {{0x1.b9c27p-5f, -0x1.54a326p-11f, 0x1.2b0248p-17f, -0x1.141a02p-23f, 0x1.0624ep-29f, -0x1.facf1p-36f, 0x1.f3f23cp-42f, -0x1.eba7ecp-48f}, {0x1.aaa80ap-30f, -0x1.6c08a8p-36f, 0x1.846648p-43f}}},
}};
// The error is 2^-63.8.
template <>
inline constexpr Piecewise<double, 28, 15, 3> kLogGamma<double> = {{
    {0x1.2p-1, {{0x1.75659640c7518p-1, -0x1.021417305dbadp-1, 0x1.1bd803ceb6e3ep-1, -0x1.7180ec8b38537p-1, 0x1.04922a2037adbp+0, -0x1.80be9715567fcp+0, 0x1.24a6b5a5bd72fp+1, -0x1.c6bea6fa86d3bp+1, 0x1.67000b558a696p+2, -0x1.1efdc792873ffp+3, 0x1.cf852b7ea216ap+3, -0x1.7934b5f93c5c6p+4, 0x1.35533449041bep+5, -0x1.09f7561449ap+6, 0x1.b9798e73c8bc7p+6}, {0x1.85e6f9f00d264p-55, -0x1.462b9fb3b6f8ap-57, -0x1.94ff4bbc156e9p-55}}},
    {0x1.6p-1, {{0x1.58f53767cb43p-1, -0x1.92432b2c840fp-2, 0x1.6cf2257efcffap-2, -0x1.866d5df6ec045p-2, 0x1.c44947707fec9p-2, -0x1.122dd41a9d97dp-1, 0x1.5659498d9392bp-1, -0x1.b46e6c31f0e6ap-1, 0x1.1a8b77745e947p+0, -0x1.725141c889256p+0, 0x1.ea257f168e6e5p+0, -0x1.46ebd1bac34bdp+1, 0x1.b736c93b26c7fp+1, -0x1.310662d29d351p+2, 0x1.9e7b783203bdbp+2}, {0x1.d58dbe4697cccp-58, 0x1.1dbe68e1eda51p-58, -0x1.b1bca8e032cb4p-56}}},
    {0x1.ap-1, {{0x1.4255956f9953ep-1, -0x1.465b7cded72f5p-2, 0x1.f88cd9b6cd3d2p-3, -0x1.ca425a056b4a6p-3, 0x1.c27654ea68a85p-3, -0x1.cf60eac2ea6b5p-3, 0x1.ead11f3635f07p-3, -0x1.09526959c9b2p-2, 0x1.2343a34cc326cp-2, -0x1.4391d1977c09ep-2, 0x1.6aeb03bd4a7f8p-2, -0x1.9a383baa1906fp-2, 0x1.d2d91a0762882p-2, -0x1.108183877b775p-1, 0x1.3998554d01213p-1}, {-0x1.d48df99f2ffp-55, -0x1.f5352a8c68954p-56, 0x1.c51a8134375f4p-57}}},
    {0x1.ep-1, {{0x1.2fb55f60ad541p-1, -0x1.10837103fb804p-2, 0x1.6f64c2c766a9bp-3, -0x1.21f846c165d8fp-3, 0x1.ef1b5afb3c59cp-4, -0x1.ba4f50f21af26p-4, 0x1.96da7105b937ep-4, -0x1.7df043df8c447p-4, 0x1.6c00432238f4dp-4, -0x1.5efd70ac82298p-4, 0x1.55a375da97a55p-4, -0x1.4f1816943922bp-4, 0x1.4ad740f08b8aep-4, -0x1.4d1e9a83bd3b5p-4, 0x1.4ca90eae006d8p-4}, {0x1.e0388a51a80e6p-55, -0x1.d02b091b56c56p-56, 0x1.68c1095a644bdp-57}}},
    {0x1.2p+0, {{0x1.18fa23339f753p-1, -0x1.b0711b5caafdfp-3, 0x1.e9e50dcc1e9afp-4, -0x1.4348c4d3c9cc3p-4, 0x1.cd104346b8f65p-5, -0x1.580598a5cbaa7p-5, 0x1.084e4687adbcep-5, -0x1.9e75683c7c1p-6, 0x1.49db3fee00e2cp-6, -0x1.099208b1a8c75p-6, 0x1.af945133bbb99p-7, -0x1.6119777691e66p-7, 0x1.22eacd06166acp-7, -0x1.f675658bc3ee6p-8, 0x1.a26651bd52359p-8}, {-0x1.9d5aef8445e92p-58, -0x1.f864eebf4939fp-57, -0x1.c5fdbf94497c2p-58}}},
    {0x1.6p+0, {{0x1.013d8539b967ap-1, -0x1.4e6fc9adb1f54p-3, 0x1.3911f425318a4p-4, -0x1.5357c893b0bf3p-5, 0x1.8cdb39b33d076p-6, -0x1.e58564736fa57p-7, 0x1.31d3c4bf5a4fcp-7, -0x1.89356e1cb72e7p-8, 0x1.0095ff8374107p-8, -0x1.52b977d722683p-9, 0x1.c33c7acbf553ap-10, -0x1.2eb41ad880e73p-10, 0x1.98c37da9d954ep-11, -0x1.1d3f21e8a442dp-11, 0x1.851cd50117bafp-12}, {-0x1.f9d929d41aa26p-55, -0x1.c029974b93d58p-65, 0x1.2f00ee7ede36ep-58}}},
    {0x1.ap+0, {{0x1.dcfd339a88006p-2, -0x1.0d79494357498p-3, 0x1.aebb0c81e5095p-5, -0x1.8c66d24dc2b84p-6, 0x1.88f37b6d038d9p-7, -0x1.9755f4418cd4bp-8, 0x1.b2cd23b56dbdcp-9, -0x1.d9b6038603fe1p-10, 0x1.05f40f202a8d9p-10, -0x1.250cfdae1f0f4p-11, 0x1.4ad1f1e76792ep-12, -0x1.7826e3d2af6e7p-13, 0x1.ae601d96cc4a6p-14, -0x1.f8e88d82e9f3fp-15, 0x1.23c0778b26bcap-15}, {-0x1.9b8c95a3013ffp-56, -0x1.82580053dcd9bp-58, -0x1.e43ff03f92c28p-63}}},
    {0x1.ep+0, {{0x1.be5346f51a23p-2, -0x1.bf346f5de0ad4p-4, 0x1.384caef1e460ep-5, -0x1.f3cb040748f2ap-7, 0x1.ae0b9be13acdep-8, -0x1.82bef48fcab62p-9, 0x1.661e03b76b02bp-10, -0x1.527a91e4e558fp-11, 0x1.44c72481a2c7ep-12, -0x1.3b3d6cd27e24ep-13, 0x1.34c4f7c74253cp-14, -0x1.30a10f296bf78p-15, 0x1.2e66d45d02f3bp-16, -0x1.327138587d407p-17, 0x1.331badce79ce5p-18}, {-0x1.04eee801b2753p-59, 0x1.c3f18ce5f0cp-58, -0x1.11bd95cdbbbd7p-59}}},
    {0x1.2p+1, {{0x1.992dfc9539d9bp-2, -0x1.5fc498795de96p-4, 0x1.9dff298b209a6p-6, -0x1.155963451c7a4p-7, 0x1.8e9b025b97ffap-9, -0x1.2b1a505b975f5p-10, 0x1.ce0fe41406d27p-12, -0x1.6c4b7a4e30141p-13, 0x1.2399862f3be91p-14, -0x1.d844ef89a808p-16, 0x1.81f20b0bbabbp-17, -0x1.3d8360fc46ed3p-18, 0x1.06fc4ac9cc9fp-19, -0x1.c8a6e306fca1fp-21, 0x1.7de954b81055ap-22}, {0x1.ca59951861463p-58, -0x1.f952987c01b02p-59, 0x1.de2b9762e1f5ep-60}}},
    {0x1.6p+1, {{0x1.72c2097ce3928p-2, -0x1.0d3a377b6e721p-4, 0x1.06a6ddd8fb035p-6, -0x1.21a2b60f1648p-8, 0x1.558c905fc2ca8p-10, -0x1.a405795edbd58p-12, 0x1.09b50a20e1be9p-13, -0x1.571546425cbb5p-15, 0x1.c1c234b60ea84p-17, -0x1.2a42d6a9f8d8ap-18, 0x1.8f3fee7de57eep-20, -0x1.0d21121ee193cp-21, 0x1.6d2c83e9f1459p-23, -0x1.0015254207162p-24, 0x1.5ecdd8dd2af1bp-26}, {0x1.544995dbb03b9p-56, -0x1.f231c2d03e224p-58, -0x1.aee5910304652p-64}}},
    {0x1.ap+1, {{0x1.54b70fd4d44ecp-2, -0x1.adcea6e1f2543p-5, 0x1.66e19eabbf748p-7, -0x1.50baf74ade674p-9, 0x1.50f30d78c099ep-11, -0x1.5f26c76ac3c6fp-13, 0x1.7844722891ea8p-15, -0x1.9b5a635b2615fp-17, 0x1.c88a21f8b2d31p-19, -0x1.00517bfb14296p-20, 0x1.227d677399d6bp-22, -0x1.4ba418a40bd33p-24, 0x1.7d0769d61382bp-26, -0x1.c10f529fcc0dcp-28, 0x1.04832ac404118p-29}, {0x1.c27f940e6f779p-57, 0x1.d760d1688e704p-59, -0x1.d8cc7641f174ap-65}}},
    {0x1.ep+1, {{0x1.3c5d0bbb36d3ap-2, -0x1.619ba2ea4372bp-5, 0x1.027e5ea2e7682p-7, -0x1.a697bbce79956p-10, 0x1.6f8430f2e1459p-12, -0x1.4c75cfd9ce398p-14, 0x1.3505eddf923d3p-16, -0x1.24f6a75c78a09p-18, 0x1.19e9926c70af4p-20, -0x1.12726e1cbb599p-22, 0x1.0daa016ee07cap-24, -0x1.0aefdecc232b7p-26, 0x1.09ea87a3e347dp-28, -0x1.0ebbed6cc5cb3p-30, 0x1.1038d2a15f9dcp-32}, {-0x1.10ea4efba6dffp-56, -0x1.ce8d38200bf8fp-59, -0x1.9862a04823564p-61}}},
    {0x1.2p+2, {{0x1.1f2843dd9ba53p-2, -0x1.12f651729675ap-5, 0x1.5377bc89b391cp-8, -0x1.d1cdeab6507e5p-11, 0x1.52f77b7e8d56bp-13, -0x1.0025141765677p-15, 0x1.8d63870010a07p-18, -0x1.3a3b2fd053636p-20, 0x1.f8443c05688fcp-23, -0x1.99479a39d93dp-25, 0x1.4f405364ece3bp-27, -0x1.147d8350d6248p-29, 0x1.cb3c04f2d457ep-32, -0x1.8fedbf7702727p-34, 0x1.4f59de4dd161dp-36}, {-0x1.b9956f452b41cp-59, 0x1.f197961db98b8p-59, 0x1.15849ee4ce9fap-62}}},
    {0x1.6p+2, {{0x1.01521b622d78bp-2, -0x1.9f4ba29bfc2edp-6, 0x1.a9c66da2499c9p-9, -0x1.e21629ca4fa25p-12, 0x1.20839a75858f4p-14, -0x1.65e917afc00dcp-17, 0x1.c73e5a050326ep-20, -0x1.26eaf751b3641p-22, 0x1.838f7cb65f5fap-25, -0x1.0184689dbde61p-27, 0x1.5952c10753fe4p-30, -0x1.d260e4b2facb9p-33, 0x1.3cfe957d545bep-35, -0x1.bd80dde1d3baap-38, 0x1.31b96f20eb22cp-40}, {-0x1.2d14181ff7598p-58, -0x1.762e7241246aep-62, 0x1.d681483545aa7p-63}}},
    {0x1.ap+2, {{0x1.d4900dd4e6304p-3, -0x1.47acd07fd09aep-6, 0x1.1fd2a322968c7p-9, -0x1.15d1037b82fd1p-12, 0x1.1ab6168d8c82cp-15, -0x1.29afa91085b21p-18, 0x1.410fb8e234916p-21, -0x1.607c632b5c394p-24, 0x1.885462d7a14ep-27, -0x1.b974e18607535p-30, 0x1.f524b75596408p-33, -0x1.1e7cc1efd77d1p-35, 0x1.499e1f64b133cp-38, -0x1.85262828d4827p-41, 0x1.c43082ce405c3p-44}, {-0x1.f769d322fb7e2p-57, 0x1.6cdd5794e7bebp-60, -0x1.15ac81111e8eep-64}}},
    {0x1.ep+2, {{0x1.af9e7469da60ap-3, -0x1.0ad8960869b1fp-6, 0x1.9aa249398daf1p-10, -0x1.59c89b46dda38p-13, 0x1.324a575cc95c2p-16, -0x1.18589cad5127ap-19, 0x1.069718b1f614ep-22, -0x1.f47063bf3615ep-26, 0x1.e33e232400712p-29, -0x1.d79aa11c6f813p-32, 0x1.d03babe24cd07p-35, -0x1.cc3993bf73b04p-38, 0x1.cb0cb057cf6c9p-41, -0x1.d2b8886d2eb17p-44, 0x1.d58fc14c534c6p-47}, {0x1.f8adb404d710ep-59, -0x1.3c6133a737151p-60, 0x1.e27a06685348ap-65}}},
    {0x1.2p+3, {{0x1.83d3527fc3eeap-3, -0x1.998732d0a39b1p-7, 0x1.0a25b47675567p-10, -0x1.78bfe66093058p-14, 0x1.17bbf32ce34e6p-17, -0x1.ac816051c5801p-21, 0x1.4f79e082b32acp-24, -0x1.0afac056025b5p-27, 0x1.ae5feed82c601p-31, -0x1.5e6ec41cef9bfp-34, 0x1.1fb8cd4938ed6p-37, -0x1.db6ae5cb477b9p-41, 0x1.8b5ef3a4f537dp-44, -0x1.58bba8d4c4f55p-47, 0x1.21437b3b46013p-50}, {-0x1.ea77b9d7c633ap-59, -0x1.e8c25fc45830bp-62, -0x1.1fbbe1f808713p-64}}},
    {0x1.6p+3, {{0x1.57b594a5ecab9p-3, -0x1.30ba05827b9e3p-7, 0x1.48d434d4a39a1p-11, -0x1.80846fdeda78ap-15, 0x1.d659739491312p-19, -0x1.283541d2e90dp-22, 0x1.7ce1aeb4311c3p-26, -0x1.f1679b7e0cbc1p-30, 0x1.48bae0e0cb2cap-33, -0x1.b6bc62cbd4c1fp-37, 0x1.271cae5187b95p-40, -0x1.8f87f59eeb954p-44, 0x1.10104b93330fap-47, -0x1.7eeec3bd30164p-51, 0x1.070a817fee7fbp-54}, {0x1.76bf1460bd1a5p-57, -0x1.6d572673bc59cp-61, -0x1.799db54363456p-65}}},
    {0x1.ap+3, {{0x1.361acb14aabe4p-3, -0x1.daf33ddfcc32bp-8, 0x1.b6dac050e76c8p-12, -0x1.b5b70be14465dp-16, 0x1.c7acf30ca4fe5p-20, -0x1.e7c037c1e6973p-24, 0x1.0a3c0e817ff8fp-27, -0x1.26f77de4c54a2p-31, 0x1.4a9617b72a8c6p-35, -0x1.75f464983f6bdp-39, 0x1.aa3f463326e84p-43, -0x1.e8e20611c5816p-47, 0x1.19ef9296f4ed3p-50, -0x1.4d733fcc6327cp-54, 0x1.83daf0838ccf8p-58}, {0x1.1da8219dc73d8p-57, -0x1.7a540970babf4p-64, 0x1.678837f4ae58dp-67}}},
    {0x1.ep+3, {{0x1.1b786f14aaa61p-3, -0x1.7eb4b8ae10d5dp-8, 0x1.3589433c34c27p-12, -0x1.0d660effc3128p-16, 0x1.e890046bc0ecp-21, -0x1.c6f8732b9028ep-25, 0x1.afc2c9ff72ac2p-29, -0x1.9f940cc618abfp-33, 0x1.947376046522fp-37, -0x1.8d244d6e0a5d6p-41, 0x1.88d5d27b19b7ap-45, -0x1.86edcb9408b56p-49, 0x1.871d9e30585c2p-53, -0x1.8fe373c5a5606p-57, 0x1.940270f8c39e6p-61}, {0x1.8affbe83cbd84p-57, -0x1.29c908bc6e595p-63, -0x1.16f2dff0c84dcp-66}}},
    {0x1.2p+4, {{0x1.f88c076ef734p-4, -0x1.21c28aebfde44p-8, 0x1.8b71ab3b7c86cp-13, -0x1.2146f567b7a12p-17, 0x1.b7fe01292a92cp-22, -0x1.5729575cff52dp-26, 0x1.10779d9bf0838p-30, -0x1.b6847d01d00abp-35, 0x1.649a702cce4d5p-39, -0x1.24743534cf6c2p-43, 0x1.e30ae754da061p-48, -0x1.90fa2d5ff3fbcp-52, 0x1.4ec566638b65ep-56, -0x1.24e22a42dadebp-60, 0x1.eca5b01311e33p-65}, {-0x1.fbc78ab47823ep-58, -0x1.2e425f0251782p-62, -0x1.e426679c9cba6p-69}}},
    {0x1.6p+4, {{0x1.ba907ca9c9587p-4, -0x1.a8fe14a9f6edcp-9, 0x1.e0c849cd090b4p-14, -0x1.226dfecec0cc1p-18, 0x1.6bfa21b436a5dp-23, -0x1.d31e1c346b2f8p-28, 0x1.30d4e0e8772b7p-32, -0x1.92ea373922a08p-37, 0x1.0ceccb2eb5c1dp-41, -0x1.69dcb08e2f7c5p-46, 0x1.ea220e30f9767p-51, -0x1.4dacbd90c2897p-55, 0x1.c8a0a62246291p-60, -0x1.42be3ea2ebbcap-64, 0x1.bcd6cd69a7211p-69}, {0x1.87e46f012f067p-58, -0x1.5729a9e63d6a8p-63, 0x1.e6b6ba0d3b92ep-68}}},
    {0x1.ap+4, {{0x1.8bf8a5b23538bp-4, -0x1.474a74aed8901p-9, 0x1.3c948dd784212p-14, -0x1.46113fada4fcep-19, 0x1.5bc60a39a49a4p-24, -0x1.7b69ac45296c3p-29, 0x1.a49dcce01d5d3p-34, -0x1.d7f01dfbc4c27p-39, 0x1.0b43ad4eef21fp-43, -0x1.310486601524fp-48, 0x1.5e4b4adb80fe7p-53, -0x1.945bd366423bcp-58, 0x1.d4f5a65b5b832p-63, -0x1.1679f24757bd2p-67, 0x1.451260dff0ed2p-72}, {0x1.595ce99e0759cp-58, 0x1.879a6ab3314dfp-63, -0x1.c523ca652336ep-80}}},
    {0x1.ep+4, {{0x1.6771c27cf6158p-4, -0x1.051c3481dcf8ap-9, 0x1.b991aa53c764dp-15, -0x1.8ca1235aaa211p-20, 0x1.706a2203e661cp-25, -0x1.5db77cbae5b59p-30, 0x1.511bab8444b09p-35, -0x1.48b92b85723fap-40, 0x1.4373c86e7d886p-45, -0x1.409754b391168p-50, 0x1.3fac19dd26c32p-55, -0x1.40571508c31fep-60, 0x1.42700c87a8455p-65, -0x1.4b2fe1ed12004p-70, 0x1.4fbeec53e64e6p-75}, {-0x1.cebc547331b65p-59, -0x1.c5e2fff40b29bp-63, -0x1.5033964342c83p-71}}},
    {0x1.2p+5, {{0x1.3d225f2fd1037p-4, -0x1.868661ef19de1p-10, 0x1.161797f0e80d6p-15, -0x1.a388e9d14e861p-21, 0x1.46b65d0d79442p-26, -0x1.03b9a66e976acp-31, 0x1.a3022ad4bf81dp-37, -0x1.55b4461ac439bp-42, 0x1.190e300ebe07cp-47, -0x1.d18bcd0c1f83cp-53, 0x1.83c5ad4d2984dp-58, -0x1.444f566c7e44cp-63, 0x1.108f7d0d6f47ep-68, -0x1.dfe9e93649b97p-74, 0x1.9598e5c790086p-79}, {0x1.7936393e7a528p-61, 0x1.2ca0d32b452ffp-64, -0x1.2219469f1b941p-69}}},
    {0x1.6p+5, {{0x1.13a2f10b02eabp-4, -0x1.1aa428cedfeacp-10, 0x1.4cff7d28e7fc3p-16, -0x1.9e617c95b3b9ap-22, 0x1.09bb734c4a435p-27, -0x1.5b85b63baacb4p-33, 0x1.ccc97c0573af1p-39, -0x1.34a710abe72c9p-44, 0x1.a0d809db4995fp-50, -0x1.1b51557195284p-55, 0x1.8333d14f79fa5p-61, -0x1.09b453d456879p-66, 0x1.6e33da329051ap-72, -0x1.048b3c45e5cbfp-77, 0x1.6914799ca25f9p-83}, {0x1.964be647c5849p-61, -0x1.4ab1b22346e36p-65, 0x1.bd2358177ce03p-71}}},
    {0x1.ap+5, {{0x1.e99f8fc0974fep-5, -0x1.aebe01d86c946p-11, 0x1.b12b5583695e4p-17, -0x1.cb11217a6b9f4p-23, 0x1.f4c6fdf13ceep-29, -0x1.1645b2f9e668cp-34, 0x1.395a06612cad3p-40, -0x1.6457f592cea0fp-46, 0x1.985cd5edf6c12p-52, -0x1.d6e2f25ac5492p-58, 0x1.10e2b68c06a7dp-63, -0x1.3d98c60b4cf4bp-69, 0x1.7310d84fecf98p-75, -0x1.bbedf25b71759p-81, 0x1.04c0993732583p-86}, {-0x1.7a9d8c0f23ecdp-59, 0x1.e780e9780f371p-66, 0x1.6465b334163dep-72}}},
    {0x1.ep+5, {{0x1.b9c270d555f08p-5, -0x1.54a326b6029dp-11, 0x1.2b024823a5248p-17, -0x1.141a0284e53e5p-23, 0x1.0626122670c6bp-29, -0x1.facd8e58ae1c6p-36, 0x1.f01f04ccab07ep-42, -0x1.ea479c9c84e19p-48, 0x1.e81952bc8413ep-54, -0x1.e8d4406ef0743p-60, 0x1.ebf90070a3d37p-66, -0x1.f123c9a722b3dp-72, 0x1.f83099da9afaep-78, -0x1.049384dcb4533p-83, 0x1.09f350bd36825p-89}, {-0x1.de2bc040b596ap-59, 0x1.a12bfd6deca22p-65, 0x1.f7a55177bbce6p-71}}},
}};

// (ln(2 pi) - 1) / 2
template <typename T>
inline constexpr auto kStirlingOffset = nullptr;
template <>
inline constexpr Pair<float> kStirlingOffset<float> = {0x1.acfe3ap-2f, -0x1.e6d052p-27f};
template <>
inline constexpr Pair<double> kStirlingOffset<double> = {0x1.acfe390c97d69p-2, 0x1.3494bc9001442p-56};

// lgamma(x) = (x - 1/2) (ln x - 1) + kStirlingOffset + P(1 / x^2) / x
template <typename T>
inline constexpr auto kStirling = nullptr;
// The error is 2^-36.1.
template <>
inline constexpr Polynomial<float, 2, 0> kStirling<float> = {{0x1.555556p-4f, -0x1.6daaaap-9f}};
// The error is 2^-58.7.
template <>
inline constexpr Polynomial<double, 3, 0> kStirling<double> = {{0x1.5555555555511p-4, -0x1.6c16c127d158ep-9, 0x1.9ff7e1519b3edp-11}};

// 1 / gamma(1 + t) = P(t), for |t| <= 1/2
template <typename T>
inline constexpr auto kReciprocalGamma = nullptr;
// The error is 2^-101.8.
template <>
inline constexpr Polynomial<double, 25, 18> kReciprocalGamma<double> = {{0x1p+0, 0x1.2788cfc6fb619p-1, -0x1.4fcf4026afa2ep-1, -0x1.5815e8fa27048p-5, 0x1.5512320b43fbep-3, -0x1.59af103c34092p-5, -0x1.3b4af28483e21p-7, 0x1.d919c527f60b2p-8, -0x1.317112ce3a2a8p-10, -0x1.c364fe6f1563dp-13, 0x1.0c8a78cd9f9d2p-13, -0x1.51ce8af47eac4p-16, -0x1.4fad41fc34f76p-20, 0x1.302509dbc1285p-20, -0x1.b9986666c36c9p-23, 0x1.a44b7b9fab7p-28, 0x1.57bc3fc4876b4p-28, -0x1.44b4cea1cb22cp-30, 0x1.cae7664ba81b8p-34, 0x1.11cff259ee26p-37, -0x1.04238d21ab796p-38, 0x1.1f3232d42fab6p-41, -0x1.7312d81cf45f1p-46, -0x1.8e8fee55cb19ep-48, 0x1.64d089aace431p-50}, {0x1.74fa8b41cf7b8p-104, -0x1.6cb90701f889ap-58, 0x1.8a3db7a905bf9p-56, 0x1.b85ea5859414ap-60, 0x1.77e9bfe1f2c28p-57, -0x1.ef8d9ad72c1bfp-59, -0x1.38dbfc146e2cdp-61, -0x1.a9207d2dcaab6p-62, 0x1.0b7e6d56370e4p-64, 0x1.fcc7df32423e1p-69, -0x1.87ca22d249d02p-67, 0x1.fe2027ebf5481p-71, -0x1.3a4d1d035bf2p-74, 0x1.70bafd13ee7bfp-75, -0x1.6d124df8dafcdp-77, -0x1.6dd3329225f5ap-82, -0x1.a2b9b878966fep-83, -0x1.a0f398cd5063p-85}};

// lgamma(zero + d) = slope d + curve d^2 + ..., from -2 down
inline constexpr struct {
  Triple<double> zero;
  Pair<double> slope;
  double curve;
} kLogGammaZeros[] = {
    {{-0x1.3a7fc9600f86cp+1, -0x1.55f64f98af8dp-55, -0x1.c4b0cd201366ap-110}, {0x1.83fe966af535fp+0, -0x1.775909a36a6a4p-55}, 0x1.36eebb002f55dp+2},
    {{-0x1.5fb410a1bd901p+1, 0x1.a19a96d2e6f85p-54, 0x1.140b4ff4b7d6p-108}, {-0x1.ea12da904b18cp+0, -0x1.220130f99b2cfp-54}, 0x1.3267f3c265a52p+3},
    {{-0x1.9260dbc9e59afp+1, -0x1.f717cd335a7b3p-53, -0x1.d32a2a65bfd63p-107}, {0x1.f20a65f2fac55p+2, -0x1.1d258e4b0be84p-53}, 0x1.9d4d2977150efp+4},
    {{-0x1.fa471547c2fe5p+1, -0x1.70d4561291237p-56, 0x1.9e6fadbbc171ap-111}, {-0x1.4b99d966c5647p+4, 0x1.9cba2450afff3p-50}, 0x1.f76deae0436bep+7},
    {{-0x1.0284e78599581p+2, 0x1.e78c1e9e43cfep-53, -0x1.2ac17bfd6be92p-108}, {0x1.aca5cf4921642p+4, 0x1.a46a2e0d8fe1p-51}, 0x1.44415cd813f8ep+8},
    {{-0x1.3f7577a6eeafdp+2, 0x1.5de5eab7f12cfp-53, -0x1.4075f5e0494a2p-110}, {-0x1.d224a3ef9e41fp+6, -0x1.9be272a13babcp-48}, 0x1.b533c678a3956p+12},
    {{-0x1.4086a57f0b6d9p+2, -0x1.95262b72ca9cap-55, -0x1.bd98d5e0861aap-109}, {0x1.ed72e0829ae02p+6, -0x1.fdc1859aea473p-50}, 0x1.cecc32ec22f9bp+12},
    {{-0x1.7fe92f591f40dp+2, -0x1.7dd4ed62cbd32p-52, 0x1.2071c071a2146p-108}, {-0x1.661f6a43a5e12p+9, -0x1.0c437b83bc0e6p-45}, 0x1.f79dcb794f26fp+17},
    {{-0x1.8016b25897c8dp+2, 0x1.27e0f49a4ba72p-54, -0x1.72e1ab15a4d03p-110}, {0x1.69de49e3af2aap+9, 0x1.954b690943b33p-47}, 0x1.fce23484cfd1p+17},
    {{-0x1.bffcbf76b86fp+2, 0x1.853b29347b806p-57, -0x1.0fa018051dd41p-111}, {-0x1.3abf7a5cea91bp+12, -0x1.8257b8abd0511p-42}, 0x1.8349a2550422dp+23},
    {{-0x1.c0033fdedfe1fp+2, 0x1.20bb7d2324678p-52, 0x1.f5536678d69d3p-106}, {0x1.3b407aa387bd1p+12, 0x1.da1e57343b1efp-43}, 0x1.83e85daafbad6p+23},
    {{-0x1.ffff97f8159cfp+2, -0x1.e54f415a91586p-55, -0x1.53a5d106f9a3ep-109}, {-0x1.3af76fe4c2fabp+15, -0x1.7cc92f0b996a5p-40}, 0x1.838e76caaf123p+29},
    {{-0x1.000034028b3f9p+3, -0x1.f60cb3cec1cedp-52, 0x1.ea26620d6b1cap-106}, {0x1.3b088fed67718p+15, -0x1.505613ba29a31p-39}, 0x1.83a3893550edcp+29},
    {{-0x1.1ffffa3884bdp+3, -0x1.ff90c9d2ae925p-53, 0x1.30c0efef78c04p-107}, {-0x1.625edfc63db2fp+18, 0x1.da7fc3ed69467p-37}, 0x1.ea8c150480a7ap+35},
    {{-0x1.200005c7768fbp+3, -0x1.b5b610ffb70d4p-54, -0x1.deb7ad09ec5eap-108}, {0x1.626120391944p+18, 0x1.7d5e8272cda81p-38}, 0x1.ea8f32fb7f586p+35},
};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_GAMMA_H_
