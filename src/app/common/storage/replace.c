/* Neither of GLib's routines will do. g_file_replace_contents() puts a fragment in the file's place
 * when a write fails, and g_file_set_contents_full() replaces links and read-only files, and does
 * not flush on Windows. */
#define _DEFAULT_SOURCE
#include "app/common/storage/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "app/common/storage/files.h"

#ifndef O_BINARY
#define O_BINARY 0
#endif

#define UNFINISHED_SUFFIX ".unfinished-save"
#define MOST_LINKS 40
#define LARGEST_WRITE (1U << 30)
#define PERMISSIONS 0777
#define WRITE_PERMISSIONS 0222
#define PRIVATE_FILE 0600
#define USUAL_FILE 0666 /* less the umask */

/* Not made from the file's own name, which may already be as long as a name can be. */
static char *new_unfinished_name(void) {
  return g_strdup_printf("reckoner-%08x%08x" UNFINISHED_SUFFIX, g_random_int(), g_random_int());
}

static gboolean check_replaceable(const char *path, gboolean is_regular, gboolean is_writable,
                                  GError **error) {
  if (is_regular && is_writable)
    return TRUE;
  g_autofree char *name = g_filename_display_basename(path);
  if (is_regular)
    /* Translators: %s is a file's name */
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _("“%s” is read-only."), name);
  else
    /* Translators: %s is the name of a folder, a device or the like */
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("“%s” is not an ordinary file."),
                name);
  return FALSE;
}

/* The end of a chain of links, where there need not be a file yet. */
static char *follow_links(const char *path) {
  char *end = g_strdup(path);
  for (int i = 0; i < MOST_LINKS && g_file_test(end, G_FILE_TEST_IS_SYMLINK); i++) {
    g_autofree char *target = g_file_read_link(end, NULL);
    g_autofree char *folder = g_path_get_dirname(end);
    if (target == NULL)
      break;
    g_free(end);
    end = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return end;
}

/* As far as it goes: only root can give a file away, and some disks know no owners at all. */
static void copy_ownership(int descriptor, const GStatBuf *old) {
#ifdef G_OS_UNIX
  G_GNUC_UNUSED const gboolean kept = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                                      fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
  fchmod(descriptor, old->st_mode & PERMISSIONS);
#endif
}

static gboolean write_all(int descriptor, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  for (gsize done = 0; done < size;) {
    const gssize count = write(descriptor, data + done, (unsigned)MIN(size - done, LARGEST_WRITE));
    if (count < 0 && errno != EINTR)
      return rk_file_fail(error);
    done += (gsize)MAX(count, 0);
  }
  return TRUE;
}

/* A file system that has no way to flush is no reason not to save. */
static gboolean flush(int descriptor, GError **error) {
  int result = 0;
  do
    result = g_fsync(descriptor);
  while (result != 0 && errno == EINTR);
  return result == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS ||
         rk_file_fail(error);
}

/* Makes a rename outlast a power cut. Windows cannot open a folder, and other systems have many
 * ways to decline, so only a fault of the disk counts. */
static gboolean flush_folder(const char *folder, GError **error) {
  const int descriptor = g_open(folder, O_RDONLY, 0);
  if (descriptor < 0)
    return TRUE;
  const gboolean flushed = g_fsync(descriptor) == 0 || errno != EIO || rk_file_fail(error);
  g_close(descriptor, NULL);
  return flushed;
}

static gboolean replace_local(const char *link, GBytes *bytes, int mode_if_new, GError **error) {
  g_autofree char *path = follow_links(link);
  GStatBuf old;
  const gboolean exists = g_stat(path, &old) == 0;
  if (!exists && errno != ENOENT)
    return rk_file_fail(error);
  /* A rename asks nothing of the file that it replaces, and access() lets root write to any. */
  if (exists && !check_replaceable(
                    path, S_ISREG(old.st_mode),
                    (old.st_mode & WRITE_PERMISSIONS) != 0 && g_access(path, W_OK) == 0, error))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = new_unfinished_name();
  g_autofree char *unfinished = g_build_filename(folder, name, NULL);
  const int descriptor = g_open(unfinished, O_WRONLY | O_CREAT | O_EXCL | O_BINARY,
                                exists ? PRIVATE_FILE : mode_if_new);
  if (descriptor < 0)
    return rk_file_fail(error);
  if (exists)
    copy_ownership(descriptor, &old);
  const gboolean written = write_all(descriptor, bytes, error) && flush(descriptor, error);
  /* A network disk may not report a failure before the file is closed. */
  const gboolean closed = g_close(descriptor, written ? error : NULL);
  if (written && closed && (g_rename(unfinished, path) == 0 || rk_file_fail(error)))
    return flush_folder(folder, error);
  g_remove(unfinished);
  return FALSE;
}

static GFile *follow_remote_links(GFile *file) {
  GFile *end = g_object_ref(file);
  for (int i = 0; i < MOST_LINKS; i++) {
    g_autoptr(GFileInfo) info = g_file_query_info(end, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET,
                                                  G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
    g_autoptr(GFile) folder = g_file_get_parent(end);
    if (info == NULL || folder == NULL ||
        !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET))
      break;
    g_object_unref(end);
    end = g_file_resolve_relative_path(folder, g_file_info_get_symlink_target(info));
  }
  return end;
}

/* Of a server that does not say, the save itself will find out. */
static gboolean check_remote(GFile *file, GError **error) {
  g_autoptr(GFileInfo) info = g_file_query_info(file, "standard::type,access::can-write",
                                                G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autofree char *name = g_file_get_basename(file);
  return info == NULL ||
         check_replaceable(
             name, g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR,
             !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
                 g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE),
             error);
}

/* The same steps for a file that only GIO can reach. Flushing is up to the server. */
static gboolean replace_remote(GFile *link, GBytes *bytes, GError **error) {
  g_autoptr(GFile) file = follow_remote_links(link);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  if (folder == NULL) {
    errno = EISDIR;
    return rk_file_fail(error);
  }
  if (!check_remote(file, error))
    return FALSE;

  g_autofree char *name = new_unfinished_name();
  g_autoptr(GFile) unfinished = g_file_get_child(folder, name);
  g_autoptr(GOutputStream) stream =
      G_OUTPUT_STREAM(g_file_create(unfinished, G_FILE_CREATE_NONE, NULL, error));
  if (stream == NULL)
    return FALSE;
  g_file_copy_attributes(file, unfinished, G_FILE_COPY_NONE, NULL, NULL);
  const gboolean written = g_bytes_get_size(bytes) == 0 ||
                           g_output_stream_write_all(stream, g_bytes_get_data(bytes, NULL),
                                                     g_bytes_get_size(bytes), NULL, NULL, error);
  const gboolean closed = g_output_stream_close(stream, NULL, written ? error : NULL);
  if (written && closed &&
      g_file_move(unfinished, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
    return TRUE;
  /* Some servers delete the old file before they move the new, which may now be the only one. */
  if (!written || !closed || g_file_query_exists(file, NULL))
    g_file_delete(unfinished, NULL, NULL);
  return FALSE;
}

gboolean rk_replace_path(const char *path, GBytes *bytes, GError **error) {
  return replace_local(path, bytes, PRIVATE_FILE, error);
}

gboolean rk_replace_document(GFile *file, GBytes *bytes, GError **error) {
  const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;
  return path != NULL ? replace_local(path, bytes, USUAL_FILE, error)
                      : replace_remote(file, bytes, error);
}

void rk_replace_sweep(const char *folder) {
  g_auto(GStrv) paths = rk_file_list(folder, UNFINISHED_SUFFIX);
  for (char **path = paths; *path != NULL; path++)
    g_remove(*path);
}
