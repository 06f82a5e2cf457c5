// Cooperative groups within a warp: any set of its lanes, and tiles of adjacent ones.

#ifndef TRIPOD_HIP_DETAIL_WARP_GROUPS_H_
#define TRIPOD_HIP_DETAIL_WARP_GROUPS_H_

#include <hip/detail/groups.h>

namespace cooperative_groups {

// Votes and matches, with one bit for each rank. kAdjacent says that the lanes have no gaps.
template <bool kAdjacent>
class __lane_group : public thread_group {
 public:
  __TRIPOD_METHOD unsigned meta_group_rank() const { return __part; }
  __TRIPOD_METHOD unsigned meta_group_size() const { return __parts; }

  __TRIPOD_METHOD int any(int predicate) const { return __any_sync(__lanes, predicate); }
  __TRIPOD_METHOD int all(int predicate) const { return __all_sync(__lanes, predicate); }
  __TRIPOD_METHOD unsigned long long ballot(int predicate) const {
    return __by_rank(__ballot_sync(__lanes, predicate));
  }
  template <typename T>
  __TRIPOD_METHOD unsigned long long match_any(T value) const {
    return __by_rank(__match_any_sync(__lanes, value));
  }
  template <typename T>
  __TRIPOD_METHOD unsigned long long match_all(T value, int& all_equal) const {
    return __by_rank(__match_all_sync(__lanes, value, &all_equal));
  }

  // The rest is the implementation's.
  __TRIPOD_METHOD __lane_group(const thread_group& threads, unsigned part, unsigned parts)
      : thread_group(threads), __part(part), __parts(parts) {}

  __TRIPOD_METHOD unsigned long long __by_rank(unsigned long long bits) const {
    if (kAdjacent) return bits >> __builtin_ctzll(__lanes);
    unsigned long long ranks = 0;
    for (; bits != 0; bits &= bits - 1) ranks |= 1ULL << __popcll(__lanes & (bits - 1) & ~bits);
    return ranks;
  }

  unsigned __part;
  unsigned __parts;
};

// The thread's part of `parent`, when that is cut into runs of `size` ranks.
template <bool kAdjacent>
__TRIPOD_DEVICE __lane_group<kAdjacent> __cut(const thread_group& parent, unsigned size) {
  if (size == 0 || (size & (size - 1)) != 0 || size > (unsigned)warpSize ||
      parent.__type == internal::cg_grid || parent.__type == internal::cg_multi_grid) {
    __tripod_assert_fail("a tile is part of a block, and its size is a power of two up to warpSize",
                         __FILE__, __LINE__, "tiled_partition");
  }
  const unsigned rank = parent.__rank & (size - 1);
  const unsigned first = parent.__rank - rank;
  const unsigned count = min(size, parent.__size - first);
  unsigned long long lanes = ~0ULL >> (64 - count) << (__lane_id() - rank);
  if (!kAdjacent && parent.__type != internal::cg_workgroup) {
    lanes = parent.__lanes & ~0ULL << __tripod_select_bit(parent.__lanes, first) &
            ~0ULL >> (63 - __tripod_select_bit(parent.__lanes, first + count - 1));
  }
  const internal::group_type type =
      parent.__type == internal::cg_workgroup ? internal::cg_tiled_group : parent.__type;
  return {{type, count, rank, lanes}, first / size, (parent.__size + size - 1) / size};
}

class coalesced_group : public __lane_group<false> {
 public:
  template <typename T>
  __TRIPOD_METHOD T shfl(T value, int rank) const {
    return __read(value, (unsigned)rank % __size);
  }
  template <typename T>
  __TRIPOD_METHOD T shfl_down(T value, unsigned delta) const {
    return __read(value, delta < __size - __rank ? __rank + delta : __rank);
  }
  template <typename T>
  __TRIPOD_METHOD T shfl_up(T value, unsigned delta) const {
    return __read(value, delta <= __rank ? __rank - delta : __rank);
  }

  // The rest is the implementation's.
  __TRIPOD_METHOD explicit coalesced_group(const __lane_group& group) : __lane_group(group) {}

  __TRIPOD_DEVICE coalesced_group __of(unsigned long long lanes) {
    return coalesced_group({{internal::cg_coalesced_group, __popcll(lanes),
                             __popcll(lanes & (__lanemask_eq() - 1)), lanes},
                            0,
                            1});
  }

  template <typename T>
  __TRIPOD_METHOD T __read(T value, unsigned rank) const {
    return __tripod_read_lane(value, __tripod_select_bit(__lanes, rank));
  }
};

// The common base of tiles of every size.
using tiled_group = __lane_group<true>;

// A tile whose type names its parent knows its place without an object.
template <unsigned kSize, typename Parent>
class __tile_of : public tiled_group {
 public:
  __TRIPOD_DEVICE unsigned meta_group_rank() { return Parent::thread_rank() / kSize; }
  __TRIPOD_DEVICE unsigned meta_group_size() { return (Parent::size() + kSize - 1) / kSize; }

  __TRIPOD_METHOD explicit __tile_of(const tiled_group& tile) : tiled_group(tile) {}
};
template <unsigned kSize, typename Parent>
struct __tile_base {
  using __type = __tile_of<kSize, Parent>;
};
template <unsigned kSize>
struct __tile_base<kSize, void> {
  using __type = tiled_group;
};
template <unsigned kSize>
struct __tile_base<kSize, tiled_group> : __tile_base<kSize, void> {};

template <unsigned kSize, typename Parent = void>
class thread_block_tile : public __tile_base<kSize, Parent>::__type {
  using __base = typename __tile_base<kSize, Parent>::__type;
  static_assert(kSize != 0 && kSize <= 64 && (kSize & (kSize - 1)) == 0,
                "a tile's size is a power of two, and at most warpSize");

 public:
  template <typename Other>
  __TRIPOD_METHOD thread_block_tile(const thread_block_tile<kSize, Other>& tile)
      : __base(static_cast<const tiled_group&>(tile)) {}
  __TRIPOD_METHOD explicit thread_block_tile(const tiled_group& tile) : __base(tile) {}

  static __device__ constexpr unsigned num_threads() { return kSize; }
  static __device__ constexpr unsigned size() { return kSize; }
  __TRIPOD_DEVICE unsigned thread_rank() { return __lane_id() % kSize; }
  __TRIPOD_DEVICE void sync() { __syncwarp(); }

  template <typename T>
  __TRIPOD_METHOD T shfl(T value, int rank) const {
    return __shfl_sync(this->__lanes, value, rank, kSize);
  }
  template <typename T>
  __TRIPOD_METHOD T shfl_down(T value, unsigned delta) const {
    return __shfl_down_sync(this->__lanes, value, delta, kSize);
  }
  template <typename T>
  __TRIPOD_METHOD T shfl_up(T value, unsigned delta) const {
    return __shfl_up_sync(this->__lanes, value, delta, kSize);
  }
  template <typename T>
  __TRIPOD_METHOD T shfl_xor(T value, unsigned mask) const {
    return __shfl_xor_sync(this->__lanes, value, mask, kSize);
  }
};

__TRIPOD_DEVICE coalesced_group coalesced_threads() {
  return coalesced_group::__of(__activemask());
}

template <unsigned kSize, typename Parent>
__TRIPOD_DEVICE thread_block_tile<kSize, Parent> tiled_partition(const Parent& parent) {
  static_assert(__is_base_of(thread_block, Parent) || __is_base_of(tiled_group, Parent),
                "tiles of a fixed size are parts of a block or of another tile");
  return thread_block_tile<kSize, Parent>(__cut<true>(parent, kSize));
}
__TRIPOD_DEVICE thread_group tiled_partition(const thread_group& parent, unsigned size) {
  return __cut<false>(parent, size);
}
__TRIPOD_DEVICE tiled_group tiled_partition(const tiled_group& parent, unsigned size) {
  return __cut<true>(parent, size);
}
__TRIPOD_DEVICE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  return coalesced_group(__cut<false>(parent, size));
}

template <bool kAdjacent>
__TRIPOD_DEVICE coalesced_group binary_partition(const __lane_group<kAdjacent>& parent, bool side) {
  const unsigned long long chosen = __ballot_sync(parent.__lanes, side);
  return coalesced_group::__of(side ? chosen : parent.__lanes & ~chosen);
}

}  // namespace cooperative_groups

#endif  // TRIPOD_HIP_DETAIL_WARP_GROUPS_H_
