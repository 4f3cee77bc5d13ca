#include "model/alloc.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory) {
  if (memory == NULL)
    abort();
  return memory;
}

void *rk_alloc(size_t count, size_t size) {
  return or_abort(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *rk_resize(void *memory, size_t count, size_t size) {
  if (size > 0 && count > SIZE_MAX / size)
    abort();
  const size_t bytes = count * size;
  return or_abort(realloc(memory, bytes > 0 ? bytes : 1));
}

void *rk_duplicate(const void *memory, size_t count, size_t size) {
  void *copy = rk_alloc(count, size);
  if (count > 0)
    memcpy(copy, memory, count * size);
  return copy;
}
