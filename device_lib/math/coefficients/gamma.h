// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_GAMMA_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_GAMMA_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// lgamma(x) / ((x - 1) (x - 2))
template <typename T>
inline constexpr auto kLogGamma = nullptr;
// The error is 2^-30.8.
template <>
inline constexpr Piecewise<float, 16, 7, 2> kLogGamma<float> = {{
    {0x1.2p-1f, {{0x1.756596p-1f, -0x1.021418p-1f, 0x1.1bd806p-1f, -0x1.717a9ap-1f, 0x1.048bd8p+0f, -0x1.870a9cp+0f, 0x1.2a10f6p+1f}, {0x1.0311d6p-27f, 0x1.485224p-31f}}},
    {0x1.6p-1f, {{0x1.58f538p-1f, -0x1.92432cp-2f, 0x1.6cf226p-2f, -0x1.866a5ap-2f, 0x1.c44558p-2f, -0x1.152fe6p-1f, 0x1.5a4106p-1f}, {-0x1.306a5ep-26f, 0x1.cb8262p-28f}}},
    {0x1.ap-1f, {{0x1.425596p-1f, -0x1.465b7cp-2f, 0x1.f88cdap-3f, -0x1.ca4086p-3f, 0x1.c2743ap-3f, -0x1.d30732p-3f, 0x1.eee3e8p-3f}, {-0x1.20cd86p-26f, -0x1.f836fp-27f}}},
    {0x1.ep-1f, {{0x1.2fb56p-1f, -0x1.108372p-2f, 0x1.6f64c2p-3f, -0x1.21f79ep-3f, 0x1.ef1fp-4f, -0x1.bcf03ap-4f, 0x1.96173ap-4f}, {-0x1.3ea562p-26f, 0x1.e303bp-27f}}},
    {0x1.2p+0f, {{0x1.18fa24p-1f, -0x1.b0711cp-3f, 0x1.e9e51p-4f, -0x1.434302p-4f, 0x1.cd073cp-5f, -0x1.5dc2bap-5f, 0x1.0cd998p-5f}, {-0x1.98c28p-26f, -0x1.9ba1f2p-28f}}},
    {0x1.6p+0f, {{0x1.013d86p-1f, -0x1.4e6fcap-3f, 0x1.3911f4p-4f, -0x1.53551p-5f, 0x1.8cd95cp-6f, -0x1.eaf24p-7f, 0x1.34ce3ap-7f}, {-0x1.8c8d3ap-26f, -0x1.2f2538p-33f}}},
    {0x1.ap+0f, {{0x1.dcfd34p-2f, -0x1.0d794ap-3f, 0x1.aebb0cp-5f, -0x1.8c653p-6f, 0x1.88f3c4p-7f, -0x1.9a9892p-8f, 0x1.b503cp-9f}, {-0x1.95dfd2p-28f, 0x1.45107cp-28f}}},
    {0x1.ep+0f, {{0x1.be5346p-2f, -0x1.bf347p-4f, 0x1.384cbp-5f, -0x1.f3c9dap-7f, 0x1.ae04dcp-8f, -0x1.85121cp-9f, 0x1.6c1a76p-10f}, {0x1.ea3454p-27f, 0x1.1efcbep-29f}}},
    {0x1.2p+1f, {{0x1.992dfcp-2f, -0x1.5fc49ap-4f, 0x1.9dff2cp-6f, -0x1.155454p-7f, 0x1.8e9248p-9f, -0x1.30252p-10f, 0x1.d65818p-12f}, {0x1.2a7928p-27f, 0x1.08c0fp-30f}}},
    {0x1.6p+1f, {{0x1.72c20ap-2f, -0x1.0d3a38p-4f, 0x1.06a6dep-6f, -0x1.21a058p-8f, 0x1.558a2p-10f, -0x1.a8bf6cp-12f, 0x1.0c9582p-13f}, {-0x1.063754p-27f, 0x1.c50a5ep-31f}}},
    {0x1.ap+1f, {{0x1.54b71p-2f, -0x1.adcea8p-5f, 0x1.66e19ep-7f, -0x1.50b98cp-9f, 0x1.50f3f4p-11f, -0x1.61fb9cp-13f, 0x1.79c21ap-15f}, {-0x1.595b94p-29f, 0x1.e15d66p-30f}}},
    {0x1.ep+1f, {{0x1.3c5d0cp-2f, -0x1.619ba2p-5f, 0x1.027e5ep-7f, -0x1.a696bap-10f, 0x1.6f8734p-12f, -0x1.4e78c8p-14f, 0x1.344db8p-16f}, {-0x1.132456p-28f, -0x1.f4c58cp-30f}}},
    {0x1.2p+2f, {{0x1.1f2844p-2f, -0x1.12f652p-5f, 0x1.5377bep-8f, -0x1.d1c52ep-11f, 0x1.52f0d8p-13f, -0x1.047f26p-15f, 0x1.943ffcp-18f}, {-0x1.12f14cp-29f, -0x1.14bd14p-30f}}},
    {0x1.6p+2f, {{0x1.01521cp-2f, -0x1.9f4ba4p-6f, 0x1.a9c66ep-9f, -0x1.e21216p-12f, 0x1.208156p-14f, -0x1.69fa3ap-17f, 0x1.cc50cep-20f}, {-0x1.3ba244p-27f, 0x1.c2f88p-31f}}},
    {0x1.ap+2f, {{0x1.d4900ep-3f, -0x1.47acdp-6f, 0x1.1fd2a4p-9f, -0x1.15cfccp-12f, 0x1.1ab2bcp-15f, -0x1.2c1cfap-18f, 0x1.45189ep-21f}, {-0x1.58c826p-30f, -0x1.4d6006p-31f}}},
    {0x1.ep+2f, {{0x1.af9e74p-3f, -0x1.0ad896p-6f, 0x1.9aa24ap-10f, -0x1.59c7cp-13f, 0x1.324798p-16f, -0x1.1a0f7p-19f, 0x1.098614p-22f}, {0x1.a76a94p-29f, -0x1.62e7aep-34f}}},
}};
// The error is 2^-60.7.
template <>
inline constexpr Piecewise<double, 16, 14, 2> kLogGamma<double> = {{
    {0x1.2p-1, {{0x1.75659640c7518p-1, -0x1.021417305dbadp-1, 0x1.1bd803ceb6e13p-1, -0x1.7180ec8b385a3p-1, 0x1.04922a204ceep+0, -0x1.80be97153b8cfp+0, 0x1.24a6b5661d845p+1, -0x1.c6bea728adf3dp+1, 0x1.670066183ceb8p+2, -0x1.1efdb45a5197p+3, 0x1.cf42aebbfd442p+3, -0x1.793c655b902f6p+4, 0x1.41676dd954a32p+5, -0x1.0960090959bcdp+6}, {0x1.879f94989b85fp-55, -0x1.082719eb39908p-57}}},
    {0x1.6p-1, {{0x1.58f53767cb43p-1, -0x1.92432b2c840fp-2, 0x1.6cf2257efcff5p-2, -0x1.866d5df6ec05p-2, 0x1.c4494770849cp-2, -0x1.122dd41a9ace9p-1, 0x1.5659497f3f887p-1, -0x1.b46e6c3b92ae7p-1, 0x1.1a8b8c3502d9ap+0, -0x1.725139b5e6dd7p+0, 0x1.ea06c03ec6ce9p+0, -0x1.46ef0fde012cfp+1, 0x1.c27ae07391e11p+1, -0x1.308642ca7929cp+2}, {0x1.d65cb7098d874p-58, 0x1.23e1f7d74a156p-58}}},
    {0x1.ap-1, {{0x1.4255956f9953ep-1, -0x1.465b7cded72f5p-2, 0x1.f88cd9b6cd3d2p-3, -0x1.ca425a056b4a8p-3, 0x1.c27654ea693ddp-3, -0x1.cf60eac2e9584p-3, 0x1.ead11f31ffd0fp-3, -0x1.0952695bb7151p-2, 0x1.2343aa0d2add5p-2, -0x1.4391ce47468a3p-2, 0x1.6ae0504a6b492p-2, -0x1.9a3af1aedd3ep-2, 0x1.db1301864b2bap-2, -0x1.1014e711ffbd9p-1}, {-0x1.d48b874935f99p-55, -0x1.f514ec0be086cp-56}}},
    {0x1.ep-1, {{0x1.2fb55f60ad541p-1, -0x1.10837103fb804p-2, 0x1.6f64c2c766a9bp-3, -0x1.21f846c165d8fp-3, 0x1.ef1b5afb3cecdp-4, -0x1.ba4f50f21b09p-4, 0x1.96da7102ed8cp-4, -0x1.7df043df13ba8p-4, 0x1.6c0049c476f56p-4, -0x1.5efd71a2e3bfap-4, 0x1.559b33806f083p-4, -0x1.4f1738513c00ep-4, 0x1.5007e05ca7655p-4, -0x1.4d68a99f7e016p-4}, {0x1.e038dd6899f61p-55, -0x1.d0273ef3533a9p-56}}},
    {0x1.2p+0, {{0x1.18fa23339f753p-1, -0x1.b0711b5caafdfp-3, 0x1.e9e50dcc1e95fp-4, -0x1.4348c4d3c9d36p-4, 0x1.cd104346e0d09p-5, -0x1.580598a5aeddp-5, 0x1.084e464bcef58p-5, -0x1.9e75686de9508p-6, 0x1.49db958e4effep-6, -0x1.0991f415e3048p-6, 0x1.af55786c3ffd2p-7, -0x1.6121b6cd16c4fp-7, 0x1.2e5a02a760894p-7, -0x1.f5307489e54b9p-8}, {-0x1.904f5ff9164bcp-58, -0x1.d7add69d16c0fp-57}}},
    {0x1.6p+0, {{0x1.013d8539b967ap-1, -0x1.4e6fc9adb1f54p-3, 0x1.3911f425318ap-4, -0x1.5357c893b0bffp-5, 0x1.8cdb39b3416d6p-6, -0x1.e585647369827p-7, 0x1.31d3c4b1e6c87p-7, -0x1.89356e2759b9cp-8, 0x1.009612fef18ap-8, -0x1.52b96eec2d965p-9, 0x1.c31f9dae26028p-10, -0x1.2eb7afaad2001p-10, 0x1.a3570eeb87c6ap-11, -0x1.1cb1b25acbbd8p-11}, {-0x1.f9c0e2254c72ep-55, -0x1.284494969b5fp-68}}},
    {0x1.ap+0, {{0x1.dcfd339a88006p-2, -0x1.0d79494357498p-3, 0x1.aebb0c81e5094p-5, -0x1.8c66d24dc2b86p-6, 0x1.88f37b6d047eep-7, -0x1.9755f4418bd1dp-8, 0x1.b2cd23afe9aep-9, -0x1.d9b603897945dp-10, 0x1.05f416dc1decdp-10, -0x1.250cfad073db5p-11, 0x1.4ac6c27f6bcadp-12, -0x1.78292b599d65cp-13, 0x1.b66c13717da76p-14, -0x1.f835f972cdb5p-15}, {-0x1.9b88085aad696p-56, -0x1.82150ca4578aap-58}}},
    {0x1.ep+0, {{0x1.be5346f51a23p-2, -0x1.bf346f5de0ad4p-4, 0x1.384caef1e460ep-5, -0x1.f3cb040748f2bp-7, 0x1.ae0b9be13a7cep-8, -0x1.82bef48fca124p-9, 0x1.661e03b8398b6p-10, -0x1.527a91e760f0ep-11, 0x1.44c7247869a53p-12, -0x1.3b3d685cfd2adp-13, 0x1.34c28e63fdd1bp-14, -0x1.30a4cf7fb8868p-15, 0x1.31864cb844e09p-16, -0x1.313ed10e2fe23p-17}, {-0x1.04ea1d597ba3bp-59, 0x1.c3f95c36f9aa8p-58}}},
    {0x1.2p+1, {{0x1.992dfc9539d9bp-2, -0x1.5fc498795de96p-4, 0x1.9dff298b2095ep-6, -0x1.155963451c819p-7, 0x1.8e9b025bbc524p-9, -0x1.2b1a505b7a141p-10, 0x1.ce0fe3a6d6984p-12, -0x1.6c4b7a80758cdp-13, 0x1.2399d44b036c5p-14, -0x1.d844c59ca9aa2p-16, 0x1.81b8b2d8dd04p-17, -0x1.3d8bc4e39e90ep-18, 0x1.116bc7a3c3e6dp-19, -0x1.c75c47aafe759p-21}, {0x1.d640a1bfb93ccp-58, -0x1.b69d730fbe985p-59}}},
    {0x1.6p+1, {{0x1.72c2097ce3928p-2, -0x1.0d3a377b6e721p-4, 0x1.06a6ddd8fb031p-6, -0x1.21a2b60f1648cp-8, 0x1.558c905fc6d4p-10, -0x1.a405795ed5b84p-12, 0x1.09b50a149c9e8p-13, -0x1.5715464cef17dp-15, 0x1.c1c258196f11dp-17, -0x1.2a42cdd02a547p-18, 0x1.8f25ccc5fa134p-20, -0x1.0d249f015cddcp-21, 0x1.76ba016164068p-23, -0x1.ff121d8a10587p-25}, {0x1.54755ad0b0d5ap-56, -0x1.f093be04a1de6p-58}}},
    {0x1.ap+1, {{0x1.54b70fd4d44ecp-2, -0x1.adcea6e1f2543p-5, 0x1.66e19eabbf747p-7, -0x1.50baf74ade676p-9, 0x1.50f30d78c1847p-11, -0x1.5f26c76ac2c6dp-13, 0x1.7844722358cdep-15, -0x1.9b5a635e88f2cp-17, 0x1.c88a3053164fap-19, -0x1.00517932e7386p-20, 0x1.227330180af13p-22, -0x1.4ba64b0280bdap-24, 0x1.84498767926ccp-26, -0x1.c0643edf5176ap-28}, {0x1.c287b426f8414p-57, 0x1.d7a38ab653084p-59}}},
    {0x1.ep+1, {{0x1.3c5d0bbb36d3ap-2, -0x1.619ba2ea4372bp-5, 0x1.027e5ea2e7681p-7, -0x1.a697bbce79956p-10, 0x1.6f8430f2e2306p-12, -0x1.4c75cfd9ce60ap-14, 0x1.3505eddb7e9c4p-16, -0x1.24f6a75b9498dp-18, 0x1.19e99b1afc1e7p-20, -0x1.1272700a9466cp-22, 0x1.0da07e688fa8ep-24, -0x1.0aee0eea86p-26, 0x1.0f0b54e1256ep-28, -0x1.0f5b2e966a1b9p-30}, {-0x1.10e9c730edcc1p-56, -0x1.ce8580c5f7e96p-59}}},
    {0x1.2p+2, {{0x1.1f2843dd9ba53p-2, -0x1.12f6517296759p-5, 0x1.5377bc89b38dcp-8, -0x1.d1cdeab6508c9p-11, 0x1.52f77b7ead761p-13, -0x1.0025141748e9dp-15, 0x1.8d63869fbbaa5p-18, -0x1.3a3b300129ea7p-20, 0x1.f844c59b1bb17p-23, -0x1.99477186d578p-25, 0x1.4f0de29be6b49p-27, -0x1.1485a73c68e7ap-29, 0x1.dd932c89902a2p-32, -0x1.8ead1f89ccd2p-34}, {-0x1.a4b1145e47c76p-59, -0x1.edcb76d9e84acp-59}}},
    {0x1.6p+2, {{0x1.01521b622d78bp-2, -0x1.9f4ba29bfc2edp-6, 0x1.a9c66da2499c2p-9, -0x1.e21629ca4fa3ap-12, 0x1.20839a758944cp-14, -0x1.65e917afbadf2p-17, 0x1.c73e59eedcdfp-20, -0x1.26eaf75a89f74p-22, 0x1.838f9c3f33455p-25, -0x1.018461449d0a9p-27, 0x1.593bafce52c61p-30, -0x1.d266c3f07a625p-33, 0x1.455dd88fb0d73p-35, -0x1.bc99b8b51f6cfp-38}, {-0x1.2c7b907296ec5p-58, -0x1.69a714973368dp-62}}},
    {0x1.ap+2, {{0x1.d4900dd4e6304p-3, -0x1.47acd07fd09aep-6, 0x1.1fd2a322968c6p-9, -0x1.15d1037b82fd3p-12, 0x1.1ab6168d8d525p-15, -0x1.29afa91084b04p-18, 0x1.410fb8dd9c0c7p-21, -0x1.607c632ec58p-24, 0x1.88546f69e738fp-27, -0x1.b974dbec38181p-30, 0x1.f512e2c87ed98p-33, -0x1.1e7ef75cf5896p-35, 0x1.4feebec2dd8d4p-38, -0x1.847a5e88e52eep-41}, {-0x1.f762c6f89ab7cp-57, 0x1.6d1d845a642cfp-60}}},
    {0x1.ep+2, {{0x1.af9e7469da60ap-3, -0x1.0ad8960869b1fp-6, 0x1.9aa249398daf1p-10, -0x1.59c89b46dda38p-13, 0x1.324a575cc9941p-16, -0x1.18589cad51365p-19, 0x1.069718b0bc676p-22, -0x1.f47063beab8bep-26, 0x1.e33e29c90c153p-29, -0x1.d79aa21e1f7e6p-32, 0x1.d0325067cb2b5p-35, -0x1.cc38bc2e04f7p-38, 0x1.d1a399fb9e44ep-41, -0x1.d2fc0d06ef8bp-44}, {0x1.f8b15f9cc6f5bp-59, -0x1.3c59d15d7735p-60}}},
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
// The error is 2^-29.3.
template <>
inline constexpr Polynomial<float, 2, 0> kStirling<float> = {{0x1.555546p-4f, -0x1.6a1b3cp-9f}};
// The error is 2^-58.6.
template <>
inline constexpr Polynomial<double, 6, 0> kStirling<double> = {{0x1.5555555555544p-4, -0x1.6c16c16b25907p-9, 0x1.a019fa0fae01ep-11, -0x1.380cf3da887b3p-11, 0x1.b6883e8f6574bp-11, -0x1.ac0c4c929c19cp-10}};

// 1 / gamma(1 + t) = P(t), for |t| <= 1/2
template <typename T>
inline constexpr auto kReciprocalGamma = nullptr;
// The error is 2^-101.8.
template <>
inline constexpr Polynomial<double, 25, 18> kReciprocalGamma<double> = {{0x1p+0, 0x1.2788cfc6fb619p-1, -0x1.4fcf4026afa2ep-1, -0x1.5815e8fa27048p-5, 0x1.5512320b43fbep-3, -0x1.59af103c34092p-5, -0x1.3b4af28483e21p-7, 0x1.d919c527f60b2p-8, -0x1.317112ce3a2a8p-10, -0x1.c364fe6f1563dp-13, 0x1.0c8a78cd9f9d2p-13, -0x1.51ce8af47eac4p-16, -0x1.4fad41fc34f76p-20, 0x1.302509dbc1285p-20, -0x1.b9986666c36c9p-23, 0x1.a44b7b9fab7p-28, 0x1.57bc3fc4876b4p-28, -0x1.44b4cea1cb22cp-30, 0x1.cae7664ba81b8p-34, 0x1.11cff259ee26p-37, -0x1.04238d21ab796p-38, 0x1.1f3232d42fab6p-41, -0x1.7312d81cf45f1p-46, -0x1.8e8fee55cb19ep-48, 0x1.64d089aace431p-50}, {0x1.74fa8b41cf7b8p-104, -0x1.6cb90701f889ap-58, 0x1.8a3db7a905bf9p-56, 0x1.b85ea5859414ap-60, 0x1.77e9bfe1f2c28p-57, -0x1.ef8d9ad72c1bfp-59, -0x1.38dbfc146e2cdp-61, -0x1.a9207d2dcaab6p-62, 0x1.0b7e6d56370e4p-64, 0x1.fcc7df32423e1p-69, -0x1.87ca22d249d02p-67, 0x1.fe2027ebf5481p-71, -0x1.3a4d1d035bf2p-74, 0x1.70bafd13ee7bfp-75, -0x1.6d124df8dafcdp-77, -0x1.6dd3329225f5ap-82, -0x1.a2b9b878966fep-83, -0x1.a0f398cd5063p-85}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_GAMMA_H_
