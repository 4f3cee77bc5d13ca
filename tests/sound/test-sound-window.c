/* Sound and its mute in the real program, which plays into a WAV file. */
#include <signal.h>

#include "e2e/driver.h"
#include "sound/wave-device.h"
#include "support/folders.h"

static RkDriver *new_driver(void) {
  RkDriver *app = rk_driver_new();
  g_autofree char *settings = rk_wave_device_prepare(app->home);
  rk_driver_setenv(app, "ALSOFT_CONF", settings);
  rk_driver_setenv(app, "ALSOFT_DRIVERS", "wave");
  return app;
}

/* A sound is dropped if the machine is too slow for it, so this goes on making them. */
static gboolean pegs_are_heard(RkDriver *app, gpointer unused) {
  rk_input_keys("1 BackSpace");
  return rk_wave_device_peak(app->home) > 0.005;
}

static gboolean has_let_go(RkDriver *app, gpointer unused) {
  return !rk_wave_device_is_open(app->home, app->process);
}

static void test_device_is_held_only_for_play(void) {
  g_autoptr(RkDriver) app = new_driver();
  rk_driver_launch(app, "--play mastermind --seed 1");
  g_assert_false(rk_has_loaded_openal(app->process));
  rk_driver_until(app, "a sound", pegs_are_heard, NULL);
  rk_driver_until(app, "the device to be closed", has_let_go, NULL);
}

static gboolean settings_say(RkDriver *app, gpointer line) {
  g_autofree char *path = g_build_filename(app->home, "glib-2.0", "settings", "keyfile", NULL);
  g_autofree char *text = rk_test_read_file(path);
  return text != NULL && strstr(text, line) != NULL;
}

static void test_key_mutes_for_good_and_menu_unmutes(void) {
  g_autoptr(RkDriver) app = new_driver();
  rk_driver_launch(app, "--play mastermind --seed 1");
  rk_input_keys("ctrl+m");
  rk_driver_expect_text(app, "Sound is off");
  rk_driver_until(app, "the mute to be kept", settings_say, (gpointer) "mute=true");
  rk_driver_stop(app, SIGTERM);

  rk_driver_launch(app, "--play mastermind");
  rk_input_keys("0 1 2 3 Return");
  rk_driver_expect_moves(app, "mastermind", 1);
  rk_driver_click(app, "Main Menu");
  rk_driver_expect_state(app, "Mute", ATSPI_STATE_CHECKED, TRUE);
  g_assert_false(rk_has_loaded_openal(app->process));
  rk_driver_act(app, "Mute");
  rk_driver_until(app, "the mute to end", settings_say, (gpointer) "mute=false");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sound-window/device-is-held-only-for-play", test_device_is_held_only_for_play);
  g_test_add_func("/sound-window/key-mutes-for-good-and-menu-unmutes",
                  test_key_mutes_for_good_and_menu_unmutes);
  return g_test_run();
}
