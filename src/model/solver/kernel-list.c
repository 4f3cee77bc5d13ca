#include "model/solver/kernel-list.h"

int rk_kernel_list(const RkKernel *kernels[RK_MAX_KERNELS]) {
  int count = 0;
  kernels[count++] = &rk_kernel_portable;
#if RK_HAVE_AVX_KERNELS
  if (__builtin_cpu_supports("avx2"))
    kernels[count++] = &rk_kernel_avx2;
  if (__builtin_cpu_supports("avx512f"))
    kernels[count++] = &rk_kernel_avx512;
#endif
  return count;
}

const RkKernel *rk_kernel_best(void) {
  const RkKernel *kernels[RK_MAX_KERNELS];
  return kernels[rk_kernel_list(kernels) - 1];
}
