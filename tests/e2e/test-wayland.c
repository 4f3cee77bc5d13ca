/* The app as a Wayland client. Weston shows it full screen in one X window, and turns the driver's
 * X events into Wayland ones. */

#include <X11/Xlib.h>

#include "e2e/driver.h"

#define SOCKET "wayland-test"

static gboolean weston_is_up(RkDriver *driver, gpointer data) {
  g_autofree char *socket = g_build_filename(g_getenv("XDG_RUNTIME_DIR"), SOCKET, NULL);
  return rk_input_window(NULL).width > 0 && g_file_test(socket, G_FILE_TEST_EXISTS);
}

/* The driver finds the place of the app's window by its title. */
static gboolean name_topmost_window(RkDriver *driver, gpointer data) {
  static const char title[] = "Reckoner";
  Display *display = XOpenDisplay(NULL);
  Window window = None;
  int revert = 0;
  rk_input_keys("");
  XGetInputFocus(display, &window, &revert);
  if (window != None && window != PointerRoot)
    XChangeProperty(display, window, XInternAtom(display, "_NET_WM_NAME", False),
                    XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace,
                    (const unsigned char *)title, sizeof title - 1);
  XCloseDisplay(display);
  return rk_input_window(title).width > 0;
}

static void start_weston(RkDriver *weston) {
  rk_driver_spawn(weston, "weston --backend=x11-backend.so --use-pixman --no-config "
                          "--shell=kiosk-shell.so --width=1000 --height=680 --log=/dev/null "
                          "--socket=" SOCKET);
  rk_driver_until(weston, "Weston", weston_is_up, NULL);
  rk_driver_until(weston, "the new title", name_topmost_window, NULL);
}

static void test_drag_type_and_click(void) {
  g_autofree char *program = g_find_program_in_path("weston");
  if (program == NULL) {
    g_test_skip("weston is not installed");
    return;
  }
  g_autoptr(RkDriver) weston = rk_driver_new();
  start_weston(weston);
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_setenv(driver, "GDK_BACKEND", "wayland");
  rk_driver_setenv(driver, "WAYLAND_DISPLAY", SOCKET);
  driver->environment = g_environ_unsetenv(driver->environment, "DISPLAY");

  rk_driver_launch(driver, "--play mastermind --seed 1976");
  rk_driver_drag(driver, "Digit 7", "Slot 4");
  rk_driver_expect(driver, "Slot 4: 7");
  rk_driver_click(driver, "Digit 1");
  rk_driver_expect(driver, "Slot 1: 1");
  rk_input_keys("2 3 Return");
  rk_driver_expect(driver, "Guess 1: 1 2 3 7");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/wayland/drag-type-and-click", test_drag_type_and_click);
  return g_test_run();
}
