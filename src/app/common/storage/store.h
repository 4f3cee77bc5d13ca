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

typedef enum {
  RK_WRITE_OTHER,
  RK_WRITE_SAVE,    /* takes the place of a save or removal of its file that still waits */
  RK_WRITE_REMOVAL, /* waits until every earlier save, of any file, has succeeded */
} RkWriteKind;

/* rk_store_run() for a task that saves or removes its file whole. */
void rk_store_queue(const char *name, RkWriteKind kind, RkStoreTask task, GBytes *bytes);

/* The path of a file in the folder, which has to be open. */
char *rk_store_path(const char *name);

/* Any thread: passes a translated sentence to the player. */
void rk_store_tell(const char *text);

/* The domain of errors whose message is a whole sentence for the player. */
#define RK_STORE_ERROR g_quark_from_static_string("rk-store-error")
