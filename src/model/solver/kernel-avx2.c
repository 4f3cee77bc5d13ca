#include "model/solver/kernel.h"

#if RK_HAVE_AVX_KERNELS
#define KERNEL rk_kernel_avx2
#define KERNEL_NAME "avx2"
#define KERNEL_TARGET __attribute__((target("avx2,popcnt")))
#define VECTOR_BYTES 32
#include "model/solver/kernel-body.h"
#endif
