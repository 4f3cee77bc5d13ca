#include "e2e/wayland.h"

#include <X11/Xlib.h>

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

RkCompositor *rk_driver_use_wayland(RkDriver *self, RkDisplayMode mode) {
  RkCompositor *compositor = rk_compositor_new(RK_COMPOSITOR_ON_X, mode);
  rk_driver_until(self, "the compositor's window", name_topmost_window, NULL);
  rk_driver_setenv(self, "GDK_BACKEND", "wayland");
  rk_driver_setenv(self, "WAYLAND_DISPLAY", compositor->socket);
  self->environment = g_environ_unsetenv(self->environment, "DISPLAY");
  return compositor;
}
