/* Frames while things move, under Wayland at each scale; how soon input shows; and what an idle
 * window does. Fractional scales need GTK 4.12: an older one draws at 200%, to be scaled down. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "e2e/wayland.h"

#define FRAME_BUDGET_MS 16.0
#define STILL_MICROSECONDS 100000 /* a longer gap between frames is a pause, not a slow frame */
#define IDLE_SECONDS 3
#define BEAT_MICROSECONDS 18000 /* a sixtieth of a second, and GLib's timers round up */
#define BASE_PERCENT 200

typedef struct {
  const char *name;
  const char *arguments;
  const char *keys; /* with "/" for a pause */
  /* The drag goes to and fro between two points, in thousandths of the window; or both are zero. */
  RkScreenPoint from, to;
} Scene;

static const Scene scenes[] = {
    {"Big Numbers, to a win", "--play big-numbers --seed 4", "r/7/r/8/r/9/r/6/r/2 5/r/1 3/r/4////"},
    {"High-Low, to a win", "--play high-low --seed 1",
     "9 9 Return//1 0 Return//6 0 Return//5 4 Return//5 5 Return////"},
    {"Mastermind, with a drag",
     "--play mastermind --seed 1",
     "0 1 2 3 Return/4 5 6 7 Return/8 9 1 4 Return/3 2 1 0 Return/",
     {400, 845},
     {600, 257}},
    {"Weigh, with a drag", "--play weigh", "", {680, 560}, {680, 735}},
};

/* Each group begins at BASE_PERCENT, with which the others are compared. */
static const RkDisplayMode displays[] = {
    {2000, 1360, 200}, {1000, 680, 100},  {1250, 850, 125},  {1500, 1020, 150},
    {1750, 1190, 175}, {3840, 2160, 200}, {3840, 2160, 150},
};

static void point_along(const Scene *scene, RkDisplayMode display, int percent) {
  const int x = scene->from.x * 100 + (scene->to.x - scene->from.x) * percent;
  const int y = scene->from.y * 100 + (scene->to.y - scene->from.y) * percent;
  rk_input_move((RkScreenPoint){x * display.width / 100000, y * display.height / 100000});
}

static void drag_around(const Scene *scene, RkDisplayMode display) {
  point_along(scene, display, 0);
  rk_bench_pause(0.1);
  rk_input_button(RK_BUTTON_LEFT, TRUE);
  for (int step = 0; step < 600; step++) {
    point_along(scene, display, 100 - abs(step % 200 - 100));
    rk_bench_pause(0.008);
  }
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_bench_pause(0.9);
}

static void act_out(const Scene *scene, RkDisplayMode display) {
  g_auto(GStrv) bursts = g_strsplit(scene->keys, "/", -1);
  for (char **burst = bursts; *burst != NULL; burst++) {
    rk_input_keys(*burst);
    rk_bench_pause(0.9);
  }
  if (scene->from.x > 0)
    drag_around(scene, display);
}

/* By the id of each thread, since threads come and go. */
static GHashTable *read_wakeups(GPid process) {
  GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *folder = g_strdup_printf("/proc/%d/task", process);
  g_autoptr(GDir) threads = g_dir_open(folder, 0, NULL);
  for (const char *thread; (thread = g_dir_read_name(threads)) != NULL;) {
    g_autofree char *file = g_build_filename("task", thread, "status", NULL);
    const double count = rk_bench_read_proc(process, file, "\nvoluntary_ctxt_switches:");
    g_hash_table_insert(counts, g_strdup(thread), GINT_TO_POINTER((int)count));
  }
  return counts;
}

static int count_idle_wakeups(const RkDriver *driver) {
  rk_bench_pause(8); /* by then GTK has hidden the focus ring, and the sound device is closed */
  g_autoptr(GHashTable) before = read_wakeups(driver->process);
  rk_bench_pause(IDLE_SECONDS);
  g_autoptr(GHashTable) after = read_wakeups(driver->process);
  g_autoptr(GList) threads = g_hash_table_get_keys(after);
  int count = 0;
  for (const GList *thread = threads; thread != NULL; thread = thread->next)
    count += GPOINTER_TO_INT(g_hash_table_lookup(after, thread->data)) -
             GPOINTER_TO_INT(g_hash_table_lookup(before, thread->data));
  return count;
}

static void add(GArray *values, gint64 microseconds) {
  const double milliseconds = (double)microseconds / 1000;
  g_array_append_val(values, milliseconds);
}

/* Returns the median work of a frame. `base` is that at BASE_PERCENT, or 0 if this is it. */
static double report(const GArray *events, gint64 began, double base) {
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
  const double median = rk_bench_quantile(works, 0.5);
  printf("%4u frames, %4.1f a second; work: median %4.1f ms (%.2f x), 99%% %4.1f ms, %5.1f%% under "
         "%.0f; input: %d of %u in the next frame, median %.0f ms\n",
         works->len, gaps * 1e6 / (double)moving, median, base > 0 ? median / base : 1,
         rk_bench_quantile(works, 0.99), 100.0 * in_budget / works->len, FRAME_BUDGET_MS, prompt,
         delays->len, rk_bench_quantile(delays, 0.5));
  return median;
}

static double measure(const Scene *scene, RkDisplayMode display, double base) {
  g_autoptr(RkDriver) driver = rk_bench_driver_new();
  G_GNUC_UNUSED g_autoptr(RkCompositor) compositor = rk_driver_use_wayland(driver, display);
  rk_bench_start_probed(driver, scene->arguments);
  const gint64 began = g_get_monotonic_time();
  act_out(scene, display);
  const gint64 ended = g_get_monotonic_time();
  if (display.percent == 125)
    printf("  idle: %d wake-ups in %d s\n", count_idle_wakeups(driver), IDLE_SECONDS);

  g_autoptr(GArray) events = rk_bench_stop_probed(driver);
  while (g_array_index(events, RkProbeEvent, events->len - 1).start > ended)
    g_array_set_size(events, events->len - 1);
  printf("  %4d x %4d at %d%%: ", display.width, display.height, display.percent);
  const double median = report(events, began, base);
  fflush(stdout);
  return median;
}

static gboolean is_chosen(int argc, char **argv, int argument, size_t index) {
  return argc <= argument || strchr(argv[argument], '0' + (int)index) != NULL;
}

/* The arguments may choose scenes and displays by their numbers from 0, as in "01" "056". */
int main(int argc, char **argv) {
  for (size_t scene = 0; scene < G_N_ELEMENTS(scenes); scene++) {
    if (!is_chosen(argc, argv, 1, scene))
      continue;
    printf("%s\n", scenes[scene].name);
    double base = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(displays); i++) {
      if (!is_chosen(argc, argv, 2, i))
        continue;
      if (displays[i].percent == BASE_PERCENT)
        base = measure(&scenes[scene], displays[i], 0);
      else
        measure(&scenes[scene], displays[i], base);
    }
  }
  return EXIT_SUCCESS;
}
