/* The routine that writes every file, and what the player hears of a document's save. */
#define _DEFAULT_SOURCE
#include <errno.h>
#include <glib/gstdio.h>

#include "app/common/storage/files.h"
#include "app/common/storage/replace.h"
#include "app/common/widgets/toast.h"
#include "app/shell/dialogs/saving.h"
#include "support/faulty-disk.h"
#include "support/folders.h"
#include "support/in-app.h"

#define OLD "the old content"
#define NEW "new\r\ncontent\n"

typedef struct {
  char *folder;
  char *path; /* holds OLD */
  gboolean remote;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer remote) {
  fixture->folder = rk_test_folder_new();
  fixture->path = g_build_filename(fixture->folder, "game.txt", NULL);
  fixture->remote = GPOINTER_TO_INT(remote);
  rk_test_write_file(fixture->path, OLD);
  rk_disk_set_remote(fixture->remote);
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  g_auto(GStrv) left_behind = rk_file_list(fixture->folder, ".unfinished-save");
  g_assert_null(left_behind[0]);
  rk_disk_mend();
  rk_test_folder_free(fixture->folder);
  g_free(fixture->path);
}

static GBytes *make_new(gpointer data, GError **error) {
  return g_bytes_new_static(NEW, strlen(NEW));
}

static gboolean save(const char *path, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = make_new(NULL, NULL);
  return rk_replace_document(file, bytes, error);
}

static void assert_holds(const char *path, const char *text) {
  g_autofree char *found = rk_test_read_file(path);
  g_assert_cmpstr(found, ==, text);
}

static guint permissions_of(const char *path) {
  GStatBuf status;
  g_assert_cmpint(g_stat(path, &status), ==, 0);
  return status.st_mode & 0777;
}

static GtkWindow *new_window(GtkWindow *parent) {
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "transient-for", parent, NULL);
  GtkWidget *overlay = adw_toast_overlay_new();
  gtk_window_set_child(window, overlay);
  rk_toast_set_overlay(window, ADW_TOAST_OVERLAY(overlay));
  gtk_window_present(window);
  return window;
}

static const char *find_toast(GtkWidget *widget) {
  if (gtk_widget_has_css_class(widget, "toast-text"))
    return gtk_label_get_text(GTK_LABEL(widget));
  const char *text = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling(child))
    text = find_toast(child);
  return text;
}

static void assert_told_and_close(GtkWindow *window, const char *text) {
  while (find_toast(GTK_WIDGET(window)) == NULL)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpstr(find_toast(GTK_WIDGET(window)), ==, text);
  gtk_window_destroy(window);
}

static void start_saving(Fixture *fixture, GtkWindow *window, RkMakeBytes make) {
  g_autoptr(GFile) file = g_file_new_for_path(fixture->path);
  rk_saving_start(window, file, make, NULL, NULL);
}

static void test_each_step_fails(Fixture *fixture, gconstpointer data) {
  g_autofree char *failure = g_strdup_printf("Could not save “game.txt”. %s", g_strerror(EIO));
  for (RkDiskStep step = 0; step < RK_N_SAVE_STEPS; step++) {
    if (fixture->remote && (step == RK_DISK_FLUSH || step == RK_DISK_FLUSH_FOLDER))
      continue;
    GtkWindow *window = new_window(NULL);
    rk_disk_fail(step, EIO, 0);
    start_saving(fixture, window, make_new);
    assert_told_and_close(window, failure);
    g_assert_true(rk_disk_mend());
    assert_holds(fixture->path, step > RK_DISK_RENAME ? NEW : OLD);
  }
  GtkWindow *window = new_window(NULL);
  start_saving(fixture, window, make_new);
  assert_told_and_close(window, "Saved “game.txt”");
  assert_holds(fixture->path, NEW);
}

static void test_permissions(Fixture *fixture, gconstpointer data) {
  const mode_t mask = umask(022);
  g_chmod(fixture->path, 0660);
  g_assert_true(save(fixture->path, NULL));
  g_assert_cmpuint(permissions_of(fixture->path), ==, 0660);
  g_remove(fixture->path);
  g_assert_true(save(fixture->path, NULL));
  g_assert_cmpuint(permissions_of(fixture->path), ==, 0644);

  g_autoptr(GBytes) bytes = make_new(NULL, NULL);
  g_remove(fixture->path);
  g_assert_true(rk_replace_path(fixture->path, bytes, NULL));
  g_assert_cmpuint(permissions_of(fixture->path), ==, 0600);
  umask(mask);
}

static void test_refusals(Fixture *fixture, gconstpointer data) {
  g_autoptr(GError) error = NULL;
  g_assert_false(save(fixture->folder, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
  g_clear_error(&error);

  /* The stand-in server tells root that it may write. */
  rk_disk_set_remote(fixture->remote && geteuid() != 0);
  g_chmod(fixture->path, 0444);
  g_assert_false(save(fixture->path, &error));
  g_assert_cmpstr(error->message, ==, "“game.txt” is read-only.");
  assert_holds(fixture->path, OLD);
}

static void test_links(Fixture *fixture, gconstpointer data) {
  g_autofree char *near = g_build_filename(fixture->folder, "near", NULL);
  g_autofree char *far = g_build_filename(fixture->folder, "far", NULL);
  g_assert_cmpint(symlink("game.txt", near), ==, 0);
  g_assert_cmpint(symlink(near, far), ==, 0);
  for (int dangling = 0; dangling < 2; dangling++) {
    g_assert_true(save(far, NULL));
    assert_holds(fixture->path, NEW);
    g_assert_true(g_file_test(near, G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_test(far, G_FILE_TEST_IS_SYMLINK));
    g_remove(fixture->path);
  }
  g_assert_cmpint(symlink(far, fixture->path), ==, 0);
  g_assert_false(save(far, NULL));
}

static void test_longest_name(Fixture *fixture, gconstpointer data) {
  g_autofree char *name = g_strnfill((gsize)pathconf(fixture->folder, _PC_NAME_MAX), 'x');
  g_autofree char *path = g_build_filename(fixture->folder, name, NULL);
  g_assert_true(save(path, NULL));
  assert_holds(path, NEW);
}

static void test_disk_that_cannot_flush(Fixture *fixture, gconstpointer data) {
  rk_disk_fail(RK_DISK_FLUSH, EINVAL, 0);
  g_assert_true(save(fixture->path, NULL));
  g_assert_true(rk_disk_mend());
  assert_holds(fixture->path, NEW);
}

static GBytes *make_nothing(gpointer data, GError **error) {
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, "No picture.");
  return NULL;
}

static void test_parent_is_told(Fixture *fixture, gconstpointer data) {
  GtkWindow *window = new_window(NULL);
  GtkWindow *dialog = new_window(window);
  start_saving(fixture, dialog, make_nothing);
  gtk_window_destroy(dialog);
  assert_told_and_close(window, "Could not save “game.txt”. No picture.");
  assert_holds(fixture->path, OLD);
}

static void count_call(gpointer calls) {
  (*(int *)calls)++;
}

static void test_quitting_waits(Fixture *fixture, gconstpointer data) {
  int quits = 0;
  g_assert_false(rk_saving_defer(count_call, &quits));
  GtkWindow *window = new_window(NULL);
  start_saving(fixture, window, make_nothing);
  g_assert_true(rk_saving_defer(count_call, &quits));
  assert_told_and_close(window, "Could not save “game.txt”. No picture.");
  g_assert_cmpint(quits, ==, 0);

  window = new_window(NULL);
  start_saving(fixture, window, make_new);
  start_saving(fixture, window, make_new);
  g_assert_true(rk_saving_defer(count_call, &quits));
  gtk_window_destroy(window);
  rk_saving_finish();
  g_assert_cmpint(quits, ==, 1);
  assert_holds(fixture->path, NEW);
}

typedef void (*Test)(Fixture *fixture, gconstpointer data);

static void add(const char *name, Test test, gboolean remote) {
  g_autofree char *path = g_strconcat(remote ? "/replace/remote/" : "/replace/", name, NULL);
  g_test_add(path, Fixture, GINT_TO_POINTER(remote), set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int remote = 0; remote < 2; remote++) {
    add("each-step-fails", test_each_step_fails, remote);
    add("permissions", test_permissions, remote);
    add("refusals", test_refusals, remote);
    add("links", test_links, remote);
    add("longest-name", test_longest_name, remote);
  }
  add("disk-that-cannot-flush", test_disk_that_cannot_flush, FALSE);
  add("parent-is-told", test_parent_is_told, FALSE);
  add("quitting-waits", test_quitting_waits, FALSE);
  return rk_test_run_in_app();
}
