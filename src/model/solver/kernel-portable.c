#include "model/solver/kernel.h"

/* The compiler turns 16 bytes into SSE2, NEON or plain words, as the target allows. */
#define KERNEL rk_kernel_portable
#define KERNEL_NAME "portable"
#define KERNEL_TARGET
#define VECTOR_BYTES 16
#include "model/solver/kernel-body.h"
