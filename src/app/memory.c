#include "app/memory.h"

#include <glib.h>
#include <stdlib.h>

#ifdef __GLIBC__

#include <malloc.h>

#define SETTLING_MILLISECONDS 400

static guint timer;

void rk_memory_init(void) {
  /* Each thread would get a heap of its own, whose free end malloc_trim() leaves alone. */
  mallopt(M_ARENA_MAX, 1);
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

void rk_memory_init(void) {
}

void rk_memory_release_soon(void) {
}

#endif
