/* Real pointer and key events, through the X server. Points are on the screen. */
#pragma once

#include "e2e/tree.h"

typedef struct {
  int x, y;
} RkScreenPoint;

typedef enum {
  RK_BUTTON_LEFT = 1,
  RK_BUTTON_RIGHT = 3,
  RK_WHEEL_UP = 4,
  RK_WHEEL_DOWN = 5,
} RkPointerButton;

void rk_input_move(RkScreenPoint point);
void rk_input_button(RkPointerButton button, gboolean down);
void rk_input_click(RkScreenPoint point, RkPointerButton button);

/* Presses at `from` and goes to `to` in steps, leaving the button down. */
void rk_input_pull(RkScreenPoint from, RkScreenPoint to);

/* X key names with spaces between, such as "ctrl+z Return KP_1", to the topmost window. */
void rk_input_keys(const char *keys);

/* A key by its place on the keyboard, whatever the layout makes of it. */
void rk_input_keycode(guint keycode, gboolean with_control);

/* Such as "fr" or "ru". It outlasts the app, so a test sets "us" again at its end. */
void rk_input_layout(const char *layout);

/* Any text: a character that the layout lacks is put on a spare key. */
void rk_input_type(const char *text);

/* Of the topmost window with that title, or any title if NULL; zero if there is none. */
RkExtents rk_input_window(const char *title);

void rk_input_resize(const char *title, int width, int height);

/* As the window manager's close button would. */
void rk_input_close(const char *title);

typedef enum {
  RK_WINDOW_ORDINARY,
  RK_WINDOW_MAXIMIZED,
  RK_WINDOW_MINIMIZED,
} RkWindowState;

/* Tells the window of its state, as a window manager would. Its size and place stay. */
void rk_input_set_state(const char *title, RkWindowState state);

/* Whether it is maximised, or opened with the wish to be. */
gboolean rk_input_is_maximized(const char *title);

/* The text on the clipboard, or NULL. */
char *rk_input_clipboard(void);
