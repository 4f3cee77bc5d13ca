/* The driver's side that has to do with the process and its files. */
#define _POSIX_C_SOURCE 200809L
#include "config.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "e2e/driver.h"
#include "model/formats/record-text.h"
#include "support/folders.h"

#define SETTINGS_GROUP "io/github/reckoner_games/Reckoner"
#define WINDOW_PATH "/io/github/reckoner_games/Reckoner/window/1"

void rk_driver_setenv(RkDriver *self, const char *name, const char *value) {
  self->environment = g_environ_setenv(self->environment, name, value, TRUE);
}

void rk_driver_set(RkDriver *self, const char *key, const char *value) {
  g_key_file_set_value(self->settings, SETTINGS_GROUP, key, value);
}

RkDriver *rk_driver_new(void) {
  RkDriver *self = g_new0(RkDriver, 1);
  self->home = rk_test_folder_new();
  self->settings = g_key_file_new();
  self->environment = g_get_environ();
  static const char *const folders[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"};
  for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
    rk_driver_setenv(self, folders[i], self->home);
  rk_driver_setenv(self, "GSETTINGS_BACKEND", "keyfile");
  rk_driver_setenv(self, "G_DEBUG", "fatal-warnings");
  rk_driver_setenv(self, "LC_ALL", "C.UTF-8");
  rk_driver_setenv(self, "LANGUAGE", "");
  rk_driver_set(self, "animations", "false");
  return self;
}

void rk_driver_free(RkDriver *self) {
  if (self->process != 0)
    rk_driver_stop(self, SIGTERM);
  rk_test_folder_free(self->home);
  g_key_file_unref(self->settings);
  g_strfreev(self->environment);
  g_free(self);
}

char *rk_driver_data_path(RkDriver *self, const char *name) {
  return g_build_filename(self->home, "reckoner", name, NULL);
}

static char *saved_path(RkDriver *self, const char *mode) {
  g_autofree char *name = g_strconcat(mode, ".reckoner", NULL);
  return rk_driver_data_path(self, name);
}

void rk_driver_put(RkDriver *self, const RkRecord *record) {
  g_autofree char *path = saved_path(self, record->game->id);
  const RkText text = rk_record_write(record);
  rk_test_write_file(path, text.chars);
  free(text.chars);
}

RkRecord *rk_driver_read_saved(RkDriver *self, const char *mode) {
  g_autofree char *path = saved_path(self, mode);
  g_autofree char *text = NULL;
  gsize length = 0;
  RkReadError error;
  return g_file_get_contents(path, &text, &length, NULL) ? rk_record_read(text, length, &error)
                                                         : NULL;
}

/* Over what the app itself has stored. */
static void write_settings(RkDriver *self) {
  g_autofree char *path = g_build_filename(self->home, "glib-2.0", "settings", "keyfile", NULL);
  g_autoptr(GKeyFile) stored = g_key_file_new();
  g_key_file_load_from_file(stored, path, G_KEY_FILE_NONE, NULL);
  g_auto(GStrv) keys = g_key_file_get_keys(self->settings, SETTINGS_GROUP, NULL, NULL);
  for (char **key = keys; key != NULL && *key != NULL; key++) {
    g_autofree char *value = g_key_file_get_value(self->settings, SETTINGS_GROUP, *key, NULL);
    g_key_file_set_value(stored, SETTINGS_GROUP, *key, value);
  }
  g_key_file_remove_group(self->settings, SETTINGS_GROUP, NULL);
  g_autofree char *text = g_key_file_to_data(stored, NULL, NULL);
  rk_test_write_file(path, text);
}

static char *app_command(const char *arguments) {
  g_assert_nonnull(g_getenv("RK_APP"));
  g_autofree char *program = g_shell_quote(g_getenv("RK_APP"));
  return g_strjoin(" ", program, arguments, NULL);
}

static GStrv split(const char *command) {
  GStrv words = NULL;
  g_assert_true(g_shell_parse_argv(command, NULL, &words, NULL));
  return words;
}

static void die_with_parent(gpointer data) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static gboolean has_window(RkDriver *self, gpointer data) {
  if (rk_input_window("Reckoner").width == 0)
    return FALSE;
  g_autofree char *status = rk_driver_status(self);
  return status != NULL;
}

gint64 rk_driver_spawn(RkDriver *self, const char *command) {
  g_auto(GStrv) words = split(command);
  g_autoptr(GError) error = NULL;
  write_settings(self);
  rk_input_move((RkScreenPoint){G_MAXINT16, G_MAXINT16});
  const gint64 began = g_get_monotonic_time();
  g_spawn_async(self->home, words, self->environment,
                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                die_with_parent, NULL, &self->process, &error);
  g_assert_no_error(error);
  return began;
}

void rk_driver_launch(RkDriver *self, const char *arguments) {
  g_autofree char *command = app_command(arguments);
  rk_driver_spawn(self, command);
  rk_driver_until(self, "the window", has_window, NULL);
  rk_input_keys("");
}

int rk_driver_run_another(RkDriver *self, const char *arguments, char **errors) {
  g_autofree char *command = app_command(arguments);
  g_auto(GStrv) words = split(command);
  int status = 0;
  g_assert_true(g_spawn_sync(self->home, words, self->environment, G_SPAWN_STDOUT_TO_DEV_NULL,
                             die_with_parent, NULL, NULL, errors, &status, NULL));
  g_assert_true(WIFEXITED(status));
  return WEXITSTATUS(status);
}

static GDBusConnection *session_bus(void) {
  static GDBusConnection *bus;
  if (bus == NULL)
    bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  return bus;
}

gboolean rk_driver_is_on_bus(RkDriver *self, gpointer unused) {
  g_autoptr(GVariant) owner = g_dbus_connection_call_sync(
      session_bus(), "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
      "GetNameOwner", g_variant_new("(s)", RK_APP_ID), NULL, 0, -1, NULL, NULL);
  return owner != NULL;
}

/* The bus has to notice too, or the next launch would take itself for a second copy. */
static gboolean name_is_free(RkDriver *self, gpointer data) {
  return !rk_driver_is_on_bus(self, NULL);
}

void rk_driver_stop(RkDriver *self, int signal) {
  int status = 0;
  g_assert_cmpint(self->process, >, 0);
  kill(self->process, signal);
  g_assert_cmpint(waitpid(self->process, &status, 0), ==, self->process);
  g_assert_cmpint(status, ==, signal == SIGKILL ? SIGKILL : 0);
  self->process = 0;
  if (g_strcmp0(g_environ_getenv(self->environment, "DBUS_SESSION_BUS_ADDRESS"),
                g_getenv("DBUS_SESSION_BUS_ADDRESS")) == 0)
    rk_driver_until(self, "the app to leave the bus", name_is_free, NULL);
}

void rk_driver_activate(RkDriver *self, const char *action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_autoptr(GError) error = NULL;
  g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
  GVariantBuilder parameter = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("av"));
  if (target != NULL)
    g_variant_builder_add(&parameter, "v", target);
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      session_bus(), RK_APP_ID, WINDOW_PATH, "org.gtk.Actions", "Activate",
      g_variant_new("(sava{sv})", name, &parameter, NULL), NULL, 0, -1, NULL, &error);
  g_assert_no_error(error);
  g_assert_nonnull(reply);
}
