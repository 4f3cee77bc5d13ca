/* A Wayland compositor of the test's own: Sway, with one display that each window fills. */
#pragma once

#include <glib.h>

typedef enum {
  RK_COMPOSITOR_UNSEEN, /* takes no input */
  RK_COMPOSITOR_ON_X,   /* in an X window at the corner of the screen, which takes X input */
} RkCompositorKind;

typedef struct {
  int width, height; /* in pixels */
  int percent;
} RkDisplayMode;

typedef struct {
  char *folder;
  char *socket; /* for $WAYLAND_DISPLAY */
  GPid process;
} RkCompositor;

gboolean rk_compositor_is_installed(void);

RkCompositor *rk_compositor_new(RkCompositorKind kind, RkDisplayMode mode);
void rk_compositor_free(RkCompositor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkCompositor, rk_compositor_free)

/* The mode in which a window measures `width` by `height` at that scale. */
RkDisplayMode rk_display_mode_for(int width, int height, int percent);

void rk_compositor_set_mode(RkCompositor *self, RkDisplayMode mode);

/* One of Sway's own commands, such as "workspace 2". */
void rk_compositor_command(RkCompositor *self, const char *command);

/* Writes the display's pixels to a PNG file, and returns its path. */
char *rk_compositor_screenshot(RkCompositor *self);
