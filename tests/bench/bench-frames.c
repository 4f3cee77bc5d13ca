/* Frames while things move, how soon input shows, and what an idle window does. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"

#define FRAME_BUDGET_MS 8.0
#define STILL_MICROSECONDS 100000 /* a longer gap between frames is a pause, not a slow frame */
#define IDLE_SECONDS 3
#define BEAT_MICROSECONDS 18000 /* a sixtieth of a second, and GLib's timers round up */

typedef struct {
  const char *name;
  const char *arguments;
  const char *keys;    /* with "/" for a pause */
  RkScreenPoint drag;  /* at scale 1; or zero */
  RkScreenPoint reach; /* of the drag, which goes to and fro */
} Scene;

static const Scene scenes[] = {
    {"Big Numbers, to a win", "--play big-numbers --seed 4", "r/7/r/8/r/9/r/6/r/2 5/r/1 3/r/4////"},
    {"High-Low, to a win", "--play high-low --seed 1",
     "9 9 Return//1 0 Return//6 0 Return//5 4 Return//5 5 Return////"},
    {"Mastermind, with a drag",
     "--play mastermind --seed 1",
     "0 1 2 3 Return/4 5 6 7 Return/8 9 1 4 Return/3 2 1 0 Return/",
     {400, 575},
     {200, -400}},
    {"Weigh, with a drag", "--play weigh", "", {680, 380}, {0, 120}},
};

static void drag_around(RkScreenPoint from, RkScreenPoint reach, int scale) {
  rk_input_move((RkScreenPoint){from.x * scale, from.y * scale});
  rk_input_button(RK_BUTTON_LEFT, TRUE);
  for (int step = 0; step < 600; step++) {
    const int percent = 100 - abs(step % 200 - 100);
    rk_input_move((RkScreenPoint){(from.x + reach.x * percent / 100) * scale,
                                  (from.y + reach.y * percent / 100) * scale});
    rk_bench_pause(0.008);
  }
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_bench_pause(0.9);
}

static void act_out(const Scene *scene, int scale) {
  g_auto(GStrv) bursts = g_strsplit(scene->keys, "/", -1);
  for (char **burst = bursts; *burst != NULL; burst++) {
    rk_input_keys(*burst);
    rk_bench_pause(0.9);
  }
  if (scene->drag.x > 0)
    drag_around(scene->drag, scene->reach, scale);
}

static double count_wakeups(const RkDriver *driver) {
  return rk_bench_read_proc(driver->process, "status", "\nvoluntary_ctxt_switches:");
}

static void add(GArray *values, gint64 microseconds) {
  const double milliseconds = (double)microseconds / 1000;
  g_array_append_val(values, milliseconds);
}

static void report(const GArray *events, gint64 began, double yardstick) {
  g_autoptr(GArray) works = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) delays = g_array_new(FALSE, FALSE, sizeof(double));
  gint64 input = 0;
  gint64 previous = 0;
  gint64 moving = 0;
  int gaps = 0;
  int in_budget = 0;
  int prompt = 0;
  for (guint i = 0; i < events->len; i++) {
    const RkProbeEvent *event = &g_array_index(events, RkProbeEvent, i);
    if (event->kind == RK_PROBE_INPUT && input == 0)
      input = event->start;
    if (event->kind != RK_PROBE_FRAME || event->start < began)
      continue;
    add(works, event->work);
    in_budget += (double)event->work < FRAME_BUDGET_MS * 1000;
    if (input != 0) {
      add(delays, event->end - input);
      prompt += event->start - input < BEAT_MICROSECONDS;
    }
    if (event->start - previous < STILL_MICROSECONDS) {
      moving += event->start - previous;
      gaps++;
    }
    previous = event->start;
    input = 0;
  }
  const double slow = rk_bench_quantile(works, 0.99);
  printf("  %u frames, %.1f a second\n", works->len, gaps * 1e6 / (double)moving);
  printf("  work: median %.1f ms, 99%% %.1f ms (%.2f x the flat board's %.1f), %.1f%% under 8 ms\n",
         rk_bench_quantile(works, 0.5), slow, slow / yardstick, yardstick,
         100.0 * in_budget / works->len);
  printf("  input: %d of %u in the next frame, painted after a median %.1f ms\n", prompt,
         delays->len, rk_bench_quantile(delays, 0.5));
}

static RkDriver *start(const char *program, const char *arguments, int scale) {
  RkDriver *driver = rk_bench_driver_new();
  rk_driver_setenv(driver, "GDK_SCALE", scale == 1 ? "1" : "2");
  rk_bench_start_probed(driver, program, arguments);
  return driver;
}

/* The median work of a frame in which GTK redraws a whole board that costs nothing to paint. */
static double time_flat_board(int scale) {
  g_autoptr(RkDriver) driver = start(RK_FLAT_BOARD, "", scale);
  g_autoptr(GArray) works = g_array_new(FALSE, FALSE, sizeof(double));
  rk_bench_pause(2);
  g_autoptr(GArray) events = rk_bench_stop_probed(driver);
  for (guint i = 0; i < events->len; i++)
    add(works, g_array_index(events, RkProbeEvent, i).work);
  return rk_bench_quantile(works, 0.5);
}

static void measure(const Scene *scene, int scale) {
  const double yardstick = time_flat_board(scale);
  g_autoptr(RkDriver) driver = start(RK_PROBED_APP, scene->arguments, scale);
  const gint64 began = g_get_monotonic_time();
  act_out(scene, scale);
  const gint64 ended = g_get_monotonic_time();

  rk_bench_pause(5); /* GTK hides the focus ring a few seconds after the last key */
  const double wakeups = count_wakeups(driver);
  rk_bench_pause(IDLE_SECONDS);
  const double idle_wakeups = count_wakeups(driver) - wakeups;

  g_autoptr(GArray) events = rk_bench_stop_probed(driver);
  while (g_array_index(events, RkProbeEvent, events->len - 1).start > ended)
    g_array_set_size(events, events->len - 1);
  printf("%s, at %d x\n", scene->name, scale);
  report(events, began, yardstick);
  printf("  idle: %.0f wake-ups in %d s\n", idle_wakeups, IDLE_SECONDS);
  fflush(stdout);
}

/* With two arguments, only that scene (from 0) at that scale. */
int main(int argc, char **argv) {
  for (int scale = 1; scale <= 2; scale++)
    for (int i = 0; i < (int)G_N_ELEMENTS(scenes); i++)
      if (argc < 3 || (argv[1][0] - '0' == i && argv[2][0] - '0' == scale))
        measure(&scenes[i], scale);
  return EXIT_SUCCESS;
}
