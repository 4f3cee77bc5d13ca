/* The yardstick for start-up and memory: a libadwaita window with nothing in it. */
#include <adwaita.h>

#include "app/common/system/compat.h"

static void activate(GtkApplication *application) {
  GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL);
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", header, "default-width", 1000, "default-height", 680,
                                  NULL));
}

int main(int argc, char **argv) {
  rk_compat_choose_renderer();
  g_autoptr(AdwApplication) application =
      adw_application_new("io.github.reckoner_games.Empty", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
