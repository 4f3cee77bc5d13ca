#include "app/shell/window-state.h"

#include "app/common/system/compat.h"
#include "app/common/system/pause.h"
#include "app/common/system/settings.h"
#include "app/common/system/work.h"

#define SIZE_KEY "window-size"
#define MAXIMIZED_KEY "window-maximized"
#define LONGEST_SIDE 8192
#define SETTLING_MILLISECONDS 500

typedef struct {
  GtkWindow *window;
  int width, height;
  gboolean maximized;
  guint unsaved; /* a timer, since a resize changes the size many times a second */
} State;

static void save(gpointer data) {
  State *state = data;
  state->unsaved = 0;
  g_settings_set(rk_settings(), SIZE_KEY, "(ii)", state->width, state->height);
  g_settings_set_boolean(rk_settings(), MAXIMIZED_KEY, state->maximized);
}

/* A window that is being closed loses its state first, which is not the player's doing. */
static void note_size(State *state) {
  if (!gtk_widget_get_visible(GTK_WIDGET(state->window)) ||
      !gtk_widget_get_mapped(GTK_WIDGET(state->window)))
    return;
  gtk_window_get_default_size(state->window, &state->width, &state->height);
  state->maximized = gtk_window_is_maximized(state->window);
  g_clear_handle_id(&state->unsaved, g_source_remove);
  state->unsaved = g_timeout_add_once(SETTLING_MILLISECONDS, save, state);
}

static void set_out_of_sight(State *state, gboolean is_out_of_sight) {
  rk_pause_for(state, is_out_of_sight);
  rk_work_set_resting(is_out_of_sight);
}

static void on_surface_changed(GdkToplevel *surface, GParamSpec *property, State *state) {
  set_out_of_sight(state, rk_compat_is_out_of_sight(surface));
}

static void on_realize(GtkNative *window, State *state) {
  g_signal_connect(gtk_native_get_surface(window), "notify::state", G_CALLBACK(on_surface_changed),
                   state);
}

static void on_unrealize(GtkNative *window, State *state) {
  g_signal_handlers_disconnect_by_data(gtk_native_get_surface(window), state);
  set_out_of_sight(state, FALSE);
  if (state->unsaved != 0) {
    g_source_remove(state->unsaved);
    save(state);
  }
}

static void read_size(State *state) {
  g_settings_get(rk_settings(), SIZE_KEY, "(ii)", &state->width, &state->height);
  if (MIN(state->width, state->height) > 0 && MAX(state->width, state->height) <= LONGEST_SIDE)
    return;
  g_autoptr(GVariant) usual = g_settings_get_default_value(rk_settings(), SIZE_KEY);
  g_variant_get(usual, "(ii)", &state->width, &state->height);
}

void rk_window_state_restore(GtkWindow *window) {
  static const char *const changes[] = {"notify::default-width", "notify::default-height",
                                        "notify::maximized"};
  State *state = g_new0(State, 1);
  state->window = window;
  g_object_set_data_full(G_OBJECT(window), "rk-window-state", state, g_free);
  read_size(state);
  gtk_window_set_default_size(window, state->width, state->height);
  if (g_settings_get_boolean(rk_settings(), MAXIMIZED_KEY))
    gtk_window_maximize(window);

  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
    g_signal_connect_swapped(window, changes[i], G_CALLBACK(note_size), state);
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realize), state);
  g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), state);
}
