#include "config.h"

#include "support/in-window.h"

#include "app/common/system/settings.h"
#include "app/common/system/style.h"
#include "app/games/modes.h"
#include "app/shell/window-actions.h"
#include "support/play.h"

static void count_frame(int *frames) {
  (*frames)++;
}

static void wait_for_frames(GtkWidget *widget, int count) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  int frames = 0;
  const gulong handler =
      g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_frame), &frames);
  gdk_frame_clock_begin_updating(clock);
  while (frames < count)
    g_main_context_iteration(NULL, TRUE);
  gdk_frame_clock_end_updating(clock);
  g_signal_handler_disconnect(clock, handler);
}

/* A change is laid out in one frame, and a board composes for its new size in the next. */
void rk_test_settle(gpointer widget) {
  wait_for_frames(widget, 2);
}

RkWindow *rk_test_open_window(GVariant *size) {
  static GtkApplication *application;
  if (application == NULL) {
    application = GTK_APPLICATION(adw_application_new(RK_APP_ID, G_APPLICATION_NON_UNIQUE));
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_settings_set_boolean(rk_settings(), "animations", FALSE);
    rk_style_init();
  }
  g_settings_reset(rk_settings(), "window-size");
  if (size != NULL)
    g_settings_set_value(rk_settings(), "window-size", size);
  RkWindow *window = rk_window_new(application);
  rk_window_actions_install(window);
  rk_window_show_mode(window, rk_modes[0]);
  gtk_window_present(GTK_WINDOW(window));
  rk_test_settle(window);
  return window;
}

void rk_test_show_game(RkWindow *window, const RkMode *mode, int most_moves) {
  if (mode->game == NULL) {
    rk_window_show_mode(window, mode);
    return;
  }
  RkRng rng = {1};
  RkRecord *record = rk_test_start(mode->id, "", 4);
  rk_test_play_random(record, &rng, most_moves);
  rk_window_show_record(window, record);
}
