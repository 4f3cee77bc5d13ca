#include "app/shell/dialogs/dialog.h"

#include "app/common/system/pause.h"
#include "app/common/widgets/size-bin.h"
#include "app/common/widgets/toast.h"
#include "app/common/widgets/widgets.h"

#define ROOM_FOR_A_TITLE 560

/* `room` is 0 before the parent's first frame. */
static int fit(double wanted, int room) {
  return room > 0 ? MIN((int)wanted, room) : (int)wanted;
}

void rk_dialog_present(GtkWindow *dialog, GtkWindow *parent, int width, int height) {
  g_return_if_fail(GTK_IS_WINDOW(dialog) && ADW_IS_APPLICATION_WINDOW(parent));
  const RkSizeClass size = rk_size_bin_get_class(
      RK_SIZE_BIN(adw_application_window_get_content(ADW_APPLICATION_WINDOW(parent))));
  const double zoom = rk_size_class_zoom(size);
  rk_size_class_enlarge(size, GTK_WIDGET(dialog));
  g_object_set(dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_set_default_size(dialog, fit(width * zoom, gtk_widget_get_width(GTK_WIDGET(parent))),
                              fit(height * zoom, gtk_widget_get_height(GTK_WIDGET(parent))));

  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Control>w|<Meta>w"),
                       gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
  rk_pause_while_shown(GTK_WIDGET(dialog));
  gtk_window_present(dialog);
}

GtkWindow *rk_dialog_show(GtkWindow *parent, const char *title, GtkWidget *content,
                          GtkWidget *start, int width, int height) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RK_UI("shell/dialogs/dialog.ui"));
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  AdwHeaderBar *header = ADW_HEADER_BAR(gtk_builder_get_object(builder, "header"));
  gtk_window_set_title(dialog, title);
  if (start != NULL && gtk_widget_get_width(GTK_WIDGET(parent)) < ROOM_FOR_A_TITLE)
    adw_header_bar_set_title_widget(header, start);
  else if (start != NULL)
    adw_header_bar_pack_start(header, start);
  gtk_overlay_set_child(GTK_OVERLAY(gtk_builder_get_object(builder, "body")), content);
  rk_toast_set_overlay(dialog, ADW_TOAST_OVERLAY(gtk_builder_get_object(builder, "toasts")));
  rk_dialog_present(dialog, parent, width, height);
  return dialog;
}
