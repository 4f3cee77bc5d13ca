/* The one way in which the app writes a file. The bytes go to a new file beside it, which takes its
 * place once they are on the disk, so whatever fails, the old content or the new is there whole.
 *
 * A symbolic link is followed, permissions are kept, and a read-only file is refused. All of this
 * blocks. */
#pragma once

#include <gio/gio.h>

/* A file of the app's own. If it is new, only its owner can read it. */
gboolean rk_replace_path(const char *path, GBytes *bytes, GError **error);

/* A file that the player chose, which may be on a server. */
gboolean rk_replace_document(GFile *file, GBytes *bytes, GError **error);

/* Removes what a kill in the middle of a save left in `folder`. */
void rk_replace_sweep(const char *folder);
