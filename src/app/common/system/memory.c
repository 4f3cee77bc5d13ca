#include "app/common/system/memory.h"

#include <glib.h>
#include <stdlib.h>

#ifdef __GLIBC__

#include <malloc.h>

#define SETTLING_MILLISECONDS 400

/* The limits that the library reaches by itself once it has seen large blocks. Under them, the
 * buffer that cairo takes for each frame is reused, and not mapped anew. */
#define LARGEST_IN_HEAP (32 << 20)
#define MOST_KEPT_FREE (64 << 20)

/* Freeing a block of this size has the library look whether its heap can shrink. */
#define NUDGE_BYTES (64 << 10)

static guint timer;

/* Each thread has a heap of its own, and malloc_trim() shrinks only the main one. */
void rk_memory_release_thread(void) {
  mallopt(M_MMAP_THRESHOLD, LARGEST_IN_HEAP);
  void *volatile nudge = malloc(NUDGE_BYTES);
  mallopt(M_TRIM_THRESHOLD, 0);
  free(nudge);
  mallopt(M_TRIM_THRESHOLD, MOST_KEPT_FREE);
}

static void release(gpointer data) {
  timer = 0;
  malloc_trim(0);
}

void rk_memory_release_soon(void) {
  g_clear_handle_id(&timer, g_source_remove);
  timer = g_timeout_add_once(SETTLING_MILLISECONDS, release, NULL);
}

#else

void rk_memory_release_thread(void) {
}

void rk_memory_release_soon(void) {
}

#endif
