/* File operations that GLib leaves to us. All of them block. */
#pragma once

#include <gio/gio.h>

/* Reads at most `limit` + 1 bytes, so a file that is too large, even an endless one, is known
 * by its length without being read whole. */
GBytes *rk_file_read(GFile *file, gsize limit, GError **error);

GBytes *rk_file_read_path(const char *path, gsize limit, GError **error);

/* It is no error if there is no such file. */
gboolean rk_file_remove(const char *path, GError **error);

/* The paths in `folder` that end on `suffix`, sorted. Never NULL. */
GStrv rk_file_list(const char *folder, const char *suffix);

/* The last part of its name, as valid UTF-8. */
char *rk_file_display_name(GFile *file);

/* Sets `error` from errno, and returns FALSE. */
gboolean rk_file_fail(GError **error);

typedef enum {
  RK_LOCK_HELD_ELSEWHERE = -2,
  RK_LOCK_UNAVAILABLE = -1,
} RkLockFailure;

/* Returns a descriptor that holds the lock until it is closed or the process dies, or an
 * RkLockFailure. */
int rk_file_lock(const char *path);

/* Whether the file that rk_file_lock() opened is still the one at `path`, and has not been deleted
 * or replaced. */
gboolean rk_file_is_still_at(int descriptor, const char *path);
