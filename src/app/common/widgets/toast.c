#include "app/common/widgets/toast.h"

#include "app/common/system/compat.h"
#include "app/common/widgets/widgets.h"

#define CHARACTERS_PER_SECOND 12
#define LEAST_SECONDS 3

#define SLIDE_MICROSECONDS 700000
#define SHOWN_KEY "rk-toast-shown"
#define LATEST_KEY "rk-toast-latest"
#define OVERLAY_KEY "rk-toast-overlay"

void rk_toast_set_overlay(GtkWindow *window, AdwToastOverlay *overlay) {
  g_return_if_fail(adw_toast_overlay_get_child(overlay) == NULL);
  g_object_set_data(G_OBJECT(window), OVERLAY_KEY, overlay);
}

static AdwToastOverlay *overlay_of(gpointer window) {
  return g_object_get_data(window, OVERLAY_KEY);
}

/* An overlay gives a toast no more height when the width runs out, so its text has to ask. */
static void fit_window(GtkWidget *title) {
  GtkRoot *root = gtk_widget_get_root(title);
  GtkWidget *overlay = GTK_WIDGET(overlay_of(root));
  const int window = gtk_widget_get_width(GTK_WIDGET(root));
  int whole = 0;
  int least = 0;
  int width = 0;
  int height = 0;
  gtk_widget_queue_resize(overlay); /* or it would give the size that it had without this toast */
  gtk_widget_measure(overlay, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &whole, NULL, NULL);
  gtk_widget_measure(title, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
  if (window > 0 && whole > window)
    width = MAX(least, width - (whole - window));
  gtk_widget_measure(title, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_set_size_request(title, width, height);
}

static AdwToast *new_toast(const char *text, guint least_seconds) {
  /* A label of our own wraps, where the usual title would be cut short and read as markup. */
  GtkWidget *title = rk_label_new(text, "toast-text");
  gtk_label_set_max_width_chars(GTK_LABEL(title), 60);
  g_signal_connect(title, "map", G_CALLBACK(fit_window), NULL);
  AdwToast *toast = adw_toast_new("");
  adw_toast_set_custom_title(toast, title);
  adw_toast_set_timeout(toast,
                        least_seconds + (guint)g_utf8_strlen(text, -1) / CHARACTERS_PER_SECOND);
  return toast;
}

void rk_toast_notice(GtkWindow *window, const char *text) {
  adw_toast_overlay_add_toast(overlay_of(window), new_toast(text, LEAST_SECONDS));
  rk_compat_announce(GTK_WIDGET(window), text);
}

static void forget_latest(GObject *window, AdwToast *toast) {
  if (g_object_get_data(window, LATEST_KEY) == toast)
    g_object_set_data(window, LATEST_KEY, NULL);
}

static void note_time_shown(GObject *title) {
  const gint64 now = g_get_monotonic_time();
  g_object_set_data_full(title, SHOWN_KEY, g_memdup2(&now, sizeof now), g_free);
}

/* libadwaita 1.2 crashes if a toast is dismissed or outranked while it slides, so one that has
 * only just appeared is left to run its time. */
static void dismiss_if_settled(AdwToast *toast) {
  const gint64 *shown = g_object_get_data(G_OBJECT(adw_toast_get_custom_title(toast)), SHOWN_KEY);
  if (shown == NULL || g_get_monotonic_time() - *shown > SLIDE_MICROSECONDS)
    adw_toast_dismiss(toast);
}

void rk_toast_withdraw_offer(GtkWindow *window) {
  AdwToast *latest = g_object_get_data(G_OBJECT(window), LATEST_KEY);
  if (latest != NULL && adw_toast_get_action_name(latest) != NULL)
    dismiss_if_settled(latest);
}

void rk_toast_with_action(GtkWidget *widget, const char *text, const char *label,
                          const char *action) {
  g_return_if_fail(text != NULL && (label == NULL) == (action == NULL));
  GtkRoot *root = gtk_widget_get_root(widget);
  AdwToastOverlay *overlay = root != NULL ? overlay_of(root) : NULL;
  if (overlay == NULL)
    return;
  AdwToast *latest = g_object_get_data(G_OBJECT(root), LATEST_KEY);
  if (latest != NULL)
    dismiss_if_settled(latest);

  AdwToast *toast = new_toast(text, action != NULL ? 2 * LEAST_SECONDS : LEAST_SECONDS);
  g_signal_connect(adw_toast_get_custom_title(toast), "map", G_CALLBACK(note_time_shown), NULL);
  adw_toast_set_button_label(toast, label);
  adw_toast_set_action_name(toast, action);
  g_object_set_data_full(G_OBJECT(root), LATEST_KEY, g_object_ref(toast), g_object_unref);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_latest), root, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(overlay, toast);
  rk_compat_announce(widget, text);
}

void rk_toast(GtkWidget *widget, const char *text) {
  rk_toast_with_action(widget, text, NULL, NULL);
}

void rk_toast_copied(GtkWidget *widget, const char *text, const char *notice) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  rk_toast(widget, notice);
}
