// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_ERF_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_ERF_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// The error is 2^-27.1.
inline constexpr OddTable kErff = {{{
    {0x1.4757f4p-5f, {{0x1.20b61ep+0f, -0x1.ec04cp-6f, -0x1.800c4p-2f, 0x1.26b16p-6f, 0x1.cbe482p-4f}}},
    {0x1.04df16p-3f, {{0x1.1f4f72p+0f, -0x1.84afp-4f, -0x1.760338p-2f, 0x1.cd9b5ep-5f, 0x1.b3972cp-4f}}},
    {0x1.b273ep-3f, {{0x1.1c97p+0f, -0x1.3e224ep-3f, -0x1.62c748p-2f, 0x1.737116p-4f, 0x1.89f266p-4f}}},
    {0x1.291af6p-2f, {{0x1.18f5cp+0f, -0x1.a9154ep-3f, -0x1.49a0c8p-2f, 0x1.e4ac6p-4f, 0x1.4b662p-4f}}},
    {0x1.800554p-2f, {{0x1.13e034p+0f, -0x1.09af4cp-2f, -0x1.276938p-2f, 0x1.24a39p-3f, 0x1.00999cp-4f}}},
    {0x1.cf767p-2f, {{0x1.0e4bc6p+0f, -0x1.34c3fp-2f, -0x1.033b44p-2f, 0x1.46c042p-3f, 0x1.5ec9ccp-5f}}},
    {0x1.15c7eap-1f, {{0x1.06dc08p+0f, -0x1.5f507ep-2f, -0x1.aa997ap-3f, 0x1.5f02c6p-3f, 0x1.63bc0ep-6f}}},
    {0x1.3f781ap-1f, {{0x1.fec1ep-1f, -0x1.7e84f6p-2f, -0x1.53937ap-3f, 0x1.66de92p-3f, 0x1.caafb8p-10f}}},
    {0x1.6982e2p-1f, {{0x1.ee8792p-1f, -0x1.96c708p-2f, -0x1.f6efp-4f, 0x1.6203aap-3f, -0x1.0b2b04p-6f}}},
    {0x1.94e814p-1f, {{0x1.dce492p-1f, -0x1.a8533p-2f, -0x1.46a52cp-4f, 0x1.5115bp-3f, -0x1.073a54p-5f}}},
    {0x1.c03aap-1f, {{0x1.cab2ep-1f, -0x1.b29c6cp-2f, -0x1.43c9bcp-5f, 0x1.362f9ap-3f, -0x1.70432p-5f}}},
    {0x1.ea1d7p-1f, {{0x1.b8d3c6p-1f, -0x1.b6395cp-2f, -0x1.17b01ep-8f, 0x1.150e52p-3f, -0x1.b5dbbp-5f}}},
    {0x1.0a6eb6p+0f, {{0x1.a68e56p-1f, -0x1.b42fe8p-2f, 0x1.bf5678p-6f, 0x1.dcf32p-4f, -0x1.e30606p-5f}}},
    {0x1.1ff402p+0f, {{0x1.945ac8p-1f, -0x1.ad1a66p-2f, 0x1.bb85fcp-5f, 0x1.8a52aap-4f, -0x1.f1304ep-5f}}},
    {0x1.355p+0f, {{0x1.82ac72p-1f, -0x1.a1efe6p-2f, 0x1.361dp-4f, 0x1.37f72ap-4f, -0x1.e752fcp-5f}}},
    {0x1.4a72b6p+0f, {{0x1.71b4acp-1f, -0x1.93ad34p-2f, 0x1.798f22p-4f, 0x1.d34064p-5f, -0x1.c9ca18p-5f}}},
    {0x1.6bdfc6p+0f, {{0x1.58369p-1f, -0x1.7888b4p-2f, 0x1.beb916p-4f, 0x1.ed464ap-6f, -0x1.83d4aep-5f}}},
    {0x1.950d62p+0f, {{0x1.3b6c64p-1f, -0x1.52f838p-2f, 0x1.dedd6ep-4f, 0x1.11c4e2p-8f, -0x1.10cda4p-5f}}},
    {0x1.c03d4ap+0f, {{0x1.20883cp-1f, -0x1.2acfc6p-2f, 0x1.d32c86p-4f, -0x1.be64dp-7f, -0x1.426834p-6f}}},
    {0x1.e9e026p+0f, {{0x1.09bdaap-1f, -0x1.063b84p-2f, 0x1.ad6d5ep-4f, -0x1.74fc5cp-6f, -0x1.209744p-7f}}},
    {0x1.0a8d5ap+1f, {{0x1.ea24a6p-2f, -0x1.c83912p-3f, 0x1.79b348p-4f, -0x1.ab7bdap-6f, -0x1.6d01aap-10f}}},
    {0x1.1feeaep+1f, {{0x1.c68cecp-2f, -0x1.8d9f2ep-3f, 0x1.44333cp-4f, -0x1.a17cep-6f, 0x1.7236f8p-9f}}},
    {0x1.350c0ep+1f, {{0x1.a7d87ap-2f, -0x1.5c47b6p-3f, 0x1.12e97ep-4f, -0x1.7749f4p-6f, 0x1.3425d4p-8f}}},
    {0x1.4acea4p+1f, {{0x1.8c1de6p-2f, -0x1.316ac8p-3f, 0x1.cd163ep-5f, -0x1.3fcb14p-6f, 0x1.4df03ep-8f}}},
    {0x1.606becp+1f, {{0x1.73e1aap-2f, -0x1.0db51cp-3f, 0x1.831d9cp-5f, -0x1.09236ap-6f, 0x1.34f4cap-8f}}},
    {0x1.753c04p+1f, {{0x1.5f2a68p-2f, -0x1.e1678ap-4f, 0x1.485142p-5f, -0x1.b4e382p-7f, 0x1.081d3ap-8f}}},
    {0x1.89f822p+1f, {{0x1.4cb108p-2f, -0x1.b03f94p-4f, 0x1.1829f4p-5f, -0x1.66cd78p-7f, 0x1.b1195p-9f}}},
    {0x1.a0da82p+1f, {{0x1.3a6e34p-2f, -0x1.8229ecp-4f, 0x1.d9d894p-6f, -0x1.215074p-7f, 0x1.5a83eap-9f}}},
    {0x1.b47ad4p+1f, {{0x1.2c4bp-2f, -0x1.603ce4p-4f, 0x1.9d04bcp-6f, -0x1.e366e6p-8f, 0x1.157a9ap-9f}}},
    {0x1.cb0a98p+1f, {{0x1.1d88b8p-2f, -0x1.3e78dep-4f, 0x1.632a18p-6f, -0x1.8bf1d6p-8f, 0x1.b98c32p-10f}}},
    {0x1.dde864p+1f, {{0x1.124318p-2f, -0x1.25d36cp-4f, 0x1.3ac5dep-6f, -0x1.5126ap-8f, 0x1.5e18e6p-10f}}},
    {0x1.f576a4p+1f, {{0x1.056104p-2f, -0x1.0adee6p-4f, 0x1.107944p-6f, -0x1.164cbap-8f, 0x1.1cbd7p-10f}}},
}}, 4, 0x1.8p-1f, 0x1p+2f, 0x1p+2f};

// erf(x) / x
template <typename T>
inline constexpr auto kErf = nullptr;
// The error is 2^-58.1.
template <>
inline constexpr Piecewise<double, 23, 13, 1> kErf<double> = {{
    {0x1p-4, {{0x1.207d480e90658p+0, -0x1.8040819270b37p-5, -0x1.7e739c123b4dep-2, 0x1.cc0a14abd004ap-6, 0x1.c7c2504008d99p-4, -0x1.47cc42162b1dfp-7, -0x1.aedbd6996c541p-6, 0x1.5316af4bebf3ep-9, 0x1.4c929c6aa60fbp-8, -0x1.15591e304ac52p-11, -0x1.b3f102decd587p-11, 0x1.90465082e8121p-13, 0x1.7ecd15e422364p-11}, {0x1.4c35c4316419bp-54}}},
    {0x1.8p-3, {{0x1.1d83ecffec36fp+0, -0x1.1ad8fe728fb15p-3, -0x1.6948b59e1edfbp-2, 0x1.4c6796aabc10ep-4, 0x1.95f90c699a5d4p-4, -0x1.d0686f6dfbb06p-6, -0x1.677ae241a382ep-6, 0x1.d6a5e4fc574e3p-8, 0x1.027069d7e3b2bp-8, -0x1.7995c02cb1acdp-10, -0x1.39818e7d896d9p-11, 0x1.7b2678c2f172fp-11, 0x1.f24f382d81017p-12}, {-0x1.e873f2216d63p-56}}},
    {0x1.4p-2, {{0x1.17bb29ab32832p+0, -0x1.c6311653d5c49p-3, -0x1.41400aa98dd1dp-2, 0x1.01021d91ad9fcp-3, 0x1.3a9bb97da2f2fp-4, -0x1.58912c0813f7dp-5, -0x1.d11c722b63d14p-7, 0x1.4e38a5c9940ffp-7, 0x1.05b38b3c2e5cep-9, -0x1.feba17c047771p-10, -0x1.bdb0fd042a895p-13, 0x1.122bb1ef8c923p-11, 0x1.54e794118cccp-12}, {0x1.6f482b00e0161p-54}}},
    {0x1.cp-2, {{0x1.0f7259a881829p+0, -0x1.2cd344a4bc547p-2, -0x1.0a93372169bfbp-2, 0x1.413fd544e8e0dp-3, 0x1.8889e293f257cp-5, -0x1.9311a5a22eb81p-5, -0x1.356d4bbd1b24ap-8, 0x1.6afd47f56855ep-7, -0x1.f8106ba2f038cp-13, -0x1.fd75ec187011ap-10, 0x1.b9e81e104bca3p-13, 0x1.80e9a4c0471ddp-13, -0x1.2ede77653c6a4p-11}, {-0x1.246f2bd1e5806p-56}}},
    {0x1.2p-1, {{0x1.0515eb269a871p+0, -0x1.679e55f14d0ebp-2, -0x1.957878b9a0e2p-3, 0x1.6262c6c4afe6dp-3, 0x1.1354bdb077c73p-6, -0x1.92fd6778ff3e5p-5, 0x1.2aefea2bd3da3p-8, 0x1.418796255ade4p-7, -0x1.20915d6c6c564p-9, -0x1.7f501ea8959ebp-10, 0x1.0b9300504020cp-11, -0x1.0cd0c8479db5dp-10, 0x1.a34a8eb47a161p-11}, {0x1.eccf5bee3e213p-55}}},
    {0x1.6p-1, {{0x1.f2491cd5626b3p-1, -0x1.91ec1ea8ff372p-2, -0x1.0f45417015c38p-3, 0x1.646158e0dd3b7p-3, -0x1.9134a5ada0eeap-7, -0x1.5ee604379651p-5, 0x1.88410ea74e322p-7, 0x1.c51e75ea37b33p-8, -0x1.c476d5d6c1f2cp-9, -0x1.75c0b18ff2d2ap-11, 0x1.589e6805221c5p-11, -0x1.b04ccadb03c75p-12, 0x1.5a5b7dff5b44dp-14}, {0x1.8a1674811fdc2p-56}}},
    {0x1.ap-1, {{0x1.d847134d58a6dp-1, -0x1.aba0a874056a2p-2, -0x1.1b3025f198f57p-4, 0x1.4b33a830ddad3p-3, -0x1.25424f0fb3995p-5, -0x1.05ff85daa9df7p-5, 0x1.0d20c2dcf9d0fp-6, 0x1.a519d2b617136p-9, -0x1.f1daf3c31cea1p-9, 0x1.5e92f02c427fep-14, 0x1.40961ec7f4f1ep-11, 0x1.198e88709b8a7p-11, -0x1.4102b75f5ff86p-11}, {-0x1.e81e1a98b0529p-55}}},
    {0x1.ep-1, {{0x1.bd27934b60faap-1, -0x1.b5e332cde440cp-2, -0x1.96b59010877e6p-7, 0x1.1daad1cca232dp-3, -0x1.a83203f32c7efp-5, -0x1.379108cf493c1p-6, 0x1.20af56035b656p-6, -0x1.a5e16a6dbb671p-12, -0x1.b1eda3175b066p-9, 0x1.872eafe9757a2p-11, 0x1.9dc9af9f7ecc7p-12, -0x1.3d4e6bd58d7f4p-10, 0x1.fd13ea8d385adp-11}, {-0x1.293db1fdabd14p-55}}},
    {0x1.2p+0, {{0x1.9450bb1ec6057p-1, -0x1.ad1533f367888p-2, 0x1.bbf4930fce5c7p-5, 0x1.8a284b2850837p-4, -0x1.f10767cbe71a8p-5, -0x1.2f7c089775534p-11, 0x1.d567441866f35p-7, -0x1.12da4af1541a3p-8, -0x1.ac21aedf353e2p-10, 0x1.289e25f02758bp-10, 0x1.446adbd1f3446p-16, -0x1.6a8b9b0ccb30ap-13, 0x1.d9cfd03c0a657p-16}, {0x1.2c9f8ad57cbd9p-59}}},
    {0x1.6p+0, {{0x1.611065fc93172p-1, -0x1.82ad1810b6ca1p-2, 0x1.ab151a79685eep-4, 0x1.3fc0da03d25fap-5, -0x1.9e43d4cd6651p-5, 0x1.dbc14cd8176d5p-7, 0x1.6c40e515c9007p-8, -0x1.4c8c3da019173p-8, 0x1.361715d3647aep-11, 0x1.782a948687bebp-11, -0x1.2c63e1e87444dp-12, -0x1.4c4e32030e83fp-15, 0x1.a0467417af97dp-15}, {-0x1.e6a8f9eb8e2a8p-55}}},
    {0x1.ap+0, {{0x1.3448f8704c35dp-1, -0x1.48b7c44d5257ep-2, 0x1.df8987f77665p-4, -0x1.685f0e5aa4918p-10, -0x1.e76d9755a0398p-6, 0x1.166e31fdf36d4p-6, -0x1.a015de94b7878p-10, -0x1.72cb5773391e7p-9, 0x1.6b5b8199bd607p-10, 0x1.fb39b071663b7p-17, -0x1.dee42cdecde0ap-13, 0x1.08d9da1c7ab9bp-14, 0x1.f0347ea30fbbep-17}, {-0x1.5ed97b0e149fbp-56}}},
    {0x1.ep+0, {{0x1.0ee12190b194ap-1, -0x1.0e9e17d6132b9p-2, 0x1.b7e9ea2ad6b2p-4, -0x1.5d2c619010b45p-6, -0x1.6e17e72398681p-7, 0x1.8b92ad979a6c4p-7, -0x1.1675328398f59p-8, -0x1.7bfc106efbaf8p-12, 0x1.f5539ad9f6b62p-11, -0x1.4c24eef22be3ep-12, -0x1.4876e6c8979bap-15, 0x1.f53fc89ff4115p-15, -0x1.a0c1e352907e8p-17}, {-0x1.05671e04037f8p-55}}},
    {0x1.1p+1, {{0x1.e09a79ee7db91p-2, -0x1.b87061646fb5ep-3, 0x1.6bfb99623df54p-4, -0x1.ae6bfd18b3f81p-6, -0x1.63249810b1c74p-15, 0x1.82ac17a41a473p-8, -0x1.dc45f3e7a58eap-9, 0x1.b3530b180f903p-11, 0x1.10e4277da9194p-12, -0x1.0f6fe6d747acbp-12, 0x1.0ca6e4998fe37p-14, 0x1.fb78006da7c75p-17, -0x1.dfcba05857becp-17}, {-0x1.d452a58871294p-58}}},
    {0x1.3p+1, {{0x1.aed200cd67bebp-2, -0x1.675759c9fb4b1p-3, 0x1.1e314dd8ef1efp-4, -0x1.8349c312cac7ep-6, 0x1.21e01ef79b3c1p-8, 0x1.b23f6f0dbaefp-10, -0x1.0747f20a5198fp-9, 0x1.d6a1fe9dbeaf1p-11, -0x1.0c099079b495bp-13, -0x1.725c500f46d3cp-14, 0x1.f9099ef0ee6d2p-15, -0x1.923b90c7b64b8p-17, -0x1.d8492fa9d1a42p-19}, {-0x1.4ab02bb51422cp-57}}},
    {0x1.5p+1, {{0x1.8603df090937fp-2, -0x1.284241dbd5d39p-3, 0x1.ba09e2a359a41p-5, -0x1.3244824952016p-6, 0x1.4b850d1289f2fp-8, -0x1.4fd3da5cbb82ap-12, -0x1.80ca49d7b83b9p-11, 0x1.1a935e2591a63p-11, -0x1.92e9d568272a3p-13, 0x1.f94ce6cc6fa6dp-17, 0x1.787af964e74d5p-16, -0x1.a3e77422bc654p-17, 0x1.20c7923942f11p-19}, {0x1.8fb2a2d34dcd1p-57}}},
    {0x1.7p+1, {{0x1.64282886fef72p-2, -0x1.ef1beecc9bf68p-4, 0x1.560bd27a00b08p-5, -0x1.cac3dca96c407p-7, 0x1.143ef76df403p-8, -0x1.c8407f232f60dp-11, -0x1.89abc49893fb4p-14, 0x1.c606f7820938fp-13, -0x1.00d74eb8775f3p-13, 0x1.362bdaf73257ap-15, -0x1.4e6951648b22ap-20, -0x1.2f0f3603a02a5p-18, 0x1.2af58fcbd479ep-19}, {0x1.71b8e29107d41p-57}}},
    {0x1.ap+1, {{0x1.3b135862188d2p-2, -0x1.83bf9f6f554acp-4, 0x1.dcc02f5d976d3p-6, -0x1.23692b4120b67p-7, 0x1.5b1a27bd0d237p-9, -0x1.7894c27ac731dp-11, 0x1.256f76406ec99p-13, 0x1.3674b51655a74p-17, -0x1.d53eeaa7561a7p-16, 0x1.163a27808fcp-16, -0x1.8681b1ca0379p-18, 0x1.cb1802a643969p-21, 0x1.595ebaa6e2e72p-22}, {0x1.14a62c1aa9acep-57}}},
    {0x1.ep+1, {{0x1.11110f080c546p-2, -0x1.234526458097ep-4, 0x1.36ac76646eec8p-6, -0x1.4b3ef89efc924p-8, 0x1.605c898b87f33p-10, -0x1.72b720a65903cp-12, 0x1.75df9f32d27a1p-14, -0x1.45fbd7c41f4p-16, 0x1.292384cfcfbe2p-19, 0x1.16ba1bf0755fp-20, -0x1.04be9ecc3ed3bp-20, 0x1.f908ef0552e1ap-22, -0x1.3b4a32b8d6f63p-23}, {0x1.1e4e3af79447dp-58}}},
    {0x1.1p+2, {{0x1.e1e1e1d2ebce8p-3, -0x1.c5894af8aced9p-5, 0x1.aadb6f2fbbfbp-7, -0x1.91bdf9aaa1ebep-9, 0x1.7a103fd97009bp-11, -0x1.6388e037bd812p-13, 0x1.4d2d9d7d0c9f2p-15, -0x1.33ad09e5f9db9p-17, 0x1.0d6f27dc62711p-19, -0x1.87d5ef0d4b74ep-22, 0x1.6b52a99dcc6e1p-26, 0x1.f3ec781add3aep-26, -0x1.596791c3352d7p-26}, {-0x1.d94b495edeb58p-57}}},
    {0x1.3p+2, {{0x1.af286bc9f8b77p-3, -0x1.6b1490a4e45fbp-5, 0x1.31c0796ba136ep-7, -0x1.0179a4d8cec08p-9, 0x1.b1a41d6cd6164p-12, -0x1.6d297f122559ep-14, 0x1.337390f45c6ecp-16, -0x1.02a6d17916a51p-18, 0x1.b191d560c606ep-21, -0x1.6609748f96509p-23, 0x1.187621fb98a5cp-25, -0x1.6679a7d3803ffp-28, 0x1.7a6c93962ac41p-33}, {0x1.3576a855480d8p-58}}},
    {0x1.5p+2, {{0x1.861861861831p-3, -0x1.293725bb780c2p-5, 0x1.c4e651df62cafp-8, -0x1.5911015afbb1ep-10, 0x1.06e861d5c80a9p-12, -0x1.909f038bef6d7p-15, 0x1.313be9902717bp-17, -0x1.d11b3dcb3ebf2p-20, 0x1.624f86b7a0b0ap-22, -0x1.0db4424a4b4bfp-24, 0x1.99550e65c842cp-27, -0x1.37eb66fd9ada3p-29, 0x1.cd0e476a62536p-32}, {0x1.91df3458ecbc1p-58}}},
    {0x1.7p+2, {{0x1.642c8590b2162p-3, -0x1.ef8bdb389eab2p-6, 0x1.58ba55b813f1dp-8, -0x1.df9f131633b6dp-11, 0x1.4da6500d9d6f8p-13, -0x1.d0354de437a1ep-16, 0x1.42ed6cf49892ap-18, -0x1.c14a2bb74e92ep-21, 0x1.388c59bdd3f9fp-23, -0x1.b30de6e8c4ce7p-26, 0x1.2ebead5119997p-28, -0x1.816e14eec6d36p-31, 0x1.e99ff9fd3ae36p-34}, {-0x1.e95c8b20cf801p-57}}},
    {0x1.9p+2, {{0x1.47ae147ae147bp-3, -0x1.a36e2eb1c432cp-6, 0x1.0c6f7a0b5ed7fp-8, -0x1.5798ee2308c72p-11, 0x1.b7cdfd9d78401p-14, -0x1.197998118b94ap-16, 0x1.6849b86d77afep-19, -0x1.cd2b333c2627fp-22, 0x1.2725caf67fdb7p-24, -0x1.79b7b0fc0434cp-27, 0x1.e3c9ad9b8babep-30, -0x1.42d69abb6c7fdp-32, 0x1.6b3c8d400768bp-35}, {-0x1.012dd07514b08p-58}}},
}};

// erfc(x) exp(x^2)
template <typename T>
inline constexpr auto kErfcx = nullptr;
// The error is 2^-28.5.
template <>
inline constexpr Piecewise<float, 32, 6, 1> kErfcx<float> = {{
    {0x1p-4f, {{0x1.ddcd36p-1f, -0x1.0300a2p+0f, 0x1.bd6cfcp-1f, -0x1.46c4ccp-1f, 0x1.a9cb4p-2f, -0x1.fc4e6ep-3f}, {-0x1.8483p-27f}}},
    {0x1.8p-3f, {{0x1.a36bbcp-1f, -0x1.a47284p-1f, 0x1.54962ap-1f, -0x1.db714ap-2f, 0x1.2887ccp-2f, -0x1.52eb5ap-3f}, {-0x1.fda492p-27f}}},
    {0x1.4p-2f, {{0x1.73c18ap-1f, -0x1.5961f4p-1f, 0x1.07d2dep-1f, -0x1.5e94bep-2f, 0x1.a2c198p-3f, -0x1.caaa18p-4f}, {-0x1.83511ep-28f}}},
    {0x1.cp-2f, {{0x1.4c630ep-1f, -0x1.1ee43ep-1f, 0x1.9dbe52p-2f, -0x1.05d318p-2f, 0x1.2ba3dcp-3f, -0x1.4ac73cp-4f}, {0x1.8842cp-26f}}},
    {0x1.2p-1f, {{0x1.2b84fp-1f, -0x1.e18ab8p-2f, 0x1.482bccp-2f, -0x1.8be71cp-3f, 0x1.b23acep-4f, -0x1.c8ab96p-5f}, {0x1.dd22dep-27f}}},
    {0x1.6p-1f, {{0x1.0fce4ep-1f, -0x1.97fe7cp-2f, 0x1.071d9ep-2f, -0x1.2ecd16p-3f, 0x1.3e7822p-4f, -0x1.36df0ep-5f}, {0x1.2e47d2p-26f}}},
    {0x1.ap-1f, {{0x1.f0724p-2f, -0x1.5cbc2cp-2f, 0x1.aa32aap-3f, -0x1.d4407cp-4f, 0x1.d886dep-5f, -0x1.b61792p-6f}, {-0x1.3e37bcp-31f}}},
    {0x1.ep-1f, {{0x1.c7f814p-2f, -0x1.2c84bp-2f, 0x1.5c7754p-3f, -0x1.6dc6p-4f, 0x1.6266e6p-5f, -0x1.52ecc8p-6f}, {-0x1.f5276ap-28f}}},
    {0x1.2p+0f, {{0x1.9531ep-2f, -0x1.e78b36p-3f, 0x1.05e6cap-3f, -0x1.01331ep-4f, 0x1.d6ce08p-6f, -0x1.93a3e8p-7f}, {0x1.4a6fa4p-27f}}},
    {0x1.6p+0f, {{0x1.5f88f6p-2f, -0x1.797a64p-3f, 0x1.7012e4p-4f, -0x1.4bcc56p-5f, 0x1.18e8f8p-6f, -0x1.c0edc2p-8f}, {-0x1.96f9p-27f}}},
    {0x1.ap+0f, {{0x1.3583f6p-2f, -0x1.2b11e6p-3f, 0x1.0a1578p-4f, -0x1.ba051ep-6f, 0x1.5b284p-7f, -0x1.fe8eaap-9f}, {0x1.9c78fcp-28f}}},
    {0x1.ep+0f, {{0x1.13e574p-2f, -0x1.e3658p-4f, 0x1.8a6ec6p-5f, -0x1.2efb9ap-6f, 0x1.bac78p-8f, -0x1.3038acp-9f}, {0x1.e7d1d4p-29f}}},
    {0x1.1p+1f, {{0x1.f0fd28p-3f, -0x1.8d6f74p-4f, 0x1.2adad6p-5f, -0x1.aa231ap-7f, 0x1.22919ep-8f, -0x1.7c59e4p-10f}, {0x1.ff3a1ap-28f}}},
    {0x1.3p+1f, {{0x1.c3987ep-3f, -0x1.4baeacp-4f, 0x1.cdc858p-6f, -0x1.32ac54p-7f, 0x1.875746p-9f, -0x1.d4f012p-11f}, {-0x1.f42764p-28f}}},
    {0x1.5p+1f, {{0x1.9d7738p-3f, -0x1.18737ap-4f, 0x1.6afd24p-6f, -0x1.c29a78p-8f, 0x1.0dc148p-9f, -0x1.253d02p-11f}, {0x1.c545c4p-28f}}},
    {0x1.7p+1f, {{0x1.7d0a5ep-3f, -0x1.dfc02p-5f, 0x1.21c22cp-6f, -0x1.5131b6p-8f, 0x1.7be2acp-10f, -0x1.97cb02p-12f}, {0x1.3c85f2p-28f}}},
    {0x1.ap+1f, {{0x1.54a7ap-3f, -0x1.82a852p-5f, 0x1.a7ecdap-7f, -0x1.c24b2ep-9f, 0x1.d335a4p-11f, -0x1.d4441p-13f}, {0x1.373146p-28f}}},
    {0x1.ep+1f, {{0x1.2a2af2p-3f, -0x1.2aa65p-5f, 0x1.22eff2p-7f, -0x1.143526p-9f, 0x1.012dc6p-11f, -0x1.d09f8cp-14f}, {-0x1.75ea4cp-29f}}},
    {0x1.1p+2f, {{0x1.08e62cp-3f, -0x1.da3954p-6f, 0x1.9ef6a6p-8f, -0x1.63705cp-10f, 0x1.2b9178p-12f, -0x1.f0d15ap-15f}, {0x1.d7ca84p-28f}}},
    {0x1.3p+2f, {{0x1.dc603ap-4f, -0x1.81149cp-6f, 0x1.317bdap-8f, -0x1.dc194p-11f, 0x1.6df58ep-13f, -0x1.14cc8ep-15f}, {0x1.06a604p-30f}}},
    {0x1.5p+2f, {{0x1.b096fap-4f, -0x1.3e981cp-6f, 0x1.cdeaa4p-9f, -0x1.49cf8ap-11f, 0x1.d18962p-14f, -0x1.4a008ap-16f}, {0x1.9f9cb4p-29f}}},
    {0x1.7p+2f, {{0x1.8c1404p-4f, -0x1.0bc46cp-6f, 0x1.6534ep-9f, -0x1.d66ddep-12f, 0x1.329b5ep-14f, -0x1.7a20aap-17f}, {0x1.3b9e6ap-29f}}},
    {0x1.9p+2f, {{0x1.6d2f82p-4f, -0x1.c82c14p-7f, 0x1.19a23p-9f, -0x1.57db36p-12f, 0x1.a033d4p-15f, -0x1.005bbp-17f}, {-0x1.c6eb94p-29f}}},
    {0x1.bp+2f, {{0x1.52b80ep-4f, -0x1.8914e8p-7f, 0x1.c39a3p-10f, -0x1.00e7bcp-12f, 0x1.2206e6p-15f, -0x1.3b8804p-18f}, {-0x1.72d46cp-29f}}},
    {0x1.ep+2f, {{0x1.31743p-4f, -0x1.404456p-7f, 0x1.4d06fp-10f, -0x1.578236p-13f, 0x1.61a8a4p-16f, -0x1.678342p-19f}, {-0x1.4e540cp-29f}}},
    {0x1.1p+3f, {{0x1.0e078p-4f, -0x1.f57caep-8f, 0x1.cea17ep-11f, -0x1.a80bcep-14f, 0x1.841b54p-17f, -0x1.613b68p-20f}, {0x1.5b8abcp-30f}}},
    {0x1.3p+3f, {{0x1.e3db9cp-5f, -0x1.93108cp-8f, 0x1.4dfcdep-11f, -0x1.13519ap-14f, 0x1.c55424p-18f, -0x1.6f1eccp-21f}, {-0x1.fb05ccp-32f}}},
    {0x1.5p+3f, {{0x1.b634a6p-5f, -0x1.4ae8bcp-8f, 0x1.f196dap-12f, -0x1.74808ap-15f, 0x1.16939cp-18f, -0x1.9e54f2p-22f}, {-0x1.fa6f54p-30f}}},
    {0x1.7p+3f, {{0x1.90658cp-5f, -0x1.14782cp-8f, 0x1.7c66a4p-12f, -0x1.04beb2p-15f, 0x1.652b8ep-19f, -0x1.ed8602p-23f}, {0x1.3ffb94p-31f}}},
    {0x1.9p+3f, {{0x1.709346p-5f, -0x1.d4cddep-9f, 0x1.29376cp-12f, -0x1.77b9dap-16f, 0x1.da926cp-20f, -0x1.2184f2p-23f}, {-0x1.8c1f6cp-30f}}},
    {0x1.bp+3f, {{0x1.556d4ep-5f, -0x1.9276b6p-9f, 0x1.d9242p-13f, -0x1.156086p-16f, 0x1.45010ep-20f, -0x1.7ab07ep-24f}, {-0x1.6cde7cp-32f}}},
    {0x1.dp+3f, {{0x1.3dfeb8p-5f, -0x1.5d3ddap-9f, 0x1.7eaa44p-13f, -0x1.a2488cp-17f, 0x1.c909bap-21f, -0x1.055318p-24f}, {-0x1.734ffap-30f}}},
}};
// The error is 2^-58.7.
template <>
inline constexpr Piecewise<double, 40, 12, 1> kErfcx<double> = {{
    {0x1p-4, {{0x1.ddcd359cbe323p-1, -0x1.0300a1aa5dd3bp+0, 0x1.bd6d21677277cp-1, -0x1.46c6f62982d4fp-1, 0x1.a900b204d96cep-2, -0x1.f597e75ed7816p-3, 0x1.10e2a1e1eb7d7p-3, -0x1.14e0f22db0065p-4, 0x1.083b73ca3bb56p-5, -0x1.dde59599be0c6p-7, 0x1.9bbc5e156973cp-8, -0x1.b416f41437931p-10}, {-0x1.6d8d2e4b9c9a1p-55}}},
    {0x1.8p-3, {{0x1.a36bbb7f3686dp-1, -0x1.a47283b89efb1p-1, 0x1.549642cc98b7cp-1, -0x1.db731eedae66ap-2, 0x1.280377e64fe0ap-2, -0x1.4ff52d22db0afp-3, 0x1.60b0a4eab0f1bp-4, -0x1.5a2a052169fdfp-5, 0x1.403c8b519fab7p-6, -0x1.18626f729748ep-7, 0x1.d740dd118f696p-9, -0x1.96dd376a0a3f5p-9}, {-0x1.c5a7422096ec7p-56}}},
    {0x1.4p-2, {{0x1.73c189ceaedaep-1, -0x1.5961f3e72624ep-1, 0x1.07d2ed9672ef5p-1, -0x1.5e9562358270fp-2, 0x1.a2172c7c2d4e9p-3, -0x1.c86938736e28ep-4, 0x1.ce5e4f8d4752dp-5, -0x1.b70bae27743p-6, 0x1.89c46b728555cp-7, -0x1.50abd6dd6ab28p-8, 0x1.115cad99ccc7ap-9, 0x1.4e43fefb5e15ap-11}, {-0x1.fc60807b14d92p-55}}},
    {0x1.cp-2, {{0x1.4c630ec387d55p-1, -0x1.1ee43d1d3c93p-1, 0x1.9dbe680d7aaap-2, -0x1.05d8c87861fd7p-2, 0x1.2b2f9058cfa94p-3, -0x1.3a3d67daccb2ep-4, 0x1.3342d783d0c03p-5, -0x1.1a50b4ce7301dp-6, 0x1.eb023378a3653p-8, -0x1.97ccdf0c61a8ap-9, 0x1.421ecd8b2b36ap-10, 0x1.d2bcf2309d8d5p-12}, {-0x1.ba54b38011f9dp-58}}},
    {0x1.2p-1, {{0x1.2b84f076e14fbp-1, -0x1.e18ab7052be7fp-2, 0x1.482bd9fad9edp-2, -0x1.8bed65e01652dp-3, 0x1.b1a22aa7a626fp-4, -0x1.b659430fa392fp-5, 0x1.9dcc151ce4b8cp-6, -0x1.6ff6427244dabp-7, 0x1.364e83cfc05abp-8, -0x1.f6371cb015723p-10, 0x1.811d989810326p-11, 0x1.9e1eb20a821f5p-11}, {0x1.b8bcb568800d6p-55}}},
    {0x1.6p-1, {{0x1.0fce4e96dd619p-1, -0x1.97fe7bf1c60fp-2, 0x1.071da7f78298dp-2, -0x1.2ecd75f4cff85p-3, 0x1.3e0e0ed6b5dccp-4, -0x1.358dce326b83cp-5, 0x1.1a31bff69b719p-6, -0x1.e5d371a93d26ap-8, 0x1.8d6291b78c325p-9, -0x1.380fc28cae5e2p-10, 0x1.d1c0fbc133215p-12, 0x1.8fedb8431649p-12}, {-0x1.721149ad459dp-57}}},
    {0x1.ap-1, {{0x1.f0723ff5acdf9p-2, -0x1.5cbc2c216dfp-2, 0x1.aa32b83507192p-3, -0x1.d43ed8ca5cc87p-4, 0x1.d7f26045a27c6p-5, -0x1.ba6d6923362bap-6, 0x1.859d3cc41f613p-7, -0x1.44bcc8a699b79p-8, 0x1.01b063e2e5949p-9, -0x1.8a16cf7828cf4p-11, 0x1.1d5d3f207ee3dp-12, 0x1.8f9898a48e4efp-12}, {-0x1.7b67afb831cb6p-58}}},
    {0x1.ep-1, {{0x1.c7f81382721efp-2, -0x1.2c84af7c10e14p-2, 0x1.5c775dfc44978p-3, -0x1.6dcc9e7a2d2bp-4, 0x1.61fee765ffb95p-5, -0x1.3fc8365feb119p-6, 0x1.102167d78c7c8p-7, -0x1.b75d55da2d679p-9, 0x1.524f72ea4b0a9p-10, -0x1.ee7fd92574ba1p-12, 0x1.621b292743778p-13, -0x1.d0ad43a6bafedp-12}, {-0x1.3f9e84c82d9e2p-62}}},
    {0x1.2p+0, {{0x1.9531e09b149b5p-2, -0x1.e78b356770fbbp-3, 0x1.05e72521ca1c2p-3, -0x1.01343a2c91f06p-4, 0x1.d4e711a2d0bc1p-6, -0x1.910a5d7df5b8ep-7, 0x1.446c51a6ebb5bp-8, -0x1.f38c65765c574p-10, 0x1.6fd8ac3147cfp-11, -0x1.0424ce62b41f9p-12, 0x1.6431bfef7f8dap-14, -0x1.cb15c592d7355p-16}, {-0x1.aef8815423bd3p-58}}},
    {0x1.6p+0, {{0x1.5f88f52f3c76bp-2, -0x1.797a639d8129dp-3, 0x1.701342cbcea83p-4, -0x1.4bcdb9d908707p-5, 0x1.17eba60d2c0fp-6, -0x1.bdf24bcacc695p-8, 0x1.51aba02edc8aep-9, -0x1.e8ae704ba1e01p-11, 0x1.535e991888fbep-12, -0x1.c5ec31dc9dee7p-14, 0x1.269fa8ce854b1p-15, -0x1.79963867c71e7p-17}, {-0x1.b8cab41935d6fp-57}}},
    {0x1.ap+0, {{0x1.3583f6644327bp-2, -0x1.2b11e6959934cp-3, 0x1.0a15ac2adab38p-4, -0x1.ba018e6427451p-6, 0x1.5a142948a539fp-7, -0x1.014eae2bcfedfp-8, 0x1.6d609f90e8de2p-10, -0x1.f1b420507bd92p-12, 0x1.465e399068c8bp-13, -0x1.9d9668c42a6a5p-15, 0x1.fd091f841cbafp-17, -0x1.0b088c1032197p-18}, {-0x1.891742284e33bp-56}}},
    {0x1.ep+0, {{0x1.13e5743b6048p-2, -0x1.e36580c7f734ap-4, 0x1.8a6efeed233afp-5, -0x1.2ef92f6f10d1bp-6, 0x1.b99589d40b966p-8, -0x1.33237c3bc39dp-9, 0x1.99b60e618b458p-11, -0x1.070e1958cbbe3p-12, 0x1.46314d5ab61d4p-14, -0x1.8777ee5a4dfd3p-16, 0x1.ca0409d1c5f2cp-18, -0x1.22548c3b5031fp-19}, {0x1.ca0c21154fc85p-56}}},
    {0x1.1p+1, {{0x1.f0fd28fdc20abp-3, -0x1.8d6f73d5aa121p-4, 0x1.2adaf7aaf55e3p-5, -0x1.aa2443aac71acp-7, 0x1.21decee0ebf7dp-8, -0x1.7a18192773edep-10, 0x1.dab55d8ebcd34p-12, -0x1.1fc88a4ecbcfep-13, 0x1.51e015713539ap-15, -0x1.811d4acb8eaafp-17, 0x1.ac299d14266e6p-19, -0x1.ac1a579221941p-21}, {0x1.46cc3cadb2771p-57}}},
    {0x1.3p+1, {{0x1.c3987d04d0b98p-3, -0x1.4baeac94dc8b2p-4, 0x1.cdc880a056a25p-6, -0x1.32a8abc8dab8bp-7, 0x1.8680d28747a34p-9, -0x1.deb45ea630746p-11, 0x1.1b649ba7b0941p-12, -0x1.44f8c400cb10fp-14, 0x1.69c2e64ae1a7cp-16, -0x1.8841cc6644cb3p-18, 0x1.9ea0fbef6c451p-20, -0x1.eb69ba4a60e7ep-23}, {-0x1.f0a86be3e25f5p-57}}},
    {0x1.5p+1, {{0x1.9d7738e1f4db7p-3, -0x1.18737afe106cep-4, 0x1.6afd3ba3fa643p-6, -0x1.c28dd3c4d7ba2p-8, 0x1.0d40a2ab358f2p-9, -0x1.36e99401a7718p-11, 0x1.5bd1dd72064dep-13, -0x1.79db1fc62e188p-15, 0x1.8f68cecc15353p-17, -0x1.9a366fc7f6533p-19, 0x1.9f2d3c9d01fbfp-21, -0x1.af0d82d18b27cp-22}, {0x1.e585e06344822p-59}}},
    {0x1.7p+1, {{0x1.7d0a5e9dd571p-3, -0x1.dfc0205709b2cp-5, 0x1.21c23afa33c47p-6, -0x1.512f92fca6725p-8, 0x1.7b404aa4ddafbp-10, -0x1.9d6f222e96c7bp-12, 0x1.b5d78b3d65b6dp-14, -0x1.c35c2b609f721p-16, 0x1.c5b423b0af73ep-18, -0x1.be3077af23b23p-20, 0x1.acbc8c3f1d9f8p-22, -0x1.d992d9fbb93ffp-26}, {0x1.1e88c153dcac7p-57}}},
    {0x1.ap+1, {{0x1.54a7a08d4bb45p-3, -0x1.82a8522b868a1p-5, 0x1.a7eddc9ee64b5p-7, -0x1.c24b49c479fc3p-9, 0x1.d0858579af1dep-11, -0x1.d25ebba27e694p-13, 0x1.c882f1e337307p-15, -0x1.b45d01965c594p-17, 0x1.97da193559b7dp-19, -0x1.753bf5b87bc9ap-21, 0x1.51bf8b398d463p-23, -0x1.28564b0a3cb67p-25}, {-0x1.e9f9318a45637p-61}}},
    {0x1.ep+1, {{0x1.2a2af19c1493p-3, -0x1.2aa6503acda11p-5, 0x1.22f0664f3cc1fp-7, -0x1.1434ae058742bp-9, 0x1.fff032a0a7908p-12, -0x1.cfcdea1ac4492p-14, 0x1.9b50d1c0dd935p-16, -0x1.65778bb88cdd6p-18, 0x1.30c12fee65e11p-20, -0x1.fe3ae4cc2ac61p-23, 0x1.a6ede321e6d5cp-25, -0x1.5638e543bfca6p-27}, {-0x1.fc23f66fc41b5p-57}}},
    {0x1.1p+2, {{0x1.08e62ce8c89adp-3, -0x1.da3953352497p-6, 0x1.9ef71691a5536p-8, -0x1.6373226edf635p-10, 0x1.2a660fdeb01c4p-12, -0x1.eb88e0e85ecddp-15, 0x1.8d8e59ffc84b4p-17, -0x1.3c07779079805p-19, 0x1.ee314719cf474p-22, -0x1.7c53583f12273p-24, 0x1.2227ac3ffe21cp-26, -0x1.b28733416d14ep-29}, {-0x1.dd31b82cef5e7p-57}}},
    {0x1.3p+2, {{0x1.dc603a3e77e9bp-4, -0x1.81149bc4a104bp-6, 0x1.317c144f8b42p-8, -0x1.dc1af883a372ap-11, 0x1.6cc10c161b1b3p-13, -0x1.12f1743acb71ap-15, 0x1.9818c0f9e7f49p-18, -0x1.2a625e261fbf1p-20, 0x1.ae1e57083ef2ap-23, -0x1.31bc1ec03d5c5p-25, 0x1.af5ba2a87f4bep-28, -0x1.2f4fcdfb37ec8p-30}, {-0x1.d5b5b9e712661p-59}}},
    {0x1.5p+2, {{0x1.b096face146fep-4, -0x1.3e981b3b1359p-6, 0x1.cdeae21161629p-9, -0x1.49d492a39ecf7p-11, 0x1.d03e19aa09ec8p-14, -0x1.4230e3cc0d436p-16, 0x1.b93f4773dce71p-19, -0x1.2a4356a99ea62p-21, 0x1.8e36643068308p-24, -0x1.069c92643cf0bp-26, 0x1.58114640590c5p-29, -0x1.c446cd890ed8dp-32}, {0x1.9788887128beap-59}}},
    {0x1.7p+2, {{0x1.8c14049cd551ep-4, -0x1.0bc46cdc18fe6p-6, 0x1.6535040e2c85cp-9, -0x1.d662fda6d6216p-12, 0x1.31dddbe433285p-14, -0x1.8900e0b35d79p-17, 0x1.f31a328bfa906p-20, -0x1.395c07a874a67p-22, 0x1.853045bf4db41p-25, -0x1.ddb34044648f7p-28, 0x1.2414e67436bcap-30, -0x1.bfeb5ae169d98p-33}, {-0x1.06249c4660531p-59}}},
    {0x1.9p+2, {{0x1.6d2f811bf7397p-4, -0x1.c82c132848f67p-7, 0x1.19a2448fc71d9p-9, -0x1.57e0ab4d7d073p-12, 0x1.9f57d767b439ap-15, -0x1.f067806c1cdf2p-18, 0x1.259fcb571c37ap-20, -0x1.57ec326bd77f3p-23, 0x1.8ef4e4c7fec28p-26, -0x1.ca1d79540522bp-29, 0x1.05fb97003c38p-31, -0x1.63adbd6ae6bdbp-34}, {0x1.818291efd116fp-58}}},
    {0x1.bp+2, {{0x1.52b80d463c47p-4, -0x1.8914e8736d77dp-7, 0x1.c39a4935fa76ap-10, -0x1.00e4e3d2d9218p-12, 0x1.21808c22d6434p-15, -0x1.433e287c911cdp-18, 0x1.65acd3cfadffep-21, -0x1.884fbe3ec470bp-24, 0x1.aa9e969ddc8e1p-27, -0x1.ca5d4cb792e7bp-30, 0x1.eda17fc5f07c7p-33, -0x1.15e0ceca85fcap-34}, {-0x1.f2fbf92f9a539p-58}}},
    {0x1.ep+2, {{0x1.31742f4d8d4d3p-4, -0x1.404455ba9f3bep-7, 0x1.4d07bba6014cap-10, -0x1.5783a27fad7e1p-13, 0x1.5f8a69c95727fp-16, -0x1.64fcbb6f85c3bp-19, 0x1.67ca2e359f5f2p-22, -0x1.67f151d5ea349p-25, 0x1.657ae84179a99p-28, -0x1.60885468e9039p-31, 0x1.5d1a900d2764p-34, -0x1.5439ac6081c8cp-37}, {-0x1.064fcab0a4406p-58}}},
    {0x1.1p+3, {{0x1.0e078051f491dp-4, -0x1.f57cad15dbe3cp-8, 0x1.cea22f2be06e3p-11, -0x1.a80f2934e8c2ep-14, 0x1.82426c74e7ce3p-17, -0x1.5da898d7cf236p-20, 0x1.3a9b824f6b504p-23, -0x1.19624092a1ed6p-26, 0x1.f45fcda4793abp-30, -0x1.ba593f65699f4p-33, 0x1.8854eec724e0dp-36, -0x1.56fe11b22634p-39}, {0x1.2dc21b035048cp-62}}},
    {0x1.3p+3, {{0x1.e3db9bbbefc9ep-5, -0x1.93108c9356f34p-8, 0x1.4dfd333e22452p-11, -0x1.134ff44260078p-14, 0x1.c3904bd3cd743p-18, -0x1.7074a5b96387bp-21, 0x1.2b25ec3d314fep-24, -0x1.e35fa0a85c46p-28, 0x1.84a157e5485fp-31, -0x1.3708099b81fc7p-34, 0x1.f2fdd8d024aabp-38, -0x1.81908c53f2c5p-41}, {0x1.7932c3e6821bdp-61}}},
    {0x1.5p+3, {{0x1.b634a500659c3p-5, -0x1.4ae8bbe708546p-8, 0x1.f197309556b7cp-12, -0x1.74815702796e9p-15, 0x1.15adcc42e0f7dp-18, -0x1.9c3efbbace5bbp-22, 0x1.30be830a40eabp-25, -0x1.c0b497dd3c41p-29, 0x1.48feac9c6d09cp-32, -0x1.e085ff5d7bdd6p-36, 0x1.5faf13632aeacp-39, -0x1.fd094078a0b47p-43}, {-0x1.0e77538b444d2p-59}}},
    {0x1.7p+3, {{0x1.90658c4eb57cbp-5, -0x1.14782b97452f2p-8, 0x1.7c66d2a104799p-12, -0x1.04c1668352fa5p-15, 0x1.6433d10f63cdbp-19, -0x1.e4dce679688b7p-23, 0x1.48d73b85ff746p-26, -0x1.bc8044f44203p-30, 0x1.2b6290b71b36fp-33, -0x1.91c1553e1ec95p-37, 0x1.0e4a9b8f32b9cp-40, -0x1.856dbe71e33d6p-44}, {0x1.34ba845f36447p-59}}},
    {0x1.9p+3, {{0x1.7093453935bbap-5, -0x1.d4cddeef787a8p-9, 0x1.2937870fcdf6p-12, -0x1.77b3f7978defp-16, 0x1.d976d0b3734e4p-20, -0x1.296db579860e3p-23, 0x1.7490dc2a6039fp-27, -0x1.d14bd5f52359dp-31, 0x1.21b1ce4ccefa6p-34, -0x1.67c40e8085c13p-38, 0x1.bf53f909b71a1p-42, -0x1.04bcc8d8d5ff1p-45}, {-0x1.7659cd900c31ep-61}}},
    {0x1.bp+3, {{0x1.556d4dd1f605cp-5, -0x1.9276b60443f7cp-9, 0x1.d9243e5cacb1cp-13, -0x1.1560775b6b196p-16, 0x1.445d3c99e97c5p-20, -0x1.7a51b0a1fa002p-24, 0x1.b81a86bec6afcp-28, -0x1.fea8c3521df24p-32, 0x1.2781265e59131p-35, -0x1.5550ac9c565b8p-39, 0x1.8a50736e52b8cp-43, -0x1.864f966f93989p-47}, {-0x1.69975b2025728p-59}}},
    {0x1.dp+3, {{0x1.3dfeb746148ecp-5, -0x1.5d3dd94e2ae31p-9, 0x1.7eaa573db0fa9p-13, -0x1.a2517ed7002fdp-17, 0x1.c83e256c79dd6p-21, -0x1.f0785ea9c2052p-25, 0x1.0d829aaf01616p-28, -0x1.23f33faf2b5d1p-32, 0x1.3b8cb3792a798p-36, -0x1.541fb85eccd4ep-40, 0x1.6f71ec78224bcp-44, -0x1.c7d1985586115p-48}, {0x1.bc1c8ccab1872p-61}}},
    {0x1p+4, {{0x1.204ddcd967373p-5, -0x1.1f305584ff3edp-9, 0x1.1d875467f86c4p-13, -0x1.1b561359e758bp-17, 0x1.18a0870814bfp-21, -0x1.156b53c5eed8ep-25, 0x1.11bbc29bc9cc7p-29, -0x1.0d97ab5e41e83p-33, 0x1.09023a45c69ffp-37, -0x1.040a20d865934p-41, 0x1.01903d99e0208p-45, -0x1.f6ac1f23556b2p-50}, {0x1.9534d4a12f7cap-61}}},
    {0x1.2p+4, {{0x1.005fe090c5e5dp-5, -0x1.c661852c5133ap-10, 0x1.920b4fb071843p-14, -0x1.63325936579a2p-18, 0x1.3955a9a7568ddp-22, -0x1.13fdbd8db00c9p-26, 0x1.e578469d781ep-31, -0x1.aa561cb73c541p-35, 0x1.75d6eec8005edp-39, -0x1.47548805decadp-43, 0x1.20c4c7688bdcp-47, -0x1.f8b5553c4cf88p-52}, {-0x1.4bceabb74438fp-59}}},
    {0x1.4p+4, {{0x1.cd9bc89b73548p-6, -0x1.705e8c068805p-10, 0x1.259993494e482p-14, -0x1.d36fe3dd8f6a1p-19, 0x1.73a4ded426f86p-23, -0x1.271eee83ef941p-27, 0x1.d42322be0a45ep-32, -0x1.72d78a4ced053p-36, 0x1.25683c77a31d4p-40, -0x1.cfd13c480e94dp-45, 0x1.70b353fbf3dd9p-49, -0x1.1b4a1035a2b1ep-53}, {-0x1.e4b9282308dd3p-65}}},
    {0x1.6p+4, {{0x1.a3bc12161d4ebp-6, -0x1.30a253d642e9cp-10, 0x1.b9bd9f029a79cp-15, -0x1.3ff35b4b9e9e2p-19, 0x1.cf017aa132a79p-24, -0x1.4eabfd61c472bp-28, 0x1.e354224ea1b52p-33, -0x1.5ca82bc455f3ep-37, 0x1.f68145d6606e6p-42, -0x1.6998e849fbc8cp-46, 0x1.05c38092f3842p-50, -0x1.94bf7f37b93afp-55}, {-0x1.b3d9ac2b948a5p-61}}},
    {0x1.8p+4, {{0x1.80d1e88d3c62p-6, -0x1.001a68f1b5449p-10, 0x1.54964558f64d1p-15, -0x1.c48d27f6c809dp-20, 0x1.2c675fe06b7f6p-24, -0x1.8e79b816f8beep-29, 0x1.080e8945641d4p-33, -0x1.5daa9009e969bp-38, 0x1.cea22062fb942p-43, -0x1.31bc2ef25059p-47, 0x1.95ffc617eb3a1p-52, -0x1.15ddc3181dd93p-56}, {-0x1.9a9d0ec047aedp-67}}},
    {0x1.ap+4, {{0x1.63438bf2c3ee9p-6, -0x1.b49a775427ef7p-11, 0x1.0c15fcc6f7febp-15, -0x1.48fb6bc6980a4p-20, 0x1.936a6b39aa39fp-25, -0x1.ee543f88fae72p-30, 0x1.2ea50d199b349p-34, -0x1.724f3e6a921e2p-39, 0x1.c4c50f11bfa2fp-44, -0x1.145ba35915e54p-48, 0x1.5328f1d7fa2d7p-53, -0x1.f0fe5419d8895p-58}, {-0x1.1fd6f851c315fp-61}}},
    {0x1.cp+4, {{0x1.49ebde7878139p-6, -0x1.7892d6052da5dp-11, 0x1.ad8ccfc089fa9p-16, -0x1.e9ab4c8d1a8bp-21, 0x1.16ecc511550edp-25, -0x1.3d8fbf139b3dp-30, 0x1.695291971f0f8p-35, -0x1.9ada9a2e3d1c8p-40, 0x1.d2e26008d80cap-45, -0x1.09f4424c75999p-49, 0x1.2df5ac3eda539p-54, -0x1.94c8e2a1224abp-62}, {-0x1.d966a824c15cbp-62}}},
    {0x1.ep+4, {{0x1.33f3abfd60d6fp-6, -0x1.481e34f76a622p-11, 0x1.5d6955b46bd2ap-16, -0x1.73e1a60e22276p-21, 0x1.8b940e583c08cp-26, -0x1.a48dc56e700eep-31, 0x1.bedc4ea44836bp-36, -0x1.da8da7e068f72p-41, 0x1.f7aed9599d764p-46, -0x1.0ace8bd7240d2p-50, 0x1.1c234815dc712p-55, -0x1.a5facefc06afcp-60}, {0x1.060c360916a42p-60}}},
}};

// normcdf(-x) exp(x^2 / 2)
template <typename T>
inline constexpr auto kNormalTail = nullptr;
// The error is 2^-28.8.
template <>
inline constexpr Piecewise<float, 32, 6, 1> kNormalTail<float> = {{
    {0x1p-4f, {{0x1.e76f76p-2f, -0x1.7a0d5cp-2f, 0x1.cfce96p-3f, -0x1.e4bc7ap-4f, 0x1.c117cp-5f, -0x1.7ead98p-6f}, {0x1.8597f2p-28f}}},
    {0x1.8p-3f, {{0x1.bb9424p-2f, -0x1.45588cp-2f, 0x1.7e9382p-3f, -0x1.81fd6p-4f, 0x1.5ab886p-5f, -0x1.0e5604p-6f}, {0x1.857424p-27f}}},
    {0x1.4p-2f, {{0x1.95b88ep-2f, -0x1.19baa6p-2f, 0x1.3dae34p-3f, -0x1.357ecap-4f, 0x1.0d9188p-5f, -0x1.71a7e8p-7f}, {0x1.a9d766p-29f}}},
    {0x1.cp-2f, {{0x1.74d7e8p-2f, -0x1.eacbbcp-3f, 0x1.097b54p-3f, -0x1.f37d4p-5f, 0x1.a60214p-6f, -0x1.63cc18p-7f}, {0x1.593ec2p-28f}}},
    {0x1.2p-1f, {{0x1.58207ep-2f, -0x1.ade41ap-3f, 0x1.be70a6p-4f, -0x1.95c366p-5f, 0x1.4c8fecp-6f, -0x1.010bacp-7f}, {-0x1.ea11acp-27f}}},
    {0x1.6p-1f, {{0x1.3ee88ep-2f, -0x1.7a88e4p-3f, 0x1.7992f8p-4f, -0x1.4baea4p-5f, 0x1.07c49p-6f, -0x1.5eb826p-8f}, {-0x1.d27ffcp-27f}}},
    {0x1.ap-1f, {{0x1.28a5d4p-2f, -0x1.4efb3p-3f, 0x1.411f8cp-4f, -0x1.10a85cp-5f, 0x1.a4ffp-7f, -0x1.69632ep-8f}, {-0x1.73611cp-27f}}},
    {0x1.ep-1f, {{0x1.14e6fep-2f, -0x1.29d78ap-3f, 0x1.1293e8p-4f, -0x1.c30992p-6f, 0x1.51f53cp-7f, -0x1.bf6b0ap-9f}, {0x1.705874p-31f}}},
    {0x1.2p+0f, {{0x1.f6704ep-3f, -0x1.f7949ep-4f, 0x1.b6593p-5f, -0x1.56aeap-6f, 0x1.ec61bep-8f, -0x1.4683a4p-9f}, {-0x1.6e9758p-29f}}},
    {0x1.6p+0f, {{0x1.bdb9f2p-3f, -0x1.9851f2p-4f, 0x1.4a0316p-5f, -0x1.e3d258p-7f, 0x1.481e36p-8f, -0x1.a1ce5ep-10f}, {0x1.524fc6p-28f}}},
    {0x1.ap+0f, {{0x1.8f6846p-3f, -0x1.4ffe68p-4f, 0x1.f9a62p-6f, -0x1.5c2c88p-7f, 0x1.be616ep-9f, -0x1.1410cap-10f}, {0x1.7362d2p-28f}}},
    {0x1.ep+0f, {{0x1.690b32p-3f, -0x1.18274ep-4f, 0x1.89994cp-6f, -0x1.fe2836p-8f, 0x1.357d5ap-9f, -0x1.602ceep-11f}, {0x1.d0cbb4p-28f}}},
    {0x1.1p+1f, {{0x1.48de38p-3f, -0x1.d8c1bcp-5f, 0x1.36dd1ep-6f, -0x1.7bec04p-8f, 0x1.b4e278p-10f, -0x1.cd2cecp-12f}, {0x1.1ceb68p-30f}}},
    {0x1.3p+1f, {{0x1.2d938ap-3f, -0x1.9328f6p-5f, 0x1.f199aap-7f, -0x1.1f3d3p-8f, 0x1.3982e8p-10f, -0x1.3af57cp-12f}, {0x1.d96858p-29f}}},
    {0x1.5p+1f, {{0x1.1630fap-3f, -0x1.5b205ep-5f, 0x1.931dcep-7f, -0x1.b872bp-9f, 0x1.c8f3ep-11f, -0x1.b850f8p-13f}, {-0x1.068e46p-28f}}},
    {0x1.7p+1f, {{0x1.01f838p-3f, -0x1.2d7c14p-5f, 0x1.4a384ap-7f, -0x1.56071cp-9f, 0x1.51d7bcp-11f, -0x1.6134bap-13f}, {0x1.fd022ep-30f}}},
    {0x1.ap+1f, {{0x1.d0b31cp-4f, -0x1.ef2cc8p-6f, 0x1.f2f516p-8f, -0x1.dec362p-10f, 0x1.b9c612p-12f, -0x1.873d4ap-14f}, {0x1.281a9cp-32f}}},
    {0x1.ep+1f, {{0x1.99c2b6p-4f, -0x1.85dc7cp-6f, 0x1.621fbp-8f, -0x1.34a54ep-10f, 0x1.041846p-12f, -0x1.a15576p-15f}, {0x1.c0cf64p-29f}}},
    {0x1.1p+2f, {{0x1.6e040ap-4f, -0x1.3a0094p-6f, 0x1.031b36p-8f, -0x1.9ccb0cp-11f, 0x1.3f6edp-13f, -0x1.e44828p-16f}, {-0x1.188232p-29f}}},
    {0x1.3p+2f, {{0x1.4a724ap-4f, -0x1.01c9bep-6f, 0x1.852b48p-9f, -0x1.1cffbp-11f, 0x1.970134p-14f, -0x1.195b16p-16f}, {-0x1.b79ce8p-30f}}},
    {0x1.5p+2f, {{0x1.2d01fep-4f, -0x1.ae369cp-7f, 0x1.2ae26ap-9f, -0x1.948c04p-12f, 0x1.0bd026p-14f, -0x1.5bd248p-17f}, {0x1.869b48p-29f}}},
    {0x1.7p+2f, {{0x1.1445a6p-4f, -0x1.6c06bap-7f, 0x1.d419d4p-10f, -0x1.2628d4p-12f, 0x1.6a9f5ep-15f, -0x1.bbe082p-18f}, {-0x1.a58e6cp-29f}}},
    {0x1.9p+2f, {{0x1.fe6e5ep-5f, -0x1.37c334p-7f, 0x1.74d5a4p-10f, -0x1.b50ff8p-13f, 0x1.f786bep-16f, -0x1.0c87fp-18f}, {0x1.8dcd32p-32f}}},
    {0x1.bp+2f, {{0x1.da2caep-5f, -0x1.0dd422p-7f, 0x1.2d6b4ap-10f, -0x1.4abf5ep-13f, 0x1.658e06p-16f, -0x1.9f1fa6p-19f}, {-0x1.6e8e08p-30f}}},
    {0x1.ep+2f, {{0x1.ac6292p-5f, -0x1.b9fa6ap-8f, 0x1.c0f8e8p-11f, -0x1.c15beap-14f, 0x1.bdca26p-17f, -0x1.af9ba6p-20f}, {0x1.95721p-30f}}},
    {0x1.1p+3f, {{0x1.7b5f34p-5f, -0x1.5bcb3ep-8f, 0x1.3ae79ap-11f, -0x1.19bd1ep-14f, 0x1.f47cdp-18f, -0x1.b0e356p-21f}, {-0x1.d3a07p-30f}}},
    {0x1.3p+3f, {{0x1.545298p-5f, -0x1.188feep-8f, 0x1.c9eaf6p-12f, -0x1.72025p-15f, 0x1.293dc6p-18f, -0x1.de41a4p-22f}, {-0x1.9b4b5ep-30f}}},
    {0x1.5p+3f, {{0x1.34805ap-5f, -0x1.cdeeacp-9f, 0x1.56ee08p-12f, -0x1.f8fed2p-16f, 0x1.71f926p-19f, -0x1.0c1cf6p-22f}, {-0x1.59b7d8p-32f}}},
    {0x1.7p+3f, {{0x1.1a1574p-5f, -0x1.82bdeep-9f, 0x1.073c44p-12f, -0x1.63d94p-16f, 0x1.df08ap-20f, -0x1.415beap-23f}, {0x1.c541b6p-31f}}},
    {0x1.9p+3f, {{0x1.03cf06p-5f, -0x1.486db4p-9f, 0x1.9ca82ep-13f, -0x1.01b17ep-16f, 0x1.40b1c4p-20f, -0x1.915d86p-24f}, {-0x1.f78936p-30f}}},
    {0x1.bp+3f, {{0x1.e18ddcp-6f, -0x1.1a5102p-9f, 0x1.494a3cp-13f, -0x1.7e116ap-17f, 0x1.b9fb0ap-21f, -0x1.09ba5cp-24f}, {-0x1.de9858p-32f}}},
    {0x1.dp+3f, {{0x1.c0a9c4p-6f, -0x1.ea79b4p-10f, 0x1.0ade5ap-13f, -0x1.2113d6p-17f, 0x1.384f5cp-21f, -0x1.5fc0e6p-25f}, {-0x1.7beaeap-34f}}},
}};
// The error is 2^-59.1.
template <>
inline constexpr Piecewise<double, 42, 12, 1> kNormalTail<double> = {{
    {0x1p-4, {{0x1.e76f76611d38bp-2, -0x1.7a0d5bd731918p-2, 0x1.cfcea0a3aa1f9p-3, -0x1.e4be89181aa16p-4, 0x1.c0a8ac5ae951dp-5, -0x1.789436316b398p-6, 0x1.2342b1c62592ap-7, -0x1.a3f8dced42681p-9, 0x1.1cb2cb5bfa903p-10, -0x1.707eeccf1fe27p-12, 0x1.bea7e08cd5c93p-14, 0x1.d6f78b9ac6684p-13}, {-0x1.ed7e765670368p-56}}},
    {0x1.8p-3, {{0x1.bb9424c284cap-2, -0x1.45588c58ca7f2p-2, 0x1.7e938a71ded23p-3, -0x1.81f8f47d7e8a6p-4, 0x1.5a6433861ac7dp-5, -0x1.1acc72cde277cp-6, 0x1.aa81610744c25p-8, -0x1.2c5b8f54cb1adp-9, 0x1.8e58b5609ee37p-11, -0x1.d7fe2b45fff9bp-13, 0x1.2ce4d6b04da1ap-14, -0x1.3cedb04b51ad3p-10}, {0x1.341b527ca686p-56}}},
    {0x1.4p-2, {{0x1.95b88e3513a03p-2, -0x1.19baa6ccad43p-2, 0x1.3dae3a151d7b4p-3, -0x1.3574924c7f46p-4, 0x1.0d5403392a143p-5, -0x1.abcbe9803beafp-7, 0x1.3a8ac69acad59p-8, -0x1.b0ba5112d63f8p-10, 0x1.18bc73904c97fp-11, -0x1.74450d5e76498p-13, 0x1.92fd375724c1fp-15, 0x1.1c8b685fe37a2p-10}, {0x1.cef88de45a61cp-57}}},
    {0x1.cp-2, {{0x1.74d7e856327fdp-2, -0x1.eacbbb2f1a9a3p-3, 0x1.097b5763e4ae2p-3, -0x1.f387b1448a426p-5, 0x1.a5b10000c9c72p-6, -0x1.45d3fa814c5f1p-7, 0x1.d338d70c6c87ap-9, -0x1.39fa9bb002921p-10, 0x1.8e8929884147dp-12, -0x1.c7687db89ca2ep-14, 0x1.18b6a61a25433p-15, -0x1.1680a0f995c2bp-11}, {0x1.56f061eba96f3p-56}}},
    {0x1.2p-1, {{0x1.58207d0ae1552p-2, -0x1.ade419ce494a4p-3, 0x1.be70ab91b9709p-4, -0x1.95c5e211bd3d7p-5, 0x1.4c5103fcbb9f8p-6, -0x1.f3b1c15d7ccb5p-8, 0x1.5d655bc5fe86ep-9, -0x1.cac86bd8464abp-11, 0x1.1ce0da3ace9f4p-12, -0x1.3ef5927a80987p-14, 0x1.80552a4cc2052p-16, -0x1.841cb7f648fcp-12}, {0x1.f3fd50279f405p-56}}},
    {0x1.6p-1, {{0x1.3ee88d16af92ep-2, -0x1.7a88e47b55602p-3, 0x1.7992fd1894739p-4, -0x1.4ba87ca3da076p-5, 0x1.0791124042f0dp-6, -0x1.81b0fd29783d3p-8, 0x1.0708de314e876p-9, -0x1.5178166b99823p-11, 0x1.9a12f99fbecd9p-13, -0x1.a6825fa1d8a4bp-15, 0x1.02f3fda44cf56p-16, -0x1.1c5bf07c113cfp-11}, {-0x1.bbff4270f5795p-56}}},
    {0x1.ap-1, {{0x1.28a5d34642fd9p-2, -0x1.4efb2f2859ee1p-3, 0x1.411f903bbce9ap-4, -0x1.10b3261572757p-5, 0x1.a4ad91860da9p-7, -0x1.2b996d835f2b3p-8, 0x1.8e9efbf7c2676p-10, -0x1.f3bd78bbe271dp-12, 0x1.291d633b590a5p-13, -0x1.33aa419037a62p-15, 0x1.6d99429f95aa9p-17, -0x1.3fb27df89e323p-12}, {-0x1.e7f3b148e583p-56}}},
    {0x1.ep-1, {{0x1.14e6fe0b79445p-2, -0x1.29d78a25036ap-3, 0x1.1293ea943f554p-4, -0x1.c305e07eb9bbfp-6, 0x1.51bd13ed16931p-7, -0x1.d45531e0641ecp-9, 0x1.2ff6d066fbb0ap-10, -0x1.7465d2484fa48p-12, 0x1.b15c4e5e7bc41p-14, -0x1.e83ca1ce8af04p-16, 0x1.04c0fcdbe0c47p-17, 0x1.14670444eac0ep-15}, {-0x1.0a4cd2b3a4a69p-57}}},
    {0x1.2p+0, {{0x1.f6704da1278cep-3, -0x1.f7949e4a74974p-4, 0x1.b659692e8befap-5, -0x1.56adc42b07ad5p-6, 0x1.eb2f55acad2e1p-8, -0x1.4740b9b897c29p-9, 0x1.99793c5791293p-11, -0x1.e4c5f6278f0dbp-13, 0x1.11214e0913e78p-14, -0x1.266d13edd1671p-16, 0x1.3169834207a2fp-18, -0x1.13a92cd58371p-20}, {-0x1.fb2f7a6a3f23ap-57}}},
    {0x1.6p+0, {{0x1.bdb9f2a73a6d4p-3, -0x1.9851f1a92ce7cp-4, 0x1.4a033905d71bdp-5, -0x1.e3d49be318368p-7, 0x1.476446df8d208p-8, -0x1.9dff7840bd63bp-10, 0x1.ed8be4230ff5fp-12, -0x1.173f5144b310bp-13, 0x1.2d902d7c1a85ep-15, -0x1.381097937b8c8p-17, 0x1.37964aad29aadp-19, -0x1.48b8e757efffbp-21}, {-0x1.4b82ceba3c1c5p-57}}},
    {0x1.ap+0, {{0x1.8f6846b88149ep-3, -0x1.4ffe671d69641p-4, 0x1.f9a64bc26ea27p-6, -0x1.5c3240e675eafp-7, 0x1.bd7aee0e5b54bp-9, -0x1.0b8d4d201fda8p-10, 0x1.302029eaeab9ep-12, -0x1.4924ef81f62f8p-14, 0x1.54d1e93448892p-16, -0x1.539fd78ff186ap-18, 0x1.45d2dc65b522ap-20, -0x1.51d37c6b6ec28p-24}, {0x1.f1249ac6107eap-62}}},
    {0x1.ep+0, {{0x1.690b32e7a6754p-3, -0x1.18274e105d5c9p-4, 0x1.899966e13bb9ep-6, -0x1.fe2774798696fp-8, 0x1.34edd09087c69p-9, -0x1.60da67eff458cp-11, 0x1.7ebe7fa936eafp-13, -0x1.8c700dc39b986p-15, 0x1.89d3769bff4cbp-17, -0x1.794e664d7bc02p-19, 0x1.5c969abb574a7p-21, -0x1.f7f83dfa70d61p-26}, {-0x1.b483bdb728a87p-57}}},
    {0x1.1p+1, {{0x1.48de38232294ap-3, -0x1.d8c1bcbf7538dp-5, 0x1.36dd2f75b139ep-6, -0x1.7be74631176eep-8, 0x1.b42948ae72484p-10, -0x1.da377eae29b83p-12, 0x1.eb4a23bc92952p-14, -0x1.e75b799461e5dp-16, 0x1.d0c2b66890149p-18, -0x1.ac33fceb221abp-20, 0x1.7cf87883f58c4p-22, -0x1.2d7816c242802p-26}, {0x1.3a4a20871162fp-57}}},
    {0x1.3p+1, {{0x1.2d938a7609c28p-3, -0x1.9328f688be707p-5, 0x1.f199c0a6c57ddp-7, -0x1.1f39cb0f43f51p-8, 0x1.390a3f094bc79p-10, -0x1.4458ab904c14ap-12, 0x1.4139985b6e73bp-14, -0x1.316ab0899fa96p-16, 0x1.17c5051470715p-18, -0x1.ebe9c94a4c9ddp-21, 0x1.a94c3ef39339dp-23, -0x1.7d78aebc3cf44p-23}, {0x1.9685979aab041p-59}}},
    {0x1.5p+1, {{0x1.1630f97c8369ep-3, -0x1.5b205e4eb7508p-5, 0x1.931ddcc6d8e87p-7, -0x1.b86ec796850f4p-9, 0x1.c854a73046814p-11, -0x1.c3171f97d5109p-13, 0x1.ab79468cb4977p-15, -0x1.85da4ecc6e6afp-17, 0x1.5743f09f53321p-19, -0x1.24d1123f21254p-21, 0x1.e48360bd5ea38p-24, -0x1.d89b47e0bf23cp-27}, {0x1.188e5c371c512p-58}}},
    {0x1.7p+1, {{0x1.01f8383f7c1ddp-3, -0x1.2d7c131007d15p-5, 0x1.4a38545fb3fb2p-7, -0x1.5613223bf6fc7p-9, 0x1.516a4f1267954p-11, -0x1.3e95848a3d78dp-13, 0x1.212794ef1dbeap-15, -0x1.fa4d2236ff46ap-18, 0x1.acce1297039e1p-20, -0x1.636c5310d7479p-22, 0x1.197fe3a3cede5p-24, 0x1.c4c91fc168a3ap-25}, {0x1.7b8a6ef58def7p-58}}},
    {0x1.ap+1, {{0x1.d0b31c082543cp-4, -0x1.ef2cc76a51e03p-6, 0x1.f2f5d00e15eeep-8, -0x1.dec5a1fa008d4p-10, 0x1.b7d4f1cbba2e3p-12, -0x1.8481f80d025cbp-14, 0x1.4b1e4124dee54p-16, -0x1.111577e91b839p-18, 0x1.b4f172186a971p-21, -0x1.53cbe39be53ap-23, 0x1.02f9eccc20147p-25, -0x1.80ba27e1a7c06p-28}, {-0x1.fcc494c3afc2ap-58}}},
    {0x1.ep+1, {{0x1.99c2b6db3b3ap-4, -0x1.85dc7cfbbdeadp-6, 0x1.62200d79c96fdp-8, -0x1.34a25733054d9p-10, 0x1.031f6ee7c6eap-12, -0x1.a48594a8491c6p-15, 0x1.4aaf06de29f2ep-17, -0x1.f92b57b9619d2p-20, 0x1.778986e2ce759p-22, -0x1.103a687375cc7p-24, 0x1.835467e807175p-27, -0x1.0253bf3ee3196p-29}, {-0x1.fb0e0501b7ce3p-59}}},
    {0x1.1p+2, {{0x1.6e0409710781ap-4, -0x1.3a009352b6b4dp-6, 0x1.031b67492b0c5p-8, -0x1.9ccf90dfb54ebp-11, 0x1.3e69129290dacp-13, -0x1.dccc54167fa16p-16, 0x1.5b42ca51bc905p-18, -0x1.ecf3ff4bd829dp-21, 0x1.5583ee67c9abap-23, -0x1.ce75205887e3cp-26, 0x1.340581348dc39p-28, -0x1.9d8b59b91b0e8p-31}, {0x1.8a69ed09e519cp-60}}},
    {0x1.3p+2, {{0x1.4a7249909b035p-4, -0x1.01c9be18b5115p-6, 0x1.852b7d343fec1p-9, -0x1.1cff2811f733fp-11, 0x1.95e3ecf754471p-14, -0x1.19987bf44e006p-16, 0x1.7d4f341fa4c7dp-19, -0x1.f89fcc2544e9p-22, 0x1.46c11c648d9c9p-24, -0x1.9e3ce0f66a353p-27, 0x1.0308c04761a46p-29, -0x1.769f6022f0ed8p-32}, {0x1.deffa9177d12bp-59}}},
    {0x1.5p+2, {{0x1.2d01fec27390ap-4, -0x1.ae369bc176e78p-7, 0x1.2ae288b7d88afp-9, -0x1.948dae01c7b7p-12, 0x1.0b2c74356bf73p-14, -0x1.58e223145f0cfp-17, 0x1.b3ab375e30329p-20, -0x1.0d9a7478d83e3p-22, 0x1.4741c256e558ep-25, -0x1.85cc441f819ddp-28, 0x1.ca486c96b1e58p-31, -0x1.255bb5ae07cffp-33}, {-0x1.01664363b69fap-58}}},
    {0x1.7p+2, {{0x1.1445a52cb7b7cp-4, -0x1.6c06b99f699dfp-7, 0x1.d419f84479c66p-10, -0x1.262b4c976be29p-12, 0x1.69ddd15676a93p-15, -0x1.b43181a56b531p-18, 0x1.01e140cfe9fadp-20, -0x1.2b634b42a7e0cp-23, 0x1.558f11c766822p-26, -0x1.7ef8b644e01f8p-29, 0x1.a89bda116d68dp-32, -0x1.126ebf8cd06e7p-34}, {-0x1.dec1f31ff4e9ep-58}}},
    {0x1.9p+2, {{0x1.fe6e5e311bedcp-5, -0x1.37c334dcb2692p-7, 0x1.74d5b9845297cp-10, -0x1.b504fe717e315p-13, 0x1.f69d2bba86e89p-16, -0x1.1bdae82bce2c6p-18, 0x1.3b2604fa49215p-21, -0x1.582fc4647afap-24, 0x1.72066b91cc095p-27, -0x1.872c5ff295c09p-30, 0x1.9a30a012b5ac1p-33, -0x1.46a8f16c187c3p-35}, {0x1.1a8586289747cp-60}}},
    {0x1.bp+2, {{0x1.da2cad4855d33p-5, -0x1.0dd421075f5aap-7, 0x1.2d6b58be4ea4ep-10, -0x1.4acbd89114484p-13, 0x1.64f5a03e4a72cp-16, -0x1.7b07ab1929c02p-19, 0x1.8c4c54b9df2e3p-22, -0x1.9841d61c8fa1bp-25, 0x1.9ea2136dba972p-28, -0x1.a1782b8416e39p-31, 0x1.9bb919731fe51p-34, 0x1.45272bf1925b8p-37}, {0x1.067bc8ccd3c7fp-59}}},
    {0x1.ep+2, {{0x1.ac6292bdbbfdcp-5, -0x1.b9fa6ad8c9c8ep-8, 0x1.c0f9d24fda363p-11, -0x1.c159ce7e7031cp-14, 0x1.bb5a0b94ac563p-17, -0x1.af782e870086ep-20, 0x1.9e640147da41ep-23, -0x1.88f1b15689db3p-26, 0x1.70080e04f6435p-29, -0x1.549e5970f698p-32, 0x1.3aa0d8012b042p-35, -0x1.1d4b7b67b9617p-38}, {0x1.2f2998befce4ep-61}}},
    {0x1.1p+3, {{0x1.7b5f3310487cap-5, -0x1.5bcb3efd9827dp-8, 0x1.3ae8045ada4c1p-11, -0x1.19ba326c04fd6p-14, 0x1.f245d902721fp-18, -0x1.b3b5837410c08p-21, 0x1.78dfe46d9703fp-24, -0x1.428eef1b90c66p-27, 0x1.113e9f4bd36acp-30, -0x1.ca54892bd580ap-34, 0x1.7fbb925d0be49p-37, -0x1.3dd518866ac32p-40}, {-0x1.fa9d0120b822dp-63}}},
    {0x1.3p+3, {{0x1.5452972f76b07p-5, -0x1.188fed399cdf7p-8, 0x1.c9eb5ec319c74p-12, -0x1.72077e4b9910fp-15, 0x1.28278c953f6f8p-18, -0x1.d5a7229a438fep-22, 0x1.7106aba219242p-25, -0x1.1f669ac1fdd9ap-28, 0x1.bbcc5294eb5e7p-32, -0x1.53ae6f534def9p-35, 0x1.03b651ec79332p-38, -0x1.97d40e647f4c5p-42}, {0x1.40a0d613f9613p-59}}},
    {0x1.5p+3, {{0x1.348059d347df7p-5, -0x1.cdeeabfa87e26p-9, 0x1.56ee3db7acb85p-12, -0x1.f8ff2993887ffp-16, 0x1.70d94ddb62b45p-19, -0x1.0b4c2b5efca22p-22, 0x1.8071beb1f54e8p-26, -0x1.12650e3d5de05p-29, 0x1.84d110939edddp-33, -0x1.1174d623fd156p-36, 0x1.803116d639f5bp-40, -0x1.11fb768bf167bp-43}, {0x1.951c1ea558b8bp-62}}},
    {0x1.7p+3, {{0x1.1a1574707d06ep-5, -0x1.82bdedc7d5944p-9, 0x1.073c6236e115ap-12, -0x1.63dac42855758p-16, 0x1.ddc94e78c036ep-20, -0x1.3e9b936150d2ep-23, 0x1.a6238e2258045p-27, -0x1.15dbb3afb3ae5p-30, 0x1.6b785f860c266p-34, -0x1.d8ea4836f4748p-38, 0x1.32c0fd3c6e3bdp-41, -0x1.44dcaf79ed836p-45}, {-0x1.2254a4beb0ab1p-61}}},
    {0x1.9p+3, {{0x1.03cf0503c2002p-5, -0x1.486db3b22266ap-9, 0x1.9ca8504b8fff1p-13, -0x1.01b37e84508e5p-16, 0x1.3ffb539a20629p-20, -0x1.8b0770d40a553p-24, 0x1.e4eb3fd3abe21p-28, -0x1.27f973a417c3p-31, 0x1.67524c3982ed3p-35, -0x1.b2940342b675dp-39, 0x1.059d103d65cc2p-42, -0x1.7da4c3e4a06fbp-47}, {0x1.89cad714521bbp-59}}},
    {0x1.bp+3, {{0x1.e18ddb87c8efbp-6, -0x1.1a510158ed64cp-9, 0x1.494a506e156dap-13, -0x1.7e19d403c4821p-17, 0x1.b92162b9b56b1p-21, -0x1.fabb57e14cb48p-25, 0x1.219c0d8630f9bp-28, -0x1.496d880193917p-32, 0x1.74ece1956a4c4p-36, -0x1.a51e2cc157952p-40, 0x1.d8d689e60b248p-44, -0x1.8f45593be0a82p-49}, {0x1.b02710b4fdd6fp-61}}},
    {0x1.dp+3, {{0x1.c0a9c3e7e7bdep-6, -0x1.ea79b31960ef7p-10, 0x1.0ade6639f93c1p-13, -0x1.2119a2b787a23p-17, 0x1.37cab0e9653p-21, -0x1.4eca140f5a32cp-25, 0x1.65ed2180e22e1p-29, -0x1.7d061283611d5p-33, 0x1.93e677f05da79p-37, -0x1.ac04c675283a9p-41, 0x1.c1ae8df40e617p-45, 0x1.9bb2e8ea9b3a9p-51}, {0x1.c47b35bfc5accp-60}}},
    {0x1p+4, {{0x1.96f0812926ee8p-6, -0x1.93d2141c768e3p-10, 0x1.8f3686583033ap-14, -0x1.892f416ccbe06p-18, 0x1.81d13ad87e9d3p-22, -0x1.793483f915b09p-26, 0x1.6f73d2470022dp-30, -0x1.64abf2948e67dp-34, 0x1.58f78532128edp-38, -0x1.4c821681bf575p-42, 0x1.42cf91e03107ap-46, -0x1.33916375b9797p-50}, {-0x1.5ef97ac5949aep-60}}},
    {0x1.2p+4, {{0x1.6a03fdb45c9c7p-6, -0x1.3fd5d25b35109p-10, 0x1.19b886e074e33p-14, -0x1.eed1bf210dde9p-19, 0x1.b145aeee853e9p-23, -0x1.7a4544149d3c7p-27, 0x1.494b0ee4e3db6p-31, -0x1.1dd539f1411d1p-35, 0x1.eec99a3f3e7bp-40, -0x1.ab011f9d2aab9p-44, 0x1.72bee3b76df55p-48, -0x1.420b9ce00092bp-52}, {-0x1.4a77205ededbfp-60}}},
    {0x1.4p+4, {{0x1.4600a61e969bep-6, -0x1.03839707222fap-10, 0x1.9c2955abe0518p-15, -0x1.4680fd23ff1b4p-19, 0x1.02064fb889b25p-23, -0x1.96d6fedf35b1dp-28, 0x1.3fface105dcccp-32, -0x1.f62418158a404p-37, 0x1.891229212573bp-41, -0x1.32e241b05d62bp-45, 0x1.e1cada745ee5fp-50, -0x1.8786e13528978p-54}, {0x1.d84bd8d60f156p-63}}},
    {0x1.6p+4, {{0x1.287e3ca70bd62p-6, -0x1.ad7faf263d40ap-11, 0x1.36743cc1b9b1dp-15, -0x1.bfe7bd3e9d6e4p-20, 0x1.42755356966d3p-24, -0x1.cf5ddc9db21ep-29, 0x1.4c43e45977c48p-33, -0x1.db931b1751b4p-38, 0x1.53ad49f8e3eeap-42, -0x1.e45eb1d7167b8p-47, 0x1.5a98479b48p-51, -0x1.ddd29e26b7f87p-56}, {-0x1.45460d25f2909p-61}}},
    {0x1.8p+4, {{0x1.0fdfccbc2d8dap-6, -0x1.694045fe213d6p-11, 0x1.df307b293f2dcp-16, -0x1.3d466a213c6c1p-20, 0x1.a36dfbb1f5764p-25, -0x1.14c557ea33766p-29, 0x1.6ca7f2dbb8e7ap-34, -0x1.dfa58ba678652p-39, 0x1.3aec6ead47c02p-43, -0x1.9d10a3efddbc4p-48, 0x1.0f863ea9fffafp-52, -0x1.3f9d0a4c1f9cp-57}, {-0x1.f48600e039311p-61}}},
    {0x1.ap+4, {{0x1.f60cadf141e6fp-7, -0x1.340bd27bb2d28p-11, 0x1.7977e83f50cf8p-16, -0x1.cddd0b018f0b7p-21, 0x1.1a27a706f5bcfp-25, -0x1.583e3c07e467dp-30, 0x1.a36422f1f0802p-35, -0x1.fe373c6a44809p-40, 0x1.35e89d93af83cp-44, -0x1.77164970949f9p-49, 0x1.c972e45eac87ap-54, -0x1.aa981d536053fp-58}, {-0x1.0fad8ed72c59cp-61}}},
    {0x1.cp+4, {{0x1.d2488076fa77fp-7, -0x1.09c5aa507836p-11, 0x1.2e966a281967p-16, -0x1.5811e72d5074bp-21, 0x1.86bfe07376188p-26, -0x1.bb356cfb4766ep-31, 0x1.f6160a2c5a4fcp-36, -0x1.1c0a828215801p-40, 0x1.40fa0c2861f31p-45, -0x1.69b7968a8d08p-50, 0x1.9a0789ff6b719p-55, -0x1.471c305685a68p-59}, {-0x1.325e61a684857p-61}}},
    {0x1.ep+4, {{0x1.b344cf87420c4p-7, -0x1.cf42b9d5e6191p-12, 0x1.ec829d74a9894p-17, -0x1.058425af70b37p-21, 0x1.156b65db7a209p-26, -0x1.25f827b62b06ap-31, 0x1.372b1157e1fe9p-36, -0x1.49048901e768fp-41, 0x1.5b831ef06516ap-46, -0x1.6dd536e10bc76p-51, 0x1.83d175d94a8bfp-56, -0x1.5a80f22b16b63p-60}, {0x1.bef2fb29b0e0dp-61}}},
    {0x1.08p+5, {{0x1.8bc65b43db087p-7, -0x1.7f147d26115fep-12, 0x1.727469323b2fdp-17, -0x1.65eb8db07f6e3p-22, 0x1.597f143711d22p-27, -0x1.4d33df6f2c10fp-32, 0x1.410e8af725a0fp-37, -0x1.3513602e99837p-42, 0x1.294312559a5b5p-47, -0x1.1daacda33f479p-52, 0x1.153f02b814d1p-57, -0x1.0909a277234acp-62}, {-0x1.5887bb95b65b7p-62}}},
    {0x1.28p+5, {{0x1.610decaafa05ep-7, -0x1.30e65e4939092p-12, 0x1.071f4ca026ad9p-17, -0x1.c5cf2acb86cffp-23, 0x1.870fc4f88ef7ep-28, -0x1.50bf3cbea5a67p-33, 0x1.21c4807796148p-38, -0x1.f253851a2aedp-44, 0x1.ac2da29bc200cp-49, -0x1.6fb1a9e040447p-54, 0x1.3e31d4dc0898ap-59, -0x1.0d2c60e33ae46p-64}, {-0x1.f14defe86fae4p-62}}},
}};

// x erfcx(x) = 1 / sqrt(pi) + z P(z), with z = 1 / x^2
template <typename T>
inline constexpr auto kErfcxFar = nullptr;
// The error is 2^-36.0.
template <>
inline constexpr Polynomial<float, 3, 0> kErfcxFar<float> = {{-0x1.20dd72p-2f, 0x1.b139acp-2f, -0x1.073d4p+0f}};
// The error is 2^-58.5.
template <>
inline constexpr Polynomial<double, 6, 0> kErfcxFar<double> = {{-0x1.20dd7504298fap-2, 0x1.b14c2f83a6d1bp-2, -0x1.0ecf9a05d2be4p+0, 0x1.d9e6809b86df2p+1, -0x1.09c663b48b552p+4, 0x1.4c5583de391fap+6}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_ERF_H_
