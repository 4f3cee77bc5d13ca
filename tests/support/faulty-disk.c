#define _DEFAULT_SOURCE
#include "support/faulty-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <sys/stat.h>

/* Each name is also in the list in meson.build. */
#define WRAP(type, name, ...)                                                                      \
  type __real_##name(__VA_ARGS__);                                                                 \
  type __wrap_##name(__VA_ARGS__);                                                                 \
  type __wrap_##name(__VA_ARGS__)

typedef struct {
  RkDiskStep step;
  int cause; /* 0 while the disk is sound */
  int spared;
  const char *name;
  gboolean met;
} Fault;

static GMutex mutex;
static Fault fault;
static gint is_remote;

static gboolean exchange(Fault next) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
  const gboolean met = fault.met;
  fault = next;
  return met;
}

void rk_disk_fail(RkDiskStep step, int cause, int spared) {
  exchange((Fault){step, cause, spared});
}

void rk_disk_fail_for(RkDiskStep step, int cause, const char *name) {
  exchange((Fault){step, cause, .name = name});
}

gboolean rk_disk_mend(void) {
  return exchange((Fault){0});
}

void rk_disk_set_remote(gboolean remote) {
  g_atomic_int_set(&is_remote, remote);
}

/* Sets errno if so. */
static gboolean fails(RkDiskStep step, const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  g_mutex_lock(&mutex);
  const gboolean failing = fault.cause != 0 && fault.step == step &&
                           (fault.name == NULL || g_str_equal(fault.name, name)) &&
                           fault.spared-- <= 0;
  const int cause = fault.cause;
  fault.met |= failing;
  g_mutex_unlock(&mutex);
  if (failing)
    errno = cause;
  return failing;
}

static gboolean fails_in_gio(RkDiskStep step, const char *path, GError **error) {
  if (!fails(step, path))
    return FALSE;
  const int cause = errno;
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(cause), g_strerror(cause));
  return TRUE;
}

static struct stat status_of(int descriptor) {
  struct stat status = {0};
  fstat(descriptor, &status);
  return status;
}

WRAP(int, open64, const char *path, int flags, int mode) {
  return (flags & O_CREAT) != 0 && fails(RK_DISK_CREATE, path) ? -1
                                                               : __real_open64(path, flags, mode);
}

WRAP(ssize_t, write, int descriptor, const void *data, size_t size) {
  if (status_of(descriptor).st_size == 0)
    return __real_write(descriptor, data, MIN(size, 1));
  return fails(RK_DISK_WRITE, "") ? -1 : __real_write(descriptor, data, size);
}

/* No test cuts the power, so none need wait for the real one. */
WRAP(int, fsync, int descriptor) {
  const gboolean is_folder = S_ISDIR(status_of(descriptor).st_mode);
  return fails(is_folder ? RK_DISK_FLUSH_FOLDER : RK_DISK_FLUSH, "") ? -1 : 0;
}

WRAP(gboolean, g_close, int descriptor, GError **error) {
  const gboolean is_file = S_ISREG(status_of(descriptor).st_mode);
  return __real_g_close(descriptor, error) && !(is_file && fails_in_gio(RK_DISK_CLOSE, "", error));
}

WRAP(int, rename, const char *from, const char *to) {
  return fails(RK_DISK_RENAME, to) ? -1 : __real_rename(from, to);
}

WRAP(int, flock, int descriptor, int operation) {
  if (g_atomic_int_get(&is_remote) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
    errno = EBADF;
    return -1;
  }
  return __real_flock(descriptor, operation);
}

WRAP(GFileInputStream *, g_file_read, GFile *file, GCancellable *cancellable, GError **error) {
  return g_file_query_exists(file, NULL) &&
                 fails_in_gio(RK_DISK_READ, g_file_peek_path(file), error)
             ? NULL
             : __real_g_file_read(file, cancellable, error);
}

WRAP(gboolean, g_file_is_native, GFile *file) {
  return !g_atomic_int_get(&is_remote) && __real_g_file_is_native(file);
}

WRAP(GFileOutputStream *, g_file_create, GFile *file, GFileCreateFlags flags,
     GCancellable *cancellable, GError **error) {
  return fails_in_gio(RK_DISK_CREATE, "", error)
             ? NULL
             : __real_g_file_create(file, flags, cancellable, error);
}

WRAP(gboolean, g_output_stream_write_all, GOutputStream *stream, const void *data, gsize size,
     gsize *written, GCancellable *cancellable, GError **error) {
  if (!fails_in_gio(RK_DISK_WRITE, "", error))
    return __real_g_output_stream_write_all(stream, data, size, written, cancellable, error);
  g_output_stream_write(stream, data, 1, NULL, NULL);
  return FALSE;
}

WRAP(gboolean, g_output_stream_close, GOutputStream *stream, GCancellable *cancellable,
     GError **error) {
  return __real_g_output_stream_close(stream, cancellable, error) &&
         !fails_in_gio(RK_DISK_CLOSE, "", error);
}

WRAP(gboolean, g_file_move, GFile *from, GFile *to, GFileCopyFlags flags, GCancellable *cancellable,
     GFileProgressCallback progress, gpointer data, GError **error) {
  return !fails_in_gio(RK_DISK_RENAME, g_file_peek_path(to), error) &&
         __real_g_file_move(from, to, flags, cancellable, progress, data, error);
}
