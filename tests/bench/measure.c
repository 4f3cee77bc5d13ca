#define _POSIX_C_SOURCE 200809L
#include "bench/measure.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <sys/wait.h>

#include "support/folders.h"

#define WATCHED_X 60
#define WATCHED_Y 150

RkDriver *rk_bench_driver_new(void) {
  RkDriver *driver = rk_driver_new();
  rk_driver_set(driver, "animations", "true");
  rk_driver_setenv(driver, "GTK_A11Y", "none");
  rk_driver_setenv(driver, "NO_AT_BRIDGE", "1");
  rk_driver_setenv(driver, "G_DEBUG", "");
  return driver;
}

void rk_bench_pause(double seconds) {
  g_usleep((gulong)(seconds * G_USEC_PER_SEC));
}

/* With no window manager, windows open in the corner of a black screen. */
static void wait_for_paint(gboolean painted) {
  static Display *display;
  if (display == NULL)
    display = XOpenDisplay(NULL);
  for (gboolean now = !painted; now != painted; g_usleep(500)) {
    XImage *image = XGetImage(display, DefaultRootWindow(display), WATCHED_X, WATCHED_Y, 1, 1,
                              AllPlanes, ZPixmap);
    now = (XGetPixel(image, 0, 0) & 0xffffff) != 0;
    XDestroyImage(image);
  }
}

double rk_bench_start(RkDriver *driver, const char *command) {
  wait_for_paint(FALSE);
  const gint64 began = rk_driver_spawn(driver, command);
  wait_for_paint(TRUE);
  return (double)(g_get_monotonic_time() - began) / 1000;
}

void rk_bench_stop(RkDriver *driver) {
  kill(driver->process, SIGTERM);
  waitpid(driver->process, NULL, 0);
  driver->process = 0;
  rk_bench_pause(0.1);
}

void rk_bench_start_probed(RkDriver *driver, const char *arguments) {
  g_autofree char *path = g_build_filename(driver->home, "probe", NULL);
  g_autofree char *command = g_strconcat("\"" RK_PROBED_APP "\" ", arguments, NULL);
  rk_driver_setenv(driver, "RK_PROBE", path);
  rk_driver_spawn(driver, command);
  rk_driver_until(driver, "the app", rk_driver_is_on_bus, NULL);
  rk_bench_pause(1);
  rk_input_keys(""); /* gives it the focus */
  rk_bench_pause(0.5);
}

GArray *rk_bench_stop_probed(RkDriver *driver) {
  rk_bench_stop(driver);
  g_autofree char *bytes = NULL;
  gsize length = 0;
  g_assert_true(g_file_get_contents(g_environ_getenv(driver->environment, "RK_PROBE"), &bytes,
                                    &length, NULL));
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(RkProbeEvent)), bytes,
                             (guint)(length / sizeof(RkProbeEvent)));
}

double rk_bench_read_proc(GPid process, const char *file, const char *label) {
  g_autofree char *path = g_strdup_printf("/proc/%d/%s", process, file);
  g_autofree char *text = rk_test_read_file(path);
  const char *found = strstr(text, label);
  g_assert_nonnull(found);
  return g_ascii_strtod(found + strlen(label), NULL);
}

double rk_bench_memory(const RkDriver *driver) {
  return rk_bench_read_proc(driver->process, "smaps_rollup", "\nPss:") / 1024;
}

static int compare(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double rk_bench_quantile(GArray *values, double share) {
  g_assert_cmpuint(values->len, >, 0);
  g_array_sort(values, compare);
  return g_array_index(values, double, (guint)(share * (values->len - 1) + 0.5));
}
