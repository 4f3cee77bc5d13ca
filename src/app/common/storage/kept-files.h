/* Files in the data folder that outlast a bad save: each has its last good copy beside it, and one
 * that cannot be used is never saved over. */
#pragma once

#include <glib.h>

/* Returns what a file holds, or NULL and a translated reason. */
typedef gpointer (*RkKeptParse)(GBytes *bytes, gconstpointer data, char **reason);

/* The saved file, or failing that its last good copy, or NULL. A file that `parse` turns down is
 * kept aside under another name, and one that cannot be read is not saved over. No more than
 * `limit` + 1 bytes are read. */
gpointer rk_kept_load(const char *name, gsize limit, RkKeptParse parse, gconstpointer data);

/* Replaces a file, keeping what it held as the last good copy. Of several saves of one file that
 * wait in a row, only the newest is written. */
void rk_kept_save(const char *name, GBytes *bytes);

/* Removes a file and its last good copy, once every earlier save has succeeded: one of them may
 * hold its game. */
void rk_kept_remove(const char *name);

/* The rest blocks, and is for the tasks and visits of store.h. */

/* Whether there is the file, or its last good copy. */
gboolean rk_kept_exists(const char *path);

/* Sets `bytes` to NULL if there is no such file. An error is a sentence for the player. */
gboolean rk_kept_read(const char *path, gsize limit, GBytes **bytes, GError **error);

/* Moves a file that cannot be used to a name of its own, and tells the player. */
gboolean rk_kept_set_aside(const char *path, const char *reason, GError **error);
