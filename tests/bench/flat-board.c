/* The yardstick for frames: a drawing area of a board's size, filled with one colour in each. */
#include <adwaita.h>
#include <glib-unix.h>

#include "app/compat.h"
#include "bench/probe.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  cairo_set_source_rgb(cr, 0.2, 0.4, 0.6);
  cairo_paint(cr);
}

static gboolean redraw(GtkWidget *area, GdkFrameClock *clock, gpointer data) {
  gtk_widget_queue_draw(area);
  return G_SOURCE_CONTINUE;
}

static void activate(GtkApplication *application) {
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "height-request", 510, "valign",
                                 GTK_ALIGN_CENTER, "margin-start", 12, "margin-end", 12, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, NULL, NULL);
  gtk_widget_add_tick_callback(area, redraw, NULL, NULL);
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", area, "default-width", 1000, "default-height", 680,
                                  NULL));
}

static gboolean quit(gpointer application) {
  g_application_quit(application);
  return G_SOURCE_REMOVE;
}

int main(int argc, char **argv) {
  rk_compat_choose_renderer();
  g_autoptr(AdwApplication) application =
      adw_application_new("io.github.reckoner_games.Flat", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  g_unix_signal_add(SIGTERM, quit, application);
  return rk_probe_run(G_APPLICATION(application), argc, argv);
}
