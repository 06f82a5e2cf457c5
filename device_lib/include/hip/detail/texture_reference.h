// The type of a global variable that stands for a texture in kernels, once the host has bound it.

#ifndef TRIPOD_HIP_DETAIL_TEXTURE_REFERENCE_H_
#define TRIPOD_HIP_DETAIL_TEXTURE_REFERENCE_H_

#include <hip/detail/texels.h>
#include <hip/detail/types/texture.h>

extern "C++" {

template <typename __T, int __Shape = hipTextureType1D,
          hipTextureReadMode __Mode = hipReadModeElementType>
struct
#ifdef __HIP__
    __attribute__((device_builtin_texture_type))
#endif
    texture : textureReference {
#ifndef __HIPCC_RTC__
  texture(int normalizes = 0, hipTextureFilterMode filter = hipFilterModePoint,
          hipTextureAddressMode address = hipAddressModeClamp,
          hipChannelFormatDesc channels = hipCreateChannelDesc<__T>())
      : textureReference() {
    normalized = normalizes;
    readMode = __Mode;
    filterMode = filter;
    addressMode[0] = addressMode[1] = addressMode[2] = address;
    channelDesc = channels;
  }
#endif
};

}  // extern "C++"

#endif  // TRIPOD_HIP_DETAIL_TEXTURE_REFERENCE_H_
