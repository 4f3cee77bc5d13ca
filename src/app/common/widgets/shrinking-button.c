#include "app/common/widgets/shrinking-button.h"

#include "app/common/widgets/size-bin.h"
#include "app/common/widgets/widgets.h"

#define LABEL_KEY "rk-label"
#define ICON_KEY "rk-icon"

static void fit(GtkWidget *button, RkSizeBin *bin) {
  const char *label = g_object_get_data(G_OBJECT(button), LABEL_KEY);
  if (rk_size_bin_get_class(bin) <= RK_SIZE_CLASS_SNUG)
    gtk_button_set_icon_name(GTK_BUTTON(button), g_object_get_data(G_OBJECT(button), ICON_KEY));
  else
    gtk_button_set_label(GTK_BUTTON(button), label);
  rk_widget_set_name(button, label);
}

static void follow_window(GtkWidget *button) {
  GtkWidget *bin = gtk_widget_get_ancestor(button, RK_TYPE_SIZE_BIN);
  if (bin == NULL)
    return;
  g_signal_handlers_disconnect_by_func(button, follow_window, NULL);
  g_signal_connect_object(bin, "changed", G_CALLBACK(fit), button, G_CONNECT_SWAPPED);
  fit(button, RK_SIZE_BIN(bin));
}

void rk_button_shrink_to_icon(GtkWidget *button, const char *icon) {
  g_return_if_fail(GTK_IS_BUTTON(button) && icon != NULL);
  const char *label = gtk_button_get_label(GTK_BUTTON(button));
  g_object_set_data_full(G_OBJECT(button), LABEL_KEY, g_strdup(label), g_free);
  g_object_set_data(G_OBJECT(button), ICON_KEY, (gpointer)icon);
  if (!gtk_widget_get_has_tooltip(button))
    gtk_widget_set_tooltip_text(button, label);
  g_signal_connect(button, "notify::root", G_CALLBACK(follow_window), NULL);
}
