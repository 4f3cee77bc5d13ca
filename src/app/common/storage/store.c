#include "app/common/storage/store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/common/storage/files.h"
#include "app/common/storage/replace.h"

typedef struct {
  char *path;
  RkWriteKind kind;
  RkStoreTask task;
  GBytes *bytes;
} Write;

static struct {
  RkStoreNotice notice;
  gpointer notice_data;

  GMutex disk;  /* held while working in the folder, and guards what follows */
  char *folder; /* changes only with both mutexes held */
  int lock;
  gboolean swept;
  GQueue due;      /* writes that are being tried, or have failed */
  GPtrArray *told; /* the notices for the last try's failures */

  GMutex mutex; /* guards what follows; taken after `disk` */
  GCond settled;
  GQueue arriving; /* writes that have had no try; the head stays until it has */
  GThreadPool *writer;
} store;

static gboolean deliver_notice(gpointer text) {
  if (store.notice != NULL)
    store.notice(text, store.notice_data);
  return G_SOURCE_REMOVE;
}

void rk_store_tell(const char *text) {
  g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, deliver_notice, g_strdup(text), g_free);
}

static char *describe_failure(const GError *error) {
  if (error->domain == RK_STORE_ERROR)
    return g_strdup(error->message);
  if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    return g_strdup(_("The disk is full, so games are not being saved. You can play on."));
  if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ROFS) ||
      g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ACCES))
    return g_strdup(
        _("The data folder is read-only, so games are not being saved. You can play on."));
  /* Translators: %s is the system's own message */
  return g_strdup_printf(_("Games are not being saved (%s). You can play on."), error->message);
}

/* Once for as long as the same failure lasts. */
static void tell_failure(const GError *error, GPtrArray *told_before) {
  char *text = describe_failure(error);
  if (!g_ptr_array_find_with_equal_func(told_before, text, g_str_equal, NULL) &&
      !g_ptr_array_find_with_equal_func(store.told, text, g_str_equal, NULL))
    rk_store_tell(text);
  g_ptr_array_add(store.told, text);
}

static const char *running_elsewhere(void) {
  return _("Reckoner is already running elsewhere, so the games in this window are not being "
           "saved.");
}

/* Before every write, since the folder may have been deleted, lock and all. An instance that finds
 * the lock taken never writes again: the other's games are newer than those it loaded. */
static gboolean claim_folder(GError **error) {
  if (store.lock == RK_LOCK_HELD_ELSEWHERE)
    return TRUE;
  if (g_mkdir_with_parents(store.folder, 0700) != 0)
    return rk_file_fail(error);
  g_autofree char *path = g_build_filename(store.folder, "lock", NULL);
  if (store.lock >= 0 && rk_file_is_still_at(store.lock, path))
    return TRUE;
  if (store.lock >= 0)
    g_close(store.lock, NULL);
  store.lock = rk_file_lock(path);
  if (store.lock == RK_LOCK_HELD_ELSEWHERE)
    rk_store_tell(running_elsewhere());
  return TRUE;
}

static void free_write(gpointer data) {
  Write *write = data;
  g_free(write->path);
  g_clear_pointer(&write->bytes, g_bytes_unref);
  g_free(write);
}

static gboolean outdates(const Write *newer, const Write *older) {
  return newer->kind == RK_WRITE_SAVE && older->kind != RK_WRITE_OTHER &&
         g_str_equal(newer->path, older->path);
}

/* Whatever is still ahead of it has failed. */
static gboolean is_held_up(const GList *link) {
  const Write *write = link->data;
  for (link = link->prev; link != NULL; link = link->prev) {
    const Write *failed = link->data;
    if (g_str_equal(failed->path, write->path) ||
        (write->kind == RK_WRITE_REMOVAL && failed->kind == RK_WRITE_SAVE))
      return TRUE;
  }
  return FALSE;
}

static void try_due_writes(void) {
  g_autoptr(GPtrArray) told_before = g_steal_pointer(&store.told);
  store.told = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  if (g_queue_is_empty(&store.due))
    return;
  if (!claim_folder(&error)) {
    tell_failure(error, told_before);
    return;
  }
  if (store.lock == RK_LOCK_HELD_ELSEWHERE) {
    g_queue_clear_full(&store.due, free_write);
    return;
  }
  if (!store.swept)
    rk_replace_sweep(store.folder);
  store.swept = TRUE;

  for (GList *link = store.due.head, *next = NULL; link != NULL; link = next) {
    next = link->next;
    Write *write = link->data;
    if (is_held_up(link))
      continue;
    if (write->task(write->path, write->bytes, &error)) {
      free_write(write);
      g_queue_delete_link(&store.due, link);
    } else {
      tell_failure(error, told_before);
      g_clear_error(&error);
    }
  }
}

/* A save takes the place of the one that it outdates, so that a removal goes on waiting for it. */
static void make_due(Write *write) {
  GList *last = store.due.tail;
  while (last != NULL && !g_str_equal(((Write *)last->data)->path, write->path))
    last = last->prev;
  if (last != NULL && outdates(write, last->data)) {
    free_write(last->data);
    last->data = write;
  } else {
    g_queue_push_tail(&store.due, write);
  }
}

static void write_next(gpointer unused, gpointer also_unused) {
  g_mutex_lock(&store.mutex);
  Write *write = g_queue_peek_head(&store.arriving);
  g_mutex_unlock(&store.mutex);

  g_mutex_lock(&store.disk);
  make_due(write);
  try_due_writes();
  g_mutex_unlock(&store.disk);

  g_mutex_lock(&store.mutex);
  g_queue_pop_head(&store.arriving);
  g_cond_broadcast(&store.settled);
  g_mutex_unlock(&store.mutex);
}

void rk_store_open(const char *folder, RkStoreNotice notice, gpointer data) {
  g_return_if_fail(folder != NULL && store.writer == NULL);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) disk = g_mutex_locker_new(&store.disk);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.mutex);
  store.notice = notice;
  store.notice_data = data;
  store.folder = g_strdup(folder);
  store.lock = RK_LOCK_UNAVAILABLE;
  store.swept = FALSE;
  store.told = g_ptr_array_new_with_free_func(g_free);
  store.writer = g_thread_pool_new(write_next, NULL, 1, FALSE, NULL);
  claim_folder(NULL);
}

gboolean rk_store_close(void) {
  g_mutex_lock(&store.mutex);
  GThreadPool *writer = g_steal_pointer(&store.writer);
  g_mutex_unlock(&store.mutex);
  g_thread_pool_free(writer, FALSE, TRUE);

  G_GNUC_UNUSED g_autoptr(GMutexLocker) disk = g_mutex_locker_new(&store.disk);
  try_due_writes();
  const gboolean all_written = g_queue_is_empty(&store.due);
  g_queue_clear_full(&store.due, free_write);
  g_clear_pointer(&store.told, g_ptr_array_unref);
  if (store.lock >= 0)
    g_close(store.lock, NULL);
  store.notice = NULL;

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.mutex);
  g_clear_pointer(&store.folder, g_free);
  return all_written;
}

char *rk_store_path(const char *name) {
  return g_build_filename(store.folder, name, NULL);
}

void rk_store_queue(const char *name, RkWriteKind kind, RkStoreTask task, GBytes *bytes) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.mutex);
  if (store.writer == NULL)
    return;
  Write *write = g_new(Write, 1);
  *write = (Write){rk_store_path(name), kind, task, bytes != NULL ? g_bytes_ref(bytes) : NULL};

  /* Only the last write gives way to a newer save, so that no write overtakes another. */
  const gboolean takes_over =
      store.arriving.length > 1 && outdates(write, g_queue_peek_tail(&store.arriving));
  if (takes_over)
    free_write(g_queue_pop_tail(&store.arriving));
  g_queue_push_tail(&store.arriving, write);
  if (!takes_over)
    g_thread_pool_push(store.writer, &store, NULL);
}

void rk_store_run(const char *name, RkStoreTask task, GBytes *bytes) {
  rk_store_queue(name, RK_WRITE_OTHER, task, bytes);
}

gboolean rk_store_visit(RkStoreAccess access, RkStoreVisit visit, gpointer data, GError **error) {
  g_mutex_lock(&store.mutex);
  while (store.arriving.length > 0)
    g_cond_wait(&store.settled, &store.mutex);
  g_mutex_unlock(&store.mutex);

  G_GNUC_UNUSED g_autoptr(GMutexLocker) disk = g_mutex_locker_new(&store.disk);
  if (store.folder == NULL) {
    errno = ECANCELED;
    return rk_file_fail(error);
  }
  try_due_writes();
  if (access == RK_STORE_WRITE && !claim_folder(error))
    return FALSE;
  if (access == RK_STORE_WRITE && store.lock == RK_LOCK_HELD_ELSEWHERE) {
    g_set_error_literal(error, RK_STORE_ERROR, 0, running_elsewhere());
    return FALSE;
  }
  return visit(store.folder, data, error);
}
