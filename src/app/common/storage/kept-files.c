#include "app/common/storage/kept-files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/common/storage/files.h"
#include "app/common/storage/replace.h"
#include "app/common/storage/store.h"

#define LAST_GOOD_SUFFIX ".previous"

G_LOCK_DEFINE_STATIC(unreadable);

/* The files whose last load failed. Call it with the lock held. */
static GHashTable *unreadable_paths(void) {
  static GHashTable *paths;
  if (paths == NULL)
    paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return paths;
}

static gboolean is_unreadable(const char *path) {
  G_LOCK(unreadable);
  const gboolean listed = g_hash_table_contains(unreadable_paths(), path);
  G_UNLOCK(unreadable);
  return listed && (g_access(path, 0) == 0 || errno != ENOENT);
}

/* The player has been told that it will not be saved over. */
static gboolean is_left_alone(const char *path, const char *last_good) {
  return is_unreadable(path) || is_unreadable(last_good);
}

static gboolean save(const char *path, GBytes *bytes, GError **error) {
  g_autofree char *last_good = g_strconcat(path, LAST_GOOD_SUFFIX, NULL);
  if (is_left_alone(path, last_good))
    return TRUE;
  /* Until the new file is in place, a load finds the last good copy instead. */
  if (g_file_test(path, G_FILE_TEST_EXISTS) && g_rename(path, last_good) != 0)
    return rk_file_fail(error);
  return rk_replace_path(path, bytes, error);
}

static gboolean remove_both(const char *path, GBytes *unused, GError **error) {
  g_autofree char *last_good = g_strconcat(path, LAST_GOOD_SUFFIX, NULL);
  return is_left_alone(path, last_good) ||
         (rk_file_remove(last_good, error) && rk_file_remove(path, error));
}

void rk_kept_save(const char *name, GBytes *bytes) {
  rk_store_queue(name, RK_WRITE_SAVE, save, bytes);
}

void rk_kept_remove(const char *name) {
  rk_store_queue(name, RK_WRITE_REMOVAL, remove_both, NULL);
}

gboolean rk_kept_exists(const char *path) {
  g_autofree char *last_good = g_strconcat(path, LAST_GOOD_SUFFIX, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(last_good, G_FILE_TEST_EXISTS);
}

gboolean rk_kept_read(const char *path, gsize limit, GBytes **bytes, GError **error) {
  g_autoptr(GError) cause = NULL;
  *bytes = rk_file_read_path(path, limit, &cause);
  if (*bytes != NULL || g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(path);
  g_set_error(error, RK_STORE_ERROR, 0,
              /* Translators: the first %s is a file's name, the second the system's own message */
              _("Could not read “%s”, so it is left as it is and nothing is saved in it. %s"), name,
              cause->message);
  return FALSE;
}

gboolean rk_kept_set_aside(const char *path, const char *reason, GError **error) {
  g_autofree char *aside = NULL;
  for (int number = 1; aside == NULL || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
    g_free(aside);
    aside = g_strdup_printf("%s.kept-%d", path, number);
  }
  if (g_rename(path, aside) != 0)
    return errno == ENOENT || rk_file_fail(error);
  g_autofree char *name = g_filename_display_basename(aside);
  g_autofree char *text =
      /* Translators: the first %s is a file's name, the second a whole sentence */
      g_strdup_printf(_("A saved file could not be used, and is kept as “%s”. %s"), name, reason);
  rk_store_tell(text);
  return TRUE;
}

static gboolean keep_aside(const char *path, GBytes *reason, GError **error) {
  return rk_kept_set_aside(path, g_bytes_get_data(reason, NULL), error);
}

/* Sets `error` only if it is not set already. */
static gpointer load_file(const char *name, gsize limit, RkKeptParse parse, gconstpointer data,
                          GError **error) {
  g_autofree char *path = rk_store_path(name);
  g_autoptr(GBytes) bytes = NULL;
  const gboolean readable = rk_kept_read(path, limit, &bytes, *error == NULL ? error : NULL);
  G_LOCK(unreadable);
  if (readable)
    g_hash_table_remove(unreadable_paths(), path);
  else
    g_hash_table_add(unreadable_paths(), g_strdup(path));
  G_UNLOCK(unreadable);
  if (bytes == NULL)
    return NULL;

  char *reason = NULL;
  gpointer result = parse(bytes, data, &reason);
  if (result == NULL) {
    g_autoptr(GBytes) text = g_bytes_new_take(reason, strlen(reason) + 1);
    rk_store_run(name, keep_aside, text);
  }
  return result;
}

gpointer rk_kept_load(const char *name, gsize limit, RkKeptParse parse, gconstpointer data) {
  g_autofree char *last_good = g_strconcat(name, LAST_GOOD_SUFFIX, NULL);
  g_autoptr(GError) error = NULL;
  gpointer result = load_file(name, limit, parse, data, &error);
  if (result == NULL)
    result = load_file(last_good, limit, parse, data, &error);
  if (error != NULL)
    rk_store_tell(error->message);
  return result;
}
