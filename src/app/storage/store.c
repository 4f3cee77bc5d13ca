#include "app/storage/store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/storage/files.h"
#include "app/storage/replace.h"

#define LAST_GOOD_SUFFIX ".previous"

typedef struct {
  char *path;
  RkStoreTask task;
  GBytes *bytes;
} Write;

static struct {
  char *folder;
  RkStoreNotice notice;
  gpointer notice_data;
  int lock;
  gboolean failure_told; /* this and the next belong to the writing thread */
  gboolean swept;

  GMutex mutex; /* guards what follows */
  GCond settled;
  GQueue writes; /* the head stays until it is done */
  GThreadPool *writer;
  GPtrArray *untouchable; /* paths of bad files that could not be moved aside */
} store;

static gboolean deliver_notice(gpointer text) {
  if (store.notice != NULL)
    store.notice(text, store.notice_data);
  return G_SOURCE_REMOVE;
}

static void notify_player(char *text) {
  g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, deliver_notice, text, g_free);
}

static void tell_failure(const GError *error) {
  if (store.failure_told)
    return;
  store.failure_told = TRUE;
  if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    notify_player(g_strdup(_("The disk is full, so games are not being saved. You can play on.")));
  else if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ROFS) ||
           g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ACCES))
    notify_player(g_strdup(
        _("The data folder is read-only, so games are not being saved. You can play on.")));
  else
    /* Translators: %s is the system's own message */
    notify_player(
        g_strdup_printf(_("Games are not being saved (%s). You can play on."), error->message));
}

static void free_write(Write *write) {
  g_free(write->path);
  g_clear_pointer(&write->bytes, g_bytes_unref);
  g_free(write);
}

static void write_next(gpointer unused, gpointer also_unused) {
  g_mutex_lock(&store.mutex);
  Write *write = g_queue_peek_head(&store.writes);
  const gboolean allowed =
      !g_ptr_array_find_with_equal_func(store.untouchable, write->path, g_str_equal, NULL);
  g_mutex_unlock(&store.mutex);

  /* With the first write, so that start-up is spared it. */
  if (!store.swept)
    rk_replace_sweep(store.folder);
  store.swept = TRUE;

  g_autoptr(GError) error = NULL;
  if (g_mkdir_with_parents(store.folder, 0700) != 0)
    rk_file_fail(&error);
  else if (allowed)
    write->task(write->path, write->bytes, &error);
  if (error != NULL)
    tell_failure(error);

  g_mutex_lock(&store.mutex);
  free_write(g_queue_pop_head(&store.writes));
  g_cond_broadcast(&store.settled);
  g_mutex_unlock(&store.mutex);
}

void rk_store_open(const char *folder, RkStoreNotice notice, gpointer data) {
  store.folder = g_strdup(folder);
  store.notice = notice;
  store.notice_data = data;
  store.failure_told = FALSE;
  store.swept = FALSE;
  store.writer = g_thread_pool_new(write_next, NULL, 1, FALSE, NULL);
  store.untouchable = g_ptr_array_new_with_free_func(g_free);

  g_autofree char *lock = g_build_filename(folder, "lock", NULL);
  g_mkdir_with_parents(folder, 0700);
  store.lock = rk_file_lock(lock);
  if (store.lock == RK_LOCK_HELD_ELSEWHERE)
    notify_player(
        g_strdup(_("Reckoner is already running elsewhere, so the games in this window are not "
                   "being saved.")));
}

void rk_store_close(void) {
  g_mutex_lock(&store.mutex);
  GThreadPool *writer = g_steal_pointer(&store.writer);
  g_mutex_unlock(&store.mutex);
  g_thread_pool_free(writer, FALSE, TRUE);
  if (store.lock >= 0)
    g_close(store.lock, NULL);
  store.notice = NULL;
  g_mutex_lock(&store.mutex);
  g_clear_pointer(&store.untouchable, g_ptr_array_unref);
  g_clear_pointer(&store.folder, g_free);
  g_mutex_unlock(&store.mutex);
}

static gboolean save(const char *path, GBytes *bytes, GError **error) {
  /* Until the new file is in place, a load finds the last good copy instead. */
  g_autofree char *last_good = g_strconcat(path, LAST_GOOD_SUFFIX, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS) && g_rename(path, last_good) != 0)
    return rk_file_fail(error);
  return rk_replace_path(path, bytes, error);
}

void rk_store_run(const char *name, RkStoreTask task, GBytes *bytes) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.mutex);
  if (store.writer == NULL || store.lock == RK_LOCK_HELD_ELSEWHERE)
    return;
  Write *write = g_new(Write, 1);
  *write = (Write){g_build_filename(store.folder, name, NULL), task,
                   bytes != NULL ? g_bytes_ref(bytes) : NULL};

  /* Only the last write gives way to a newer save, so that no write overtakes another. */
  const Write *waiting = store.writes.length > 1 ? g_queue_peek_tail(&store.writes) : NULL;
  const gboolean outdates = task == save && waiting != NULL && waiting->task == save &&
                            g_str_equal(waiting->path, write->path);
  if (outdates)
    free_write(g_queue_pop_tail(&store.writes));
  g_queue_push_tail(&store.writes, write);
  if (!outdates)
    g_thread_pool_push(store.writer, &store, NULL);
}

void rk_store_save(const char *name, GBytes *bytes) {
  rk_store_run(name, save, bytes);
}

static gboolean remove_both(const char *path, GBytes *unused, GError **error) {
  g_autofree char *last_good = g_strconcat(path, LAST_GOOD_SUFFIX, NULL);
  g_remove(last_good);
  g_remove(path);
  return TRUE;
}

void rk_store_remove(const char *name) {
  rk_store_run(name, remove_both, NULL);
}

char *rk_store_settled_path(const char *name) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.mutex);
  while (store.writes.length > 0)
    g_cond_wait(&store.settled, &store.mutex);
  return g_build_filename(store.folder != NULL ? store.folder : "", name, NULL);
}

gboolean rk_store_keep_aside(const char *path, const char *reason, GError **error) {
  g_autofree char *aside = NULL;
  for (int number = 1; aside == NULL || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
    g_free(aside);
    aside = g_strdup_printf("%s.kept-%d", path, number);
  }
  const gboolean moved = g_rename(path, aside) == 0 || rk_file_fail(error);
  if (!moved) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store.mutex);
    g_ptr_array_add(store.untouchable, g_strdup(path));
  }
  g_autofree char *name = g_filename_display_basename(moved ? aside : path);
  /* Translators: the first %s is a file's name, the second a whole sentence */
  notify_player(
      g_strdup_printf(_("A saved file could not be used, and is kept as “%s”. %s"), name, reason));
  return moved;
}

static gpointer load_file(const char *path, gsize limit, RkStoreParse parse) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = rk_file_read_path(path, limit, &error);
  g_autofree char *reason = NULL;
  gpointer result = bytes != NULL ? parse(bytes, &reason) : NULL;
  if (result == NULL && store.lock != RK_LOCK_HELD_ELSEWHERE)
    rk_store_keep_aside(path, error != NULL ? error->message : reason, NULL);
  return result;
}

gpointer rk_store_load(const char *name, gsize limit, RkStoreParse parse) {
  g_autofree char *path = g_build_filename(store.folder, name, NULL);
  g_autofree char *last_good = g_strconcat(path, LAST_GOOD_SUFFIX, NULL);
  gpointer result = load_file(path, limit, parse);
  return result != NULL ? result : load_file(last_good, limit, parse);
}
