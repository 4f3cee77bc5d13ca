/* Whether memory goes back: after a long sitting, large reviews and a very large window. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "e2e/wayland.h"
#include "support/folders.h"

#define SITTING_GAMES 1000
#define REVIEWS 3
#define APP "\"" RK_APP_PATH "\""

/* Once no thread has worked for two seconds. */
static double idle_memory(const RkDriver *driver) {
  g_autofree char *path = g_strdup_printf("/proc/%d/stat", driver->process);
  g_autofree char *before = NULL;
  for (;;) {
    char *now = rk_test_read_file(path);
    const gboolean is_idle = g_strcmp0(now, before) == 0;
    g_free(before);
    before = now;
    if (is_idle)
      return rk_bench_memory(driver);
    rk_bench_pause(2);
  }
}

static void report(const char *what, const RkDriver *driver, double before) {
  const double after = idle_memory(driver);
  printf("%s: PSS %.1f MiB before, %.1f after (%+.1f); peak RSS %.0f MiB\n", what, before, after,
         after - before, rk_bench_read_proc(driver->process, "status", "\nVmHWM:") / 1024);
  fflush(stdout);
}

static void play_long_sitting(void) {
  static const char *const games[][2] = {
      {"mode::big-numbers", "r 7 r 8 r 9 r 6 r"},
      {"mode::high-low", "2 0 Return 4 0 Return 6 0 Return 8 0 Return"},
      {"mode::mastermind", "0 1 2 3 Return 4 5 6 7 Return"},
  };
  g_autoptr(RkDriver) driver = rk_bench_driver_new();
  rk_driver_set(driver, "high-low-level", "'expert'");
  rk_driver_set(driver, "mastermind-limit", "2");
  rk_bench_start(driver, APP);
  for (size_t game = 1; game <= SITTING_GAMES; game++) {
    rk_driver_activate(driver, games[game % G_N_ELEMENTS(games)][0]);
    rk_driver_activate(driver, "new-game");
    rk_bench_pause(0.02);
    rk_input_keys(games[game % G_N_ELEMENTS(games)][1]);
    rk_bench_pause(0.04);
    if (game % 300 == 100)
      printf("PSS after %4zu games: %.1f MiB\n", game, rk_bench_memory(driver));
  }
}

static void review_large_games(void) {
  g_autoptr(RkDriver) driver = rk_bench_driver_new();
  rk_driver_set(driver, "mastermind-length", "6");
  rk_driver_set(driver, "mastermind-repeats", "true");
  rk_driver_set(driver, "mastermind-limit", "4");
  rk_bench_start(driver, APP " --play mastermind --seed 1");
  const double before = idle_memory(driver);
  for (int game = 0; game < REVIEWS; game++) {
    rk_input_keys("0 0 1 1 2 3 Return 4 4 5 5 6 7 Return 8 8 9 9 0 4 Return 1 5 9 2 6 3 Return");
    rk_driver_expect_moves(driver, "mastermind", 4);
    rk_driver_activate(driver, "review");
    idle_memory(driver);
    rk_driver_activate(driver, "new-game");
  }
  report("Reviews of 6 x 10 with repeats", driver, before);
}

static void shrink_on_x11(void) {
  g_autoptr(RkDriver) driver = rk_bench_driver_new();
  rk_bench_start(driver, APP " --play high-low --seed 1");
  rk_input_keys("9 9 Return");
  const double before = idle_memory(driver);
  rk_input_resize("Reckoner", 3840, 2160);
  rk_input_keys("1 0 Return");
  idle_memory(driver);
  rk_input_resize("Reckoner", 1000, 680);
  report("To full 4K and back, on X11 at 100%", driver, before);
}

static void shrink_on_wayland(void) {
  const RkDisplayMode small = rk_display_mode_for(1000, 680, 150);
  g_autoptr(RkDriver) driver = rk_bench_driver_new();
  g_autoptr(RkCompositor) compositor = rk_driver_use_wayland(driver, small);
  rk_driver_spawn(driver, APP " --play high-low --seed 1");
  idle_memory(driver);
  rk_input_keys("9 9 Return");
  const double before = idle_memory(driver);
  rk_compositor_set_mode(compositor, (RkDisplayMode){3840, 2160, 150});
  rk_input_keys("1 0 Return");
  idle_memory(driver);
  rk_compositor_set_mode(compositor, small);
  report("To full 4K and back, on Wayland at 150%", driver, before);
  rk_bench_stop(driver);
}

int main(int argc, char **argv) {
  const char *part = argc > 1 ? argv[1] : NULL;
  if (part == NULL || g_str_equal(part, "reviews"))
    review_large_games();
  if (part == NULL || g_str_equal(part, "shrinking")) {
    shrink_on_x11();
    shrink_on_wayland();
  }
  if (part == NULL || g_str_equal(part, "sitting"))
    play_long_sitting();
  return EXIT_SUCCESS;
}
