// On NVIDIA's platform HIP's handles are CUDA's, so that a program can pass them to CUDA's
// libraries.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_HANDLES_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_HANDLES_H_

#define _hipGraphicsResource cudaGraphicsResource
#define hipArray cudaArray
#define hipGraphExec CUgraphExec_st
#define hipGraphNode CUgraphNode_st
#define hipUserObject CUuserObject_st
#define ihipCtx_t CUctx_st
#define ihipEvent_t CUevent_st
#define ihipGraph CUgraph_st
#define ihipKernel_t CUkern_st
#define ihipLibrary_t CUlib_st
#define ihipLinkState_t CUlinkState_st
#define ihipMemPoolHandle_t CUmemPoolHandle_st
#define ihipModuleSymbol_t CUfunc_st
#define ihipModule_t CUmod_st
#define ihipStream_t CUstream_st

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_HANDLES_H_
