#define _DEFAULT_SOURCE
#include "app/common/storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#ifdef G_OS_WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#define CHUNK_BYTES 65536

GBytes *rk_file_read(GFile *file, gsize limit, GError **error) {
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  if (stream == NULL)
    return NULL;
  g_autoptr(GByteArray) contents = g_byte_array_new();
  for (gssize count = 1; count > 0 && contents->len <= limit;) {
    const guint before = contents->len;
    const gsize wanted = MIN(CHUNK_BYTES, limit + 1 - before);
    g_byte_array_set_size(contents, before + (guint)wanted);
    count =
        g_input_stream_read(G_INPUT_STREAM(stream), contents->data + before, wanted, NULL, error);
    if (count < 0)
      return NULL;
    g_byte_array_set_size(contents, before + (guint)count);
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *rk_file_read_path(const char *path, gsize limit, GError **error) {
  /* The default GVfs would talk to its daemon first, which slows start-up. */
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  return rk_file_read(file, limit, error);
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GStrv rk_file_list(const char *folder, const char *suffix) {
  GPtrArray *paths = g_ptr_array_new();
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name(entries)) != NULL;)
    if (g_str_has_suffix(name, suffix))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_paths);
  g_ptr_array_add(paths, NULL);
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

gboolean rk_file_remove(const char *path, GError **error) {
  return !g_file_test(path, G_FILE_TEST_EXISTS) || g_remove(path) == 0 || rk_file_fail(error);
}

char *rk_file_display_name(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_filename_display_name(name != NULL ? name : "");
}

gboolean rk_file_fail(GError **error) {
  const int cause = errno;
  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
  return FALSE;
}

int rk_file_lock(const char *path) {
#ifdef G_OS_WIN32
  g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
  const int descriptor = _wsopen(wide, _O_RDONLY | _O_CREAT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  if (descriptor >= 0)
    return descriptor;
  return g_file_test(path, G_FILE_TEST_EXISTS) ? RK_LOCK_HELD_ELSEWHERE : RK_LOCK_UNAVAILABLE;
#else
  /* NFS locks only a file that is open for writing. Elsewhere, reading will do. */
  int descriptor = g_open(path, O_RDWR | O_CREAT, 0600);
  if (descriptor < 0)
    descriptor = g_open(path, O_RDONLY, 0);
  if (descriptor < 0)
    return RK_LOCK_UNAVAILABLE;
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return descriptor;
  g_close(descriptor, NULL);
  return RK_LOCK_HELD_ELSEWHERE;
#endif
}

gboolean rk_file_is_still_at(int descriptor, const char *path) {
#ifdef G_OS_WIN32
  return TRUE; /* nothing can delete or move it while it is locked */
#else
  struct stat held;
  struct stat found;
  return fstat(descriptor, &held) == 0 && stat(path, &found) == 0 && held.st_dev == found.st_dev &&
         held.st_ino == found.st_ino;
#endif
}
