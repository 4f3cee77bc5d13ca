/* The player's data folder. Writes happen in order on a thread of their own, and a failure never
 * stops play: the player is told, once. */
#pragma once

#include <glib.h>

/* On the main thread, with a translated sentence. */
typedef void (*RkStoreNotice)(const char *text, gpointer data);

void rk_store_open(const char *folder, RkStoreNotice notice, gpointer data);

/* Waits for every write. */
void rk_store_close(void);

/* Returns what a file holds, or NULL and a translated reason. */
typedef gpointer (*RkStoreParse)(GBytes *bytes, char **reason);

/* The saved file, or failing that its last good copy, or NULL. A file that `parse` turns down is
 * kept aside under another name. No more than `limit` + 1 bytes are read. */
gpointer rk_store_load(const char *name, gsize limit, RkStoreParse parse);

/* Replaces a file atomically and durably, keeping what it held as the last good copy. Of several
 * saves of one file that wait in a row, only the newest is written. */
void rk_store_save(const char *name, GBytes *bytes);

/* Removes a file and its last good copy. */
void rk_store_remove(const char *name);

/* Any thread: runs `task` on the writing thread with the file's path, after all earlier writes. */
typedef gboolean (*RkStoreTask)(const char *path, GBytes *bytes, GError **error);
void rk_store_run(const char *name, RkStoreTask task, GBytes *bytes);

/* Any thread: waits for the writes so far, and returns the file's path. */
char *rk_store_settled_path(const char *name);

/* For a task: moves a file that cannot be used to a name of its own, and tells the player. */
gboolean rk_store_keep_aside(const char *path, const char *reason, GError **error);
