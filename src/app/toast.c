#include "app/toast.h"

#include <adwaita.h>

#include "app/compat.h"
#include "app/widgets.h"

#define CHARACTERS_PER_SECOND 12
#define LEAST_SECONDS 3

#define OFFER_KEY "rk-toast-offer"
#define OVERLAY_KEY "rk-toast-overlay"

GtkWidget *rk_toast_overlay_new(GtkWindow *window, GtkWidget *child) {
  GtkWidget *overlay = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", child, NULL);
  g_object_set_data(G_OBJECT(window), OVERLAY_KEY, overlay);
  return overlay;
}

static void forget_offer(GObject *window) {
  g_object_set_data(window, OFFER_KEY, NULL);
}

void rk_toast_withdraw_offer(GtkWindow *window) {
  AdwToast *offer = g_object_get_data(G_OBJECT(window), OFFER_KEY);
  if (offer != NULL)
    adw_toast_dismiss(offer);
}

void rk_toast_with_action(GtkWidget *widget, const char *text, const char *label,
                          const char *action) {
  GtkRoot *root = gtk_widget_get_root(widget);
  AdwToastOverlay *overlay = root != NULL ? g_object_get_data(G_OBJECT(root), OVERLAY_KEY) : NULL;
  if (overlay == NULL)
    return;
  /* A label of our own wraps, where the usual title would be cut short and read as markup. */
  GtkWidget *title = rk_label_new(text, "toast-text");
  gtk_label_set_max_width_chars(GTK_LABEL(title), 60);
  AdwToast *toast = adw_toast_new("");
  adw_toast_set_custom_title(toast, title);
  adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout(toast, LEAST_SECONDS * (action != NULL ? 2 : 1) +
                                   (guint)g_utf8_strlen(text, -1) / CHARACTERS_PER_SECOND);
  adw_toast_set_button_label(toast, label);
  adw_toast_set_action_name(toast, action);
  if (action != NULL) {
    rk_toast_withdraw_offer(GTK_WINDOW(root));
    g_object_set_data_full(G_OBJECT(root), OFFER_KEY, g_object_ref(toast), g_object_unref);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_offer), root, G_CONNECT_SWAPPED);
  }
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
