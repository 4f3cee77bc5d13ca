#include "app/common/storage/log.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/storage/files.h"
#include "app/common/storage/kept-files.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/storage/replace.h"
#include "app/common/storage/store.h"
#include "model/formats/refusals.h"

#define LOG_NAME "statistics.txt"
#define COPY_NAME LOG_NAME ".copy"
#define PUT_AWAY_NAME LOG_NAME ".before-reset"

typedef struct {
  char *path;
  GBytes *bytes; /* NULL if there is no such file */
  RkText sound;  /* its lines that are worth keeping */
  char *fault;   /* why it cannot be used as it is, or NULL */
} LogFile;

typedef struct {
  LogFile main;
  LogFile copy;
  LogFile put_away; /* read only to reset or restore */
} LogFiles;

static void clear_files(LogFiles *files) {
  LogFile *const each[] = {&files->main, &files->copy, &files->put_away};
  for (size_t i = 0; i < G_N_ELEMENTS(each); i++) {
    g_free(each[i]->path);
    g_clear_pointer(&each[i]->bytes, g_bytes_unref);
    free(each[i]->sound.chars);
    g_free(each[i]->fault);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LogFiles, clear_files)

static RkResults *parse(GBytes *bytes, RkText *sound) {
  return rk_results_sift(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), sound);
}

static char *find_fault(const RkResults *results) {
  if (results->header == &rk_refused_newer_version)
    return g_strdup(_(results->header->text));
  if (results->header == RK_OK && results->first_bad_line == 0)
    return NULL;
  return g_strdup_printf(_("Line %d is damaged."), MAX(results->first_bad_line, 1));
}

static gboolean read_file(LogFile *file, const char *folder, const char *name, GError **error) {
  file->path = g_build_filename(folder, name, NULL);
  return rk_kept_read(file->path, RK_MAX_RESULTS_BYTES, &file->bytes, error);
}

static void sift(LogFile *file) {
  if (file->bytes == NULL)
    return;
  RkResults *results = parse(file->bytes, &file->sound);
  file->fault = find_fault(results);
  rk_results_free(results);
}

/* All that is sound in the files, one after another, with repeats. */
static RkText gather(LogFiles *files) {
  sift(&files->main);
  sift(&files->copy);
  sift(&files->put_away);
  /* The fuller of the two gives the order. */
  const gboolean copy_leads = files->copy.sound.length > files->main.sound.length;
  const LogFile *const order[] = {&files->put_away, copy_leads ? &files->copy : &files->main,
                                  copy_leads ? &files->main : &files->copy};
  RkText all = {0};
  rk_text_add(&all, RK_RESULTS_HEADER);
  for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
    rk_text_add_span(&all, (RkSpan){order[i]->sound.chars, order[i]->sound.length});
  return all;
}

static gboolean are_alike(const LogFiles *files) {
  return files->main.bytes != NULL && files->copy.bytes != NULL &&
         g_bytes_equal(files->main.bytes, files->copy.bytes);
}

typedef struct {
  GBytes *bytes;
  gboolean is_sound; /* nothing had to be left out of it as damaged */
  gboolean has_accuracy;
} Joined;

/* One log of `all`, which is taken, and then `line`, which may be NULL. */
static Joined finish_log(RkText all, GBytes *line, guint64 id) {
  rk_text_add_char(&all, '\n');
  if (line != NULL)
    rk_text_add_span(&all, rk_span_of_bytes(line));
  RkText text = {0};
  RkResults *results = rk_results_sift(all.chars, all.length, &text);
  Joined joined = {rk_bytes_from_text(text), results->first_bad_line == 0};
  for (int i = 0; i < results->count; i++)
    joined.has_accuracy |= results->items[i].id == id && results->items[i].accuracy.decisions > 0;
  rk_results_free(results);
  free(all.chars);
  return joined;
}

static GBytes *join(LogFiles *files) {
  return finish_log(gather(files), NULL, 0).bytes;
}

/* In the usual case, where the log is sound and its copy is the same, it is parsed only once. */
static Joined join_with(LogFiles *files, GBytes *line, guint64 id) {
  if (are_alike(files) && rk_results_check_header(rk_span_of_bytes(files->main.bytes)) == RK_OK) {
    RkText all = {0};
    rk_text_add_span(&all, rk_span_of_bytes(files->main.bytes));
    const Joined joined = finish_log(all, line, id);
    if (joined.is_sound)
      return joined;
    g_bytes_unref(joined.bytes);
  }
  return finish_log(gather(files), line, id);
}

/* A file that holds more than was taken from it must not be lost. */
static gboolean make_way(const LogFile *file, GError **error) {
  if (file->bytes != NULL && g_bytes_get_size(file->bytes) > RK_MAX_RESULTS_BYTES &&
      rk_results_check_header(rk_span_of_bytes(file->bytes)) == RK_OK) {
    errno = EFBIG;
    return rk_file_fail(error);
  }
  return file->fault == NULL || rk_kept_set_aside(file->path, file->fault, error);
}

static gboolean write_file(const LogFile *file, GBytes *bytes, GError **error) {
  return (file->bytes != NULL && g_bytes_equal(file->bytes, bytes)) ||
         (make_way(file, error) && rk_replace_path(file->path, bytes, error));
}

static gboolean remove_file(const LogFile *file, GError **error) {
  return make_way(file, error) && rk_file_remove(file->path, error);
}

static gboolean read_both(LogFiles *files, const char *folder, GError **error) {
  return read_file(&files->main, folder, LOG_NAME, error) &&
         read_file(&files->copy, folder, COPY_NAME, error);
}

/* A damaged one goes first, so that the other stands until it has been mended. */
static gboolean write_both(const LogFiles *files, GBytes *bytes, GError **error) {
  const gboolean copy_first = files->copy.fault != NULL;
  return write_file(copy_first ? &files->copy : &files->main, bytes, error) &&
         write_file(copy_first ? &files->main : &files->copy, bytes, error);
}

gboolean rk_log_add(const char *folder, GBytes *line, guint64 id, gboolean *has_accuracy,
                    GError **error) {
  g_auto(LogFiles) files = {0};
  if (!read_both(&files, folder, error))
    return FALSE;
  const Joined joined = join_with(&files, line, id);
  g_autoptr(GBytes) bytes = joined.bytes;
  if (has_accuracy != NULL)
    *has_accuracy = joined.has_accuracy;
  return write_both(&files, bytes, error);
}

RkLog *rk_log_peek(const char *folder) {
  g_auto(LogFiles) files = {0};
  RkLog *log = g_new0(RkLog, 1);
  read_file(&files.main, folder, LOG_NAME, &log->error);
  log->bytes = files.main.bytes != NULL ? g_bytes_ref(files.main.bytes) : g_bytes_new_static("", 0);
  log->results = parse(log->bytes, NULL);
  return log;
}

typedef struct {
  LogFiles files;
  RkLog *log;
} Reading;

static gboolean read_what_can_be(const char *folder, gpointer data, GError **error) {
  Reading *reading = data;
  g_autofree char *put_away = g_build_filename(folder, PUT_AWAY_NAME, NULL);
  reading->log->can_restore = g_file_test(put_away, G_FILE_TEST_EXISTS);
  const gboolean has_main = read_file(&reading->files.main, folder, LOG_NAME, error);
  return read_file(&reading->files.copy, folder, COPY_NAME, has_main ? error : NULL) && has_main;
}

static gboolean mend(const char *folder, gpointer unused, GError **error) {
  return rk_log_add(folder, NULL, 0, NULL, error);
}

/* The usual case, which is spared the joining. */
static gboolean take_if_sound(RkLog *log, const LogFiles *files) {
  if (!are_alike(files))
    return FALSE;
  RkResults *results = parse(files->main.bytes, NULL);
  g_autofree char *fault = find_fault(results);
  if (fault != NULL) {
    rk_results_free(results);
    return FALSE;
  }
  log->bytes = g_bytes_ref(files->main.bytes);
  log->results = results;
  return TRUE;
}

RkLog *rk_log_read(void) {
  RkLog *log = g_new0(RkLog, 1);
  Reading reading = {.log = log};
  rk_store_visit(RK_STORE_READ, read_what_can_be, &reading, &log->error);
  if (!take_if_sound(log, &reading.files)) {
    log->bytes = join(&reading.files);
    log->results = parse(log->bytes, NULL);
    /* If this fails nothing is lost, and the next game tries again. */
    if (reading.files.main.bytes != NULL || reading.files.copy.bytes != NULL)
      rk_store_visit(RK_STORE_WRITE, mend, NULL, NULL);
  }
  clear_files(&reading.files);
  return log;
}

void rk_log_free(RkLog *log) {
  rk_results_free(log->results);
  g_bytes_unref(log->bytes);
  g_clear_error(&log->error);
  g_free(log);
}

static GBytes *join_all(LogFiles *files, const char *folder, GError **error) {
  return read_both(files, folder, error) &&
                 read_file(&files->put_away, folder, PUT_AWAY_NAME, error)
             ? join(files)
             : NULL;
}

static gboolean reset(const char *folder, gpointer unused, GError **error) {
  g_auto(LogFiles) files = {0};
  g_autoptr(GBytes) all = join_all(&files, folder, error);
  return all != NULL && write_file(&files.put_away, all, error) &&
         remove_file(&files.copy, error) && remove_file(&files.main, error);
}

static gboolean restore(const char *folder, gpointer unused, GError **error) {
  g_auto(LogFiles) files = {0};
  g_autoptr(GBytes) all = join_all(&files, folder, error);
  return all != NULL && write_both(&files, all, error) && remove_file(&files.put_away, error);
}

gboolean rk_log_reset(GError **error) {
  return rk_store_visit(RK_STORE_WRITE, reset, NULL, error);
}

gboolean rk_log_restore(GError **error) {
  return rk_store_visit(RK_STORE_WRITE, restore, NULL, error);
}
