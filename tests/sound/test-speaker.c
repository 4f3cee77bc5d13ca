/* The speaker's thread, with a WAV file as its device. The library reads its settings once, so each
 * test has a process of its own, which has to leave standard error empty. */
#define _POSIX_C_SOURCE 200809L

#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/common/sound/speaker.h"
#include "sound/wave-device.h"
#include "support/folders.h"

#define NEVER 1e6
#define PATIENCE_SECONDS 120
#define AUDIBLE 0.005

static char *folder;

static gboolean is_open(void) {
  return rk_wave_device_is_open(folder, getpid());
}

static gboolean is_closed(void) {
  return !is_open();
}

static gboolean has_sounded(void) {
  return rk_wave_device_peak(folder) > AUDIBLE;
}

/* The speaker lends the library a variable, until its first try at the device is over. */
static gboolean has_tried_device(void) {
  g_main_context_iteration(NULL, FALSE);
  return g_getenv("ALSOFT_LOGLEVEL") == NULL;
}

static void wait_until(gboolean (*condition)(void)) {
  while (!condition())
    g_usleep(2000);
}

static void play_until(gboolean (*condition)(void)) {
  do {
    rk_speaker_play(RK_SOUND_TAP, 1);
    g_usleep(20000);
  } while (!condition());
}

static void test_library_waits_for_the_first_sound(void) {
  rk_speaker_play(RK_SOUND_BELL, 1); /* it is still off */
  rk_speaker_switch_on(&(RkSpeakerTimes){NEVER, NEVER});
  rk_speaker_hush();
  g_assert_false(rk_has_loaded_openal(getpid()));
  rk_speaker_play(RK_SOUND_BELL, 1);
  wait_until(has_sounded);
  wait_until(has_tried_device);
  g_assert_true(is_open());
  rk_speaker_switch_off();
  g_assert_false(is_open());
}

static void test_idle_device_is_closed_and_opened_again(void) {
  g_autofree char *path = rk_wave_device_path(folder);
  rk_speaker_switch_on(&(RkSpeakerTimes){.idle_seconds = 0.3, .stale_seconds = NEVER});
  for (int round = 0; round < 2; round++) {
    play_until(has_sounded);
    wait_until(is_closed);
    g_assert_cmpint(g_remove(path), ==, 0);
  }
  rk_speaker_switch_off();
}

static void test_device_stays_open_for_the_longest_sound(void) {
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    const RkWave wave = rk_sound_make(sound, 0);
    g_assert_cmpfloat((double)wave.count / RK_SAMPLE_RATE, <, rk_usual_speaker_times.idle_seconds);
    free(wave.samples);
  }
}

/* With empty settings ALSA knows of no card, whatever the machine has. */
static void test_no_device(void) {
  g_autofree char *settings = g_build_filename(folder, "alsa.conf", NULL);
  rk_test_write_file(settings, "");
  g_setenv("ALSA_CONFIG_PATH", settings, TRUE);
  g_setenv("ALSOFT_DRIVERS", "alsa", TRUE);
  rk_speaker_switch_on(&rk_usual_speaker_times);
  rk_speaker_play(RK_SOUND_BELL, 1);
  wait_until(has_tried_device);
  g_assert_true(rk_has_loaded_openal(getpid()));
  rk_speaker_hush();
  rk_speaker_switch_off();
}

static void test_device_that_comes_later_is_used(void) {
  g_autofree char *path = rk_wave_device_path(folder);
  g_assert_cmpint(g_mkdir(path, 0700), ==, 0); /* so that the file cannot be made */
  rk_speaker_switch_on(&(RkSpeakerTimes){NEVER, NEVER, .retry_seconds = 0.05});
  rk_speaker_play(RK_SOUND_BELL, 1);
  wait_until(has_tried_device);
  g_assert_false(is_open());
  g_assert_cmpint(g_rmdir(path), ==, 0);
  play_until(has_sounded);
  rk_speaker_switch_off();
}

/* The library takes a failed write for an unplugged device. The file is then removed, so that only
 * a device that is opened anew can be heard. */
static void test_unplugged_device_is_replaced(void) {
  g_autofree char *path = rk_wave_device_path(folder);
  const struct rlimit small = {64 << 10, 64 << 10};
  signal(SIGXFSZ, SIG_IGN);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &small), ==, 0);
  rk_speaker_switch_on(&(RkSpeakerTimes){NEVER, NEVER});
  play_until(has_sounded);
  g_assert_cmpint(g_remove(path), ==, 0);
  play_until(has_sounded);
  rk_speaker_switch_off();
}

/* Opening a pipe blocks until it has a reader. A sound that is expected is waited for; otherwise a
 * third of a second is listened to. */
static gboolean is_heard_after_a_hang(double stale_seconds, gboolean hushes) {
  g_autofree char *path = rk_wave_device_path(folder);
  g_assert_cmpint(mkfifo(path, 0600), ==, 0);
  signal(SIGPIPE, SIG_IGN);
  rk_speaker_switch_on(&(RkSpeakerTimes){NEVER, stale_seconds});
  for (int i = 0; i < 100; i++)
    rk_speaker_play(RK_SOUND_FANFARE, 1);
  if (hushes)
    rk_speaker_hush();
  rk_speaker_play(RK_SOUND_TAP, 0); /* so that the device is opened in any case */

  const gboolean is_expected = stale_seconds > 0 && !hushes;
  FILE *pipe = fopen(path, "rb");
  gint16 samples[512];
  gboolean is_heard = FALSE;
  g_assert_cmpuint(fread(samples, sizeof samples, 1, pipe), ==, 1); /* with the header */
  for (int block = 0; !is_heard && (is_expected || block < 60); block++) {
    g_assert_cmpuint(fread(samples, sizeof samples, 1, pipe), ==, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
      is_heard |= samples[i] != 0;
  }
  fclose(pipe);
  rk_speaker_switch_off();
  return is_heard;
}

static void test_slow_device_holds_nobody_up(void) {
  g_assert_true(is_heard_after_a_hang(NEVER, FALSE));
}

static void test_stale_sounds_are_dropped(void) {
  g_assert_false(is_heard_after_a_hang(0, FALSE));
}

static void test_hush_calls_off_sounds_that_wait(void) {
  g_assert_false(is_heard_after_a_hang(NEVER, TRUE));
}

typedef struct {
  const char *path;
  GTestFunc run;
} Case;

static void run_alone(gconstpointer data) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, (guint64)PATIENCE_SECONDS * G_USEC_PER_SEC, 0);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
    return;
  }
  folder = rk_test_folder_new();
  g_autofree char *settings = rk_wave_device_prepare(folder);
  g_setenv("ALSOFT_CONF", settings, TRUE);
  g_setenv("ALSOFT_DRIVERS", "wave", TRUE);
  g_unsetenv("ALSOFT_LOGLEVEL");
  ((const Case *)data)->run();
  rk_test_folder_free(folder);
}

int main(int argc, char **argv) {
  static const Case cases[] = {
      {"/speaker/library-waits-for-the-first-sound", test_library_waits_for_the_first_sound},
      {"/speaker/idle-device-is-closed-and-opened-again",
       test_idle_device_is_closed_and_opened_again},
      {"/speaker/device-stays-open-for-the-longest-sound",
       test_device_stays_open_for_the_longest_sound},
      {"/speaker/no-device", test_no_device},
      {"/speaker/device-that-comes-later-is-used", test_device_that_comes_later_is_used},
      {"/speaker/unplugged-device-is-replaced", test_unplugged_device_is_replaced},
      {"/speaker/slow-device-holds-nobody-up", test_slow_device_holds_nobody_up},
      {"/speaker/stale-sounds-are-dropped", test_stale_sounds_are_dropped},
      {"/speaker/hush-calls-off-sounds-that-wait", test_hush_calls_off_sounds_that_wait},
  };
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    g_test_add_data_func(cases[i].path, &cases[i], run_alone);
  return g_test_run();
}
