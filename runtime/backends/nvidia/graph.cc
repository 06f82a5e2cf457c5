// A graph of the driver's own.

#include "runtime/backends/nvidia/graph.h"

#include "runtime/backends/nvidia/commands.h"
#include "runtime/backends/nvidia/module.h"

namespace tripod::nvidia {

Graph::~Graph() {
  std::ignore = context_.Run("destroying a graph", [&] {
    if (executable_) Cuda().cuGraphExecDestroy(executable_);
    return graph_ ? Cuda().cuGraphDestroy(graph_) : CUDA_SUCCESS;
  });
}

CUresult Graph::SetKernel(CUgraphNode& node, std::span<const CUgraphNode> after,
                          const backend::Launch& launch) {
  std::vector<void*> arguments = AddressesOf(launch);
  const auto& code = static_cast<const Kernel&>(*launch.kernel);
  const CUDA_KERNEL_NODE_PARAMS_v1 kernel = {
      code.function,    code.BlocksAlongX(launch.grid),
      launch.grid[1],   launch.grid[2],
      launch.block[0],  launch.block[1],
      launch.block[2],  code.DynamicBytes(launch.shared_bytes),
      arguments.data(), nullptr};
  if (node)
    return launch.cooperative ? CUDA_ERROR_NOT_SUPPORTED
                              : Cuda().cuGraphExecKernelNodeSetParams(executable_, node, &kernel);
  const CUresult added =
      Cuda().cuGraphAddKernelNode(&node, graph_, after.data(), after.size(), &kernel);
  if (added != CUDA_SUCCESS || !launch.cooperative) return added;
  const CUkernelNodeAttrValue value = {.cooperative = 1};
  return Cuda().cuGraphKernelNodeSetAttribute(node, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, &value);
}

CUresult Graph::Set(CUgraphNode& node, std::span<const CUgraphNode> after,
                    const backend::Command& command) {
  if (const auto* launch = std::get_if<backend::Launch>(&command))
    return SetKernel(node, after, *launch);
  if (const auto* operation = std::get_if<backend::WordOperation>(&command)) {
    const Result<backend::Launch> launch = AsLaunch(context_, *operation);
    return launch ? SetKernel(node, after, *launch) : CUDA_ERROR_NOT_SUPPORTED;
  }
  if (const auto* copy = std::get_if<backend::Copy>(&command)) {
    const CUDA_MEMCPY3D described = Describe(*copy);
    return node ? Cuda().cuGraphExecMemcpyNodeSetParams(executable_, node, &described,
                                                        context_.handle())
                : Cuda().cuGraphAddMemcpyNode(&node, graph_, after.data(), after.size(), &described,
                                              context_.handle());
  }
  if (const auto* fill = std::get_if<backend::Fill>(&command)) {
    const CUDA_MEMSET_NODE_PARAMS described = {Address(fill->destination), fill->pitch, fill->value,
                                               fill->value_bytes,          fill->count, fill->rows};
    return node ? Cuda().cuGraphExecMemsetNodeSetParams(executable_, node, &described,
                                                        context_.handle())
                : Cuda().cuGraphAddMemsetNode(&node, graph_, after.data(), after.size(), &described,
                                              context_.handle());
  }
  if (const auto* call = std::get_if<backend::HostCall>(&command)) {
    const CUDA_HOST_NODE_PARAMS described = {call->function, call->data};
    return node ? Cuda().cuGraphExecHostNodeSetParams(executable_, node, &described)
                : Cuda().cuGraphAddHostNode(&node, graph_, after.data(), after.size(), &described);
  }
  return node ? CUDA_SUCCESS
              : Cuda().cuGraphAddEmptyNode(&node, graph_, after.data(), after.size());
}

Status Graph::Build(std::span<const backend::GraphStep> steps) {
  return context_.Run("building a graph", [&] {
    CUresult result = Cuda().cuGraphCreate(&graph_, 0);
    std::vector<CUgraphNode> after;
    for (const backend::GraphStep& step : steps) {
      if (result != CUDA_SUCCESS) return result;
      after.clear();
      for (const size_t earlier : step.after) after.push_back(nodes_[earlier].handle);
      result = Set(nodes_.emplace_back(nullptr, step.command.index()).handle, after, step.command);
    }
    return result == CUDA_SUCCESS ? Cuda().cuGraphInstantiateWithFlags(&executable_, graph_, 0)
                                  : result;
  });
}

bool Graph::Update(size_t step, const backend::Command& command) {
  return nodes_[step].kind == command.index() &&
         context_.Run("updating a graph", [&] { return Set(nodes_[step].handle, {}, command); });
}

}  // namespace tripod::nvidia
