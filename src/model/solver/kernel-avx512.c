#include "model/solver/kernel.h"

#if RK_HAVE_AVX_KERNELS
#define KERNEL rk_kernel_avx512
#define KERNEL_NAME "avx512"
#define KERNEL_TARGET __attribute__((target("avx512f,popcnt")))
#define VECTOR_BYTES 64
#include "model/solver/kernel-body.h"
#endif
