#include "app/shell/dialogs/dialog.h"

#include "app/common/system/pause.h"
#include "app/common/widgets/size-bin.h"
#include "app/common/widgets/toast.h"

#define ROOM_FOR_A_TITLE 560

/* libadwaita keeps a page of preferences to a fixed width, with a clamp somewhere inside it. */
static void widen_page(GtkWidget *page, double zoom) {
  GtkWidget *inside = page;
  while (inside != NULL && !ADW_IS_CLAMP(inside))
    inside = gtk_widget_get_first_child(inside);
  if (inside == NULL)
    return;
  AdwClamp *clamp = ADW_CLAMP(inside);
  adw_clamp_set_maximum_size(clamp, (int)(adw_clamp_get_maximum_size(clamp) * zoom));
  adw_clamp_set_tightening_threshold(clamp,
                                     (int)(adw_clamp_get_tightening_threshold(clamp) * zoom));
}

/* On a projector a dialog grows as the window's text does. Returns by how much. */
static double enlarge(GtkWidget *column, GtkWindow *parent) {
  const RkSizeClass size = rk_size_bin_get_class(
      RK_SIZE_BIN(adw_application_window_get_content(ADW_APPLICATION_WINDOW(parent))));
  if (size < RK_SIZE_CLASS_LARGE)
    return 1;
  gtk_widget_add_css_class(column, size == RK_SIZE_CLASS_HUGE ? "huge" : "large");
  return size == RK_SIZE_CLASS_HUGE ? 2.6 : 1.45;
}

GtkWindow *rk_dialog_show(GtkWindow *parent, const char *title, GtkWidget *content,
                          GtkWidget *start, int width, int height) {
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  const double zoom = enlarge(column, parent);
  if (ADW_IS_PREFERENCES_PAGE(content))
    widen_page(content, zoom);
  width = (int)(width * zoom);
  height = (int)(height * zoom);
  const int room = gtk_widget_get_width(GTK_WIDGET(parent));
  const int headroom = gtk_widget_get_height(GTK_WIDGET(parent));
  GtkWindow *dialog = g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                   "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                                   room > 0 ? MIN(width, room) : width, "default-height",
                                   headroom > 0 ? MIN(height, headroom) : height, NULL);

  GtkWidget *header = adw_header_bar_new();
  if (start != NULL && room < ROOM_FOR_A_TITLE)
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header), start);
  else if (start != NULL)
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), start);
  gtk_widget_set_vexpand(content, TRUE);
  gtk_box_append(GTK_BOX(column), header);
  gtk_box_append(GTK_BOX(column), rk_toast_overlay_new(dialog, content));
  adw_window_set_content(ADW_WINDOW(dialog), column);

  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Control>w|<Meta>w"),
                       gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
  rk_pause_while_shown(GTK_WIDGET(dialog));
  gtk_window_present(dialog);
  return dialog;
}

AdwPreferencesGroup *rk_dialog_add_group(GtkWidget *page, const char *title) {
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
  g_autofree char *markup = g_markup_escape_text(title, -1);
  adw_preferences_group_set_title(group, markup);
  adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
  return group;
}
