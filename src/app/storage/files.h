/* File operations that GLib leaves to us. All of them block. */
#pragma once

#include <gio/gio.h>

/* Reads at most `limit` + 1 bytes, so that an endless file is found too large as soon as any. */
GBytes *rk_file_read(GFile *file, gsize limit, GError **error);

GBytes *rk_file_read_path(const char *path, gsize limit, GError **error);

/* Both return once the bytes are on the disk. The first is atomic. */
gboolean rk_file_replace(const char *path, GBytes *bytes, GError **error);
gboolean rk_file_append(const char *path, GBytes *bytes, GError **error);

/* Removes what a kill in the middle of rk_file_replace() left in `folder`. */
void rk_file_remove_unfinished(const char *folder);

/* Sets `error` from errno, and returns FALSE. */
gboolean rk_file_fail(GError **error);

typedef enum {
  RK_LOCK_HELD_ELSEWHERE = -2,
  RK_LOCK_UNAVAILABLE = -1,
} RkLockFailure;

/* Returns a descriptor that holds the lock until it is closed or the process dies, or an
 * RkLockFailure. */
int rk_file_lock(const char *path);
