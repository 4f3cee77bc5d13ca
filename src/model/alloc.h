/* Memory for the model. As in GLib, running out of it ends the program. */
#pragma once

#include <stddef.h>

#define RK_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed, and never NULL. Release it with free(). */
void *rk_alloc(size_t count, size_t size);
void *rk_resize(void *memory, size_t count, size_t size);
void *rk_duplicate(const void *memory, size_t count, size_t size);
