/* The player's data folder. Writes happen in order on a thread of their own, and a failure never
 * stops play: the player is told, and the write is tried again with each later one and at the end.
 */
#pragma once

#include <glib.h>

/* On the main thread, with a translated sentence. */
typedef void (*RkStoreNotice)(const char *text, gpointer data);

void rk_store_open(const char *folder, RkStoreNotice notice, gpointer data);

/* Waits for every write. FALSE if one has failed for the last time. */
gboolean rk_store_close(void);

/* Returns what a file holds, or NULL and a translated reason. */
typedef gpointer (*RkStoreParse)(GBytes *bytes, gconstpointer data, char **reason);

/* The saved file, or failing that its last good copy, or NULL. A file that `parse` turns down is
 * kept aside under another name, and one that cannot be read is not saved over. No more than
 * `limit` + 1 bytes are read. */
gpointer rk_store_load(const char *name, gsize limit, RkStoreParse parse, gconstpointer data);

/* Replaces a file, keeping what it held as the last good copy. Of several saves of one file that
 * wait in a row, only the newest is written. */
void rk_store_save(const char *name, GBytes *bytes);

/* Removes a file and its last good copy, once every earlier save has succeeded: one of them may
 * hold its game. */
void rk_store_remove(const char *name);

/* Any thread: runs `task` on the writing thread with the file's path, after all earlier writes. A
 * task that fails is run again, and later ones for its file wait for it. */
typedef gboolean (*RkStoreTask)(const char *path, GBytes *bytes, GError **error);
void rk_store_run(const char *name, RkStoreTask task, GBytes *bytes);

typedef enum {
  RK_STORE_READ,
  RK_STORE_WRITE, /* refused while another instance has the folder */
} RkStoreAccess;

/* Blocks, so it is for a worker thread: once every write so far has had its try, calls `visit`
 * with the folder to itself. A failure is the caller's to tell of, and is not tried again. */
typedef gboolean (*RkStoreVisit)(const char *folder, gpointer data, GError **error);
gboolean rk_store_visit(RkStoreAccess access, RkStoreVisit visit, gpointer data, GError **error);

/* The rest is for tasks and visits. */

/* Sets `bytes` to NULL if there is no such file. An error is a sentence for the player. */
gboolean rk_store_read(const char *path, gsize limit, GBytes **bytes, GError **error);

/* Moves a file that cannot be used to a name of its own, and tells the player. */
gboolean rk_store_keep_aside(const char *path, const char *reason, GError **error);
