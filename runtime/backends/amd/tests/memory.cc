// Memory: its pools, who has it mapped, and what is registered or managed.

#include "runtime/backends/amd/helper_arguments.h"
#include "runtime/backends/amd/tests/fixture.h"

namespace tripod::hsa_double {
namespace {

using Texts = std::vector<std::string>;
using Users = std::set<int>;

hipMemRangeCoherencyMode ModeOf(const void* pointer) {
  auto mode = hipMemRangeCoherencyModeIndeterminate;
  EXPECT_OK(
      hipMemRangeGetAttribute(&mode, sizeof(mode), hipMemRangeAttributeCoherencyMode, pointer, 1));
  return mode;
}

// The GPU is paused, so a call that waited for it would never return.
void ExpectCopiesQueued(char* host, char* device, size_t bytes) {
  std::memset(host, 1, bytes);
  Pause(true);
  EXPECT_OK(hipMemsetAsync(host + 1, 2, 1));
  EXPECT_OK(hipMemcpyAsync(device, host, bytes, hipMemcpyDefault));
  EXPECT_OK(hipMemcpyAsync(host + 3, device + 1, 1, hipMemcpyDefault));
  Pause(false);
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_EQ(std::string(host, 5), "\1\2\1\2\1");
}

TEST_F(Amd, CoherentMemoryComesFromACoherentPool) {
  const auto expect = [](int device, unsigned flags, Placement expected) {
    void* pointer = nullptr;
    EXPECT_OK(hipSetDevice(device));
    EXPECT_OK(hipExtMallocWithFlags(&pointer, 4, flags));
    EXPECT_EQ(PlacementOf(pointer), expected) << device << ' ' << flags;
    EXPECT_EQ(ModeOf(pointer), expected.pool == kCoarse ? hipMemRangeCoherencyModeCoarseGrain
                                                        : hipMemRangeCoherencyModeFineGrain);
    EXPECT_OK(hipMemset(pointer, 0, 4));
    EXPECT_OK(hipFree(pointer));
  };
  expect(0, hipDeviceMallocDefault, {0, kCoarse});
  expect(0, hipDeviceMallocFinegrained, {0, kFine});
  expect(0, hipDeviceMallocUncached, {0, kExtended});
  expect(2, hipDeviceMallocFinegrained, {2, kExtended});
  expect(7, hipDeviceMallocFinegrained, {kHost, kFine});
  expect(7, hipDeviceMallocUncached, {kHost, kFine});
}

TEST_F(Amd, PinnedMemoryIsCoarseGrainedOnlyIfAskedFor) {
  EXPECT_EQ(PlacementOf(Pinned()), (Placement{kHost, kFine}));
  void* pointer = nullptr;
  EXPECT_OK(hipHostMalloc(&pointer, 4, hipHostMallocNonCoherent));
  EXPECT_EQ(PlacementOf(pointer), (Placement{kHost, kCoarse}));
  EXPECT_EQ(ModeOf(pointer), hipMemRangeCoherencyModeCoarseGrain);
}

TEST_F(Amd, APeerGetsMemoryOnlyOnceItIsEnabled) {
  const int* before = OnDevice();
  EXPECT_EQ(UsersOf(before), Users{0});
  EXPECT_OK(hipSetDevice(1));
  const int* its_own = OnDevice();
  FailOnce("hsa_amd_agents_allow_access", HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  EXPECT_EQ(hipDeviceEnablePeerAccess(0, 0), hipErrorOutOfMemory);
  EXPECT_OK(hipDeviceEnablePeerAccess(0, 0));
  EXPECT_OK(hipSetDevice(0));
  EXPECT_EQ(UsersOf(before), (Users{0, 1}));
  EXPECT_EQ(UsersOf(OnDevice()), (Users{0, 1}));
  EXPECT_EQ(UsersOf(its_own), Users{1});
  EXPECT_OK(hipSetDevice(1));
  EXPECT_OK(hipDeviceDisablePeerAccess(0));
  EXPECT_OK(hipSetDevice(0));
  EXPECT_EQ(UsersOf(OnDevice()), Users{0});
}

// The access outlasts a reset, so this has a process of its own.
TEST_F(Amd, AccessToAPoolMapsOnlyPools) {
  InNewProcess({}, [] {
    const auto pooled = [] {
      void* pointer = nullptr;
      EXPECT_OK(hipMallocAsync(&pointer, 1 << 22, nullptr));
      return pointer;
    };
    const void* before = pooled();
    const int* plain = OnDevice();
    hipMemPool_t pool = nullptr;
    EXPECT_OK(hipDeviceGetDefaultMemPool(&pool, 0));
    const hipMemAccessDesc access = {{hipMemLocationTypeDevice, 1}, hipMemAccessFlagsProtReadWrite};
    EXPECT_OK(hipMemPoolSetAccess(pool, &access, 1));
    EXPECT_EQ(UsersOf(before), (Users{0, 1}));
    EXPECT_EQ(UsersOf(plain), Users{0});
    EXPECT_OK(hipSetDevice(1));
    EXPECT_OK(hipDeviceEnablePeerAccess(0, 0));
    EXPECT_OK(hipDeviceDisablePeerAccess(0));
    EXPECT_OK(hipSetDevice(0));
    EXPECT_EQ(UsersOf(pooled()), (Users{0, 1}));
  });
}

TEST_F(Amd, ACopyBetweenPeersMapsWhatItNeedsAndIsQueued) {
  int* from = OnDevice(4);
  const int* other = OnDevice();
  EXPECT_OK(hipSetDevice(1));
  int* to = OnDevice();
  Pause(true);
  EXPECT_OK(hipMemcpyPeerAsync(to, 1, from + 3, 0, sizeof(int)));
  Pause(false);
  EXPECT_EQ(Names(Finish()), Texts{"tripod_move"});
  EXPECT_EQ(UsersOf(from), (Users{0, 1}));
  EXPECT_EQ(UsersOf(other), Users{0});
}

TEST_F(Amd, CopiesOfRegisteredMemoryAreQueued) {
  std::vector<char> host(1 << 20);
  EXPECT_OK(hipHostRegister(host.data(), host.size(), 0));
  EXPECT_EQ(AttributeOf(0, hipDeviceAttributeCanUseHostPointerForRegisteredMem), 1);
  ExpectCopiesQueued(host.data(), OnDevice<char>(host.size()), host.size());
  EXPECT_EQ(Names(Finish()), (Texts{"tripod_move", "engine", "tripod_move"}));
  EXPECT_OK(hipHostUnregister(host.data()));
}

TEST_F(Amd, WithoutSvmRegisteredMemoryHasASecondAddress) {
  InNewProcess({{"HSA_USE_SVM", "0"}}, [] {
    std::vector<char> host(1 << 20);
    EXPECT_OK(hipHostRegister(host.data(), host.size(), 0));
    EXPECT_EQ(AttributeOf(0, hipDeviceAttributeCanUseHostPointerForRegisteredMem), 0);
    ExpectCopiesQueued(host.data(), OnDevice<char>(host.size()), host.size());
    void* alias = nullptr;
    EXPECT_OK(hipHostGetDevicePointer(&alias, &host[9], 0));
    EXPECT_NE(alias, &host[9]);
    hipPointerAttribute_t attributes;
    EXPECT_OK(hipPointerGetAttributes(&attributes, &host[9]));
    EXPECT_EQ(attributes.devicePointer, alias);
    EXPECT_OK(hipMemcpy(alias, "\7", 1, hipMemcpyDefault));
    DefineKernel("tripod_word", [&](const Dispatch& run) {
      *run.Reach(static_cast<char*>(run.Argument<amd::WordArguments>(0).address)) = 8;
      return HSA_STATUS_SUCCESS;
    });
    EXPECT_OK(hipStreamWriteValue32(nullptr, &host[16], 8, 0));
    Finish();
    EXPECT_EQ(std::pair(+host[9], +host[16]), std::pair(7, 8));
    EXPECT_OK(hipHostUnregister(host.data()));
    EXPECT_OK(hipPointerGetAttributes(&attributes, alias));
    EXPECT_EQ(attributes.type, hipMemoryTypeUnregistered);
  });
}

TEST_F(Amd, ManagedMemoryMigratesInItsStreamsOrder) {
  constexpr size_t kBytes = 1 << 20;
  char* managed = nullptr;
  EXPECT_OK(hipMallocManaged(&managed, kBytes));
  EXPECT_EQ(UsersOf(managed).size(), std::size(kGpus) + 1);
  ExpectCopiesQueued(managed, OnDevice<char>(kBytes), kBytes);
  TakeDispatches();
  Pause(true);
  EXPECT_OK(hipMemPrefetchAsync(managed, kBytes, 1));
  EXPECT_OK(hipMemsetAsync(managed, 0, 1));
  EXPECT_OK(hipMemPrefetchAsync(managed + 1, 1, hipCpuDeviceId));
  Pause(false);
  const std::vector<Dispatch> runs = Finish();
  ASSERT_EQ(Names(runs), (Texts{"prefetch", "tripod_move", "prefetch"}));
  EXPECT_EQ(std::pair(runs[0].gpu, runs[2].gpu), std::pair(1, kHost));
  FailOnce("hsa_amd_svm_attributes_set", HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  EXPECT_EQ(hipMallocManaged(&managed, kBytes), hipErrorOutOfMemory);
}

TEST_F(Amd, AdviceReachesTheDriver) {
  void* managed = nullptr;
  EXPECT_OK(hipMallocManaged(&managed, 1));
  const auto expect = [&](hipMemoryAdvise advice, int place, uint64_t attribute, uint64_t value) {
    EXPECT_OK(hipMemAdvise(managed, 1, advice, place));
    EXPECT_EQ(TakeAdvice(), (std::vector{std::pair(attribute, value)})) << advice;
  };
  expect(hipMemAdviseSetReadMostly, 0, HSA_AMD_SVM_ATTRIB_READ_MOSTLY, 1);
  expect(hipMemAdviseUnsetReadMostly, 0, HSA_AMD_SVM_ATTRIB_READ_MOSTLY, 0);
  expect(hipMemAdviseSetPreferredLocation, 2, HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION, HandleOf(2));
  expect(hipMemAdviseSetPreferredLocation, hipCpuDeviceId, HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION,
         HandleOf(kHost));
  expect(hipMemAdviseUnsetPreferredLocation, 0, HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION, 0);
  expect(hipMemAdviseSetAccessedBy, 1, HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE, HandleOf(1));
  expect(hipMemAdviseUnsetAccessedBy, 1, HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, HandleOf(1));
  expect(hipMemAdviseSetCoarseGrain, 0, HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG,
         HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED);
  expect(hipMemAdviseUnsetCoarseGrain, 0, HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG,
         HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED);
}

TEST_F(Amd, WithoutSvmManagedMemoryIsPinned) {
  InNewProcess({{"HSA_USE_SVM", "0"}}, [] {
    void* managed = nullptr;
    EXPECT_OK(hipMallocManaged(&managed, 1));
    EXPECT_EQ(PlacementOf(managed), (Placement{kHost, kFine}));
    EXPECT_OK(hipMemAdvise(managed, 1, hipMemAdviseSetReadMostly, 0));
    EXPECT_OK(hipMemAdvise(managed, 1, hipMemAdviseSetCoarseGrain, 0));
    EXPECT_OK(hipMemPrefetchAsync(managed, 1, 0));
    EXPECT_TRUE(Finish().empty());
    EXPECT_OK(hipFree(managed));
  });
}

}  // namespace
}  // namespace tripod::hsa_double
