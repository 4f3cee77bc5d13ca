#include "app/shell/window-state.h"

#include "app/common/system/compat.h"
#include "app/common/system/pause.h"
#include "app/common/system/settings.h"
#include "app/common/system/work.h"

#define SIZE_KEY "window-size"
#define MAXIMIZED_KEY "window-maximized"
#define LONGEST_SIDE 8192
#define SETTLING_MILLISECONDS 500

/* A timer, since a resize changes the size many times a second. */
static guint unsaved;

void rk_window_state_save(GtkWindow *window) {
  if (unsaved == 0)
    return;
  g_clear_handle_id(&unsaved, g_source_remove);
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(rk_settings(), SIZE_KEY, "(ii)", width, height);
  g_settings_set_boolean(rk_settings(), MAXIMIZED_KEY, gtk_window_is_maximized(window));
}

static void save_soon(GtkWidget *window) {
  g_clear_handle_id(&unsaved, g_source_remove);
  if (gtk_widget_get_mapped(window))
    unsaved =
        g_timeout_add_once(SETTLING_MILLISECONDS, (GSourceOnceFunc)rk_window_state_save, window);
}

static void set_out_of_sight(GdkSurface *surface, gboolean is_out_of_sight) {
  rk_pause_for(surface, is_out_of_sight);
  rk_work_set_resting(is_out_of_sight);
}

static void on_surface_changed(GdkSurface *surface) {
  set_out_of_sight(surface, rk_compat_is_out_of_sight(GDK_TOPLEVEL(surface)));
}

static void on_realize(GtkNative *window) {
  g_signal_connect(gtk_native_get_surface(window), "notify::state", G_CALLBACK(on_surface_changed),
                   &unsaved);
}

static void on_unrealize(GtkNative *window) {
  g_signal_handlers_disconnect_by_data(gtk_native_get_surface(window), &unsaved);
  set_out_of_sight(gtk_native_get_surface(window), FALSE);
  g_clear_handle_id(&unsaved, g_source_remove);
}

static void restore_size(GtkWindow *window) {
  int width = 0;
  int height = 0;
  g_settings_get(rk_settings(), SIZE_KEY, "(ii)", &width, &height);
  if (MIN(width, height) <= 0 || MAX(width, height) > LONGEST_SIDE) {
    g_autoptr(GVariant) usual = g_settings_get_default_value(rk_settings(), SIZE_KEY);
    g_variant_get(usual, "(ii)", &width, &height);
  }
  gtk_window_set_default_size(window, width, height);
}

void rk_window_state_restore(GtkWindow *window) {
  static const char *const changes[] = {"notify::default-width", "notify::default-height",
                                        "notify::maximized"};
  restore_size(window);
  if (g_settings_get_boolean(rk_settings(), MAXIMIZED_KEY))
    gtk_window_maximize(window);

  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
    g_signal_connect(window, changes[i], G_CALLBACK(save_soon), NULL);
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realize), NULL);
  g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), NULL);
}
