// Graphs that are built node by node.

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "conformance/graph.h"
#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Graphs, RunEveryKindOfNodeInOrder) {
  const Buffer<int> cell(std::vector{99});
  hipEvent_t event = nullptr;
  ASSERT_OK(hipEventCreate(&event));
  int seen = 0;
  const hipMemsetParams fill = {
      .dst = cell.data(), .elementSize = 4, .height = 1, .value = 1, .width = 1};
  const hipHostNodeParams call = {[](void* value) { *static_cast<int*>(value) *= -1; }, &seen};
  Graph child;
  child.AddDigit({child.AddDigit({}, cell.data(), 3)}, cell.data(), 4);
  Graph graph;
  hipGraphNode_t last = graph.Add(hipGraphAddMemsetNode, {}, &fill);
  last = graph.AddDigit({last}, cell.data(), 2);
  last = graph.Add(hipGraphAddEventRecordNode, {last}, event);
  last = graph.Add(hipGraphAddEventWaitNode, {last}, event);
  last = graph.Add(hipGraphAddEmptyNode, {last});
  last = graph.Add(hipGraphAddChildGraphNode, {last}, hipGraph_t{child});
  last = graph.Add(hipGraphAddMemcpyNode1D, {last}, &seen, cell.data(), 4, hipMemcpyDeviceToHost);
  graph.Add(hipGraphAddHostNode, {last}, &call);
  const Executable executable(graph);
  for (int i = 0; i < 2; ++i) {
    executable.Run();
    EXPECT_EQ(seen, -1234);
  }
  EXPECT_OK(hipEventQuery(event));
  EXPECT_OK(hipEventDestroy(event));
}

TEST(Graphs, FollowEdgesRatherThanTheOrderOfAdding) {
  const Buffer<int> cell(1);
  Graph graph;
  hipGraphNode_t later = graph.AddDigit({}, cell.data(), 2);
  hipGraphNode_t earlier = graph.AddDigit({}, cell.data(), 1);
  ASSERT_OK(hipGraphAddDependencies(graph, &earlier, &later, 1));
  EXPECT_EQ(hipGraphAddDependencies(graph, &earlier, &later, 1), hipErrorInvalidValue);
  Executable(graph).Run();
  EXPECT_EQ(cell.Read()[0], 12);

  ASSERT_OK(hipGraphAddDependencies(graph, &later, &earlier, 1));
  hipGraphExec_t cyclic = nullptr;
  EXPECT_EQ(hipGraphInstantiateWithFlags(&cyclic, graph, 0), hipErrorInvalidValue);
}

TEST(Graphs, ClonesAndExecutablesAreCopies) {
  const Buffer<int> cell(1);
  Graph graph;
  hipGraphNode_t node = graph.AddDigit({}, cell.data(), 1);
  const Executable executable(graph);
  hipGraph_t handle = nullptr;
  ASSERT_OK(hipGraphClone(&handle, graph));
  const Graph clone(handle);
  hipGraphNode_t twin = nullptr;
  ASSERT_OK(hipGraphNodeFindInClone(&twin, node, clone));
  ASSERT_OK(hipGraphKernelNodeSetParams(twin, DigitLaunch(cell.data(), 2).get()));
  ASSERT_OK(hipGraphDestroyNode(node));
  EXPECT_EQ(hipGraphDestroyNode(node), hipErrorInvalidValue);
  executable.Run();
  Executable(clone).Run();
  Executable(graph).Run();
  EXPECT_EQ(cell.Read()[0], 12);
}

TEST(Graphs, UpdatesAffectOnlyLaterLaunches) {
  const Buffer<int> cell(1);
  const OwnedStream stream;
  Graph graph;
  hipGraphNode_t node = graph.AddDigit({}, cell.data(), 1);
  const Executable executable(graph);
  executable.Run();
  Graph other;
  other.AddDigit({}, cell.data(), 3);
  hipGraphNode_t failed = nullptr;
  hipGraphExecUpdateResult result = {};
  {
    const Gate gate(stream);
    EXPECT_OK(hipGraphLaunch(executable, stream));
    EXPECT_OK(hipGraphExecKernelNodeSetParams(executable, node, DigitLaunch(cell.data(), 2).get()));
    EXPECT_OK(hipGraphLaunch(executable, stream));
  }
  EXPECT_OK(hipGraphExecUpdate(executable, other, &failed, &result));
  executable.Run();
  EXPECT_OK(hipGraphNodeSetEnabled(executable, node, 0));
  executable.Run();
  EXPECT_EQ(cell.Read()[0], 1123);

  other.Add(hipGraphAddEmptyNode, {});
  EXPECT_EQ(hipGraphExecUpdate(executable, other, &failed, &result),
            hipErrorGraphExecUpdateFailure);
  EXPECT_EQ(result, hipGraphExecUpdateErrorTopologyChanged);
}

TEST(Graphs, OwnMemoryBetweenTwoNodes) {
  Graph graph;
  hipMemAllocNodeParams request = {.poolProps = {.allocType = hipMemAllocationTypePinned,
                                                 .location = {hipMemLocationTypeDevice, 0}},
                                   .bytesize = sizeof(int)};
  hipGraphNode_t last = graph.Add(hipGraphAddMemAllocNode, {}, &request);
  auto* cell = static_cast<int*>(request.dptr);
  int value = 4;
  last = graph.Add(hipGraphAddMemcpyNode1D, {last}, cell, &value, 4, hipMemcpyHostToDevice);
  last = graph.AddDigit({last}, cell, 5);
  last = graph.Add(hipGraphAddMemcpyNode1D, {last}, &value, cell, 4, hipMemcpyDeviceToHost);
  graph.Add(hipGraphAddMemFreeNode, {last}, cell);
  const Executable executable(graph);
  executable.Run();
  executable.Run();
  EXPECT_OK(hipDeviceGraphMemTrim(0));
  executable.Run();
  EXPECT_EQ(value, 4555);
}

TEST(Graphs, AUserObjectLivesAsLongAsAnExecutableNeedsIt) {
  static int destroyed;
  destroyed = 0;
  hipGraph_t graph = nullptr;
  hipUserObject_t object = nullptr;
  ASSERT_OK(hipGraphCreate(&graph, 0));
  ASSERT_OK(hipUserObjectCreate(
      &object, &destroyed, [](void* count) { ++*static_cast<int*>(count); }, 1,
      hipUserObjectNoDestructorSync));
  ASSERT_OK(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
  {
    const Executable executable(graph);
    ASSERT_OK(hipGraphDestroy(graph));
    EXPECT_EQ(destroyed, 0);
  }
  EXPECT_EQ(destroyed, 1);
  EXPECT_OK(hipUserObjectRelease(object));
  EXPECT_EQ(destroyed, 1);
  EXPECT_EQ(hipGraphDestroy(graph), hipErrorInvalidValue);
}

TEST(Graphs, PrintAsDot) {
  const Buffer<int> cell(1);
  Graph graph;
  graph.AddDigit({graph.Add(hipGraphAddEmptyNode, {})}, cell.data(), 1);
  const std::string path = testing::TempDir() + "/my gràph.dot";
  ASSERT_OK(hipGraphDebugDotPrint(graph, path.c_str(), hipGraphDebugDotFlagsVerbose));
  std::ifstream file(path);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  for (const char* part : {"digraph", "AppendDigit", "->"})
    EXPECT_NE(text.find(part), std::string::npos) << text;
}

TEST(Graphs, AnExecutablesCopyKeepsItsDirection) {
  const Buffer<int> cells(std::vector{1, 2});
  int seen = 0;
  Graph graph;
  hipGraphNode_t node =
      graph.Add(hipGraphAddMemcpyNode1D, {}, &seen, cells.data(), 4, hipMemcpyDeviceToHost);
  const Executable executable(graph);
  EXPECT_EQ(hipGraphExecMemcpyNodeSetParams1D(executable, node, cells.data(), &seen, 4,
                                              hipMemcpyHostToDevice),
            hipErrorInvalidValue);
  EXPECT_OK(hipGraphExecMemcpyNodeSetParams1D(executable, node, &seen, cells.data() + 1, 4,
                                              hipMemcpyDeviceToHost));
  executable.Run();
  EXPECT_EQ(seen, 2);
}

TEST(Graphs, AnExecutablesFillOfRowsKeepsItsShape) {
  const Buffer<int> cells(4);
  hipMemsetParams fill = {
      .dst = cells.data(), .elementSize = 4, .height = 2, .pitch = 8, .value = 1, .width = 1};
  Graph graph;
  hipGraphNode_t node = graph.Add(hipGraphAddMemsetNode, {}, &fill);
  const Executable executable(graph);
  fill.value = 7;
  EXPECT_OK(hipGraphExecMemsetNodeSetParams(executable, node, &fill));
  fill.width = 2;
  EXPECT_EQ(hipGraphExecMemsetNodeSetParams(executable, node, &fill), hipErrorInvalidValue);
  executable.Run();
  EXPECT_EQ(cells.Read(), (std::vector{7, 0, 7, 0}));
}

__device__ int first_variable;
__device__ int second_variable;

TEST(Graphs, AVariablesNameIsNoDevicePointer) {
  const Graph graph;
  hipGraphNode_t node = nullptr;
  EXPECT_EQ(hipGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, &first_variable,
                                          &second_variable, 4, 0, hipMemcpyDeviceToDevice),
            hipErrorInvalidValue);
}

}  // namespace
}  // namespace tripod::conformance
