/* Which kernels this processor can run. */
#pragma once

#include "model/solver/kernel.h"

#define RK_MAX_KERNELS 3

/* Lists the kernels that this processor runs, from the portable one to the fastest. */
int rk_kernel_list(const RkKernel *kernels[RK_MAX_KERNELS]);
const RkKernel *rk_kernel_best(void);
