#include "app/compat.h"

void rk_compat_choose_renderer(void) {
  if (g_getenv("GSK_RENDERER") != NULL)
    return;
  g_setenv("GSK_RENDERER", "cairo", TRUE);
  if (gtk_check_version(4, 16, 0) == NULL)
    g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

gboolean rk_compat_prefers_reduced_motion(void) {
  static const char property[] = "gtk-interface-reduced-motion";
  GtkSettings *settings = gtk_settings_get_default();
  int reduced = 0;
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), property) != NULL)
    g_object_get(settings, property, &reduced, NULL);
  return reduced != 0;
}

double rk_compat_surface_scale(GdkSurface *surface) {
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale(surface);
#else
  return gdk_surface_get_scale_factor(surface);
#endif
}

#if GTK_CHECK_VERSION(4, 14, 0)

void rk_compat_announce(GtkWidget *widget, const char *text) {
  gtk_accessible_announce(GTK_ACCESSIBLE(widget), text,
                          GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

#define GREETED_KEY "rk-greeted"

/* GTK tells of a window's first focus before it can answer questions about it, and Orca then stays
 * silent until the focus moves. */
static void repeat_first_focus(GtkRoot *root, GtkWidget *focus) {
  if (g_object_get_data(G_OBJECT(root), GREETED_KEY) != NULL)
    return;
  g_object_set_data(G_OBJECT(root), GREETED_KEY, root);
  gtk_root_set_focus(root, NULL);
  gtk_root_set_focus(root, focus);
}

/* Screen readers speak a change in the description of the widget that has the focus. The text is
 * taken away at once, or one that is still reading a new focus would find it and speak it twice.
 * In a window that is not active it stays, to be read with the focus. */
void rk_compat_announce(GtkWidget *widget, const char *text) {
  static GWeakRef left_on;
  g_autoptr(GtkWidget) previous = g_weak_ref_get(&left_on);
  if (previous != NULL)
    gtk_accessible_reset_property(GTK_ACCESSIBLE(previous), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_weak_ref_set(&left_on, NULL);

  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  if (focus == NULL)
    return;
  const gboolean is_active = gtk_window_is_active(GTK_WINDOW(root));
  if (is_active)
    repeat_first_focus(root, focus);
  GtkAccessible *speaker =
      GTK_ACCESSIBLE(GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus);
  gtk_accessible_update_property(speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  if (is_active)
    gtk_accessible_reset_property(speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  else
    g_weak_ref_set(&left_on, speaker);
}

#endif

void rk_compat_show_about(GtkWindow *parent, const char *first_property, ...) {
  va_list properties;
  va_start(properties, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  GObject *about = g_object_new_valist(ADW_TYPE_ABOUT_DIALOG, first_property, properties);
  adw_dialog_present(ADW_DIALOG(about), GTK_WIDGET(parent));
#else
  GObject *about = g_object_new_valist(ADW_TYPE_ABOUT_WINDOW, first_property, properties);
  gtk_window_set_transient_for(GTK_WINDOW(about), parent);
  gtk_window_set_destroy_with_parent(GTK_WINDOW(about), TRUE);
  gtk_window_present(GTK_WINDOW(about));
#endif
  va_end(properties);
}

typedef struct {
  GWeakRef parent;
  gboolean saving;
  RkFileChosen chosen;
  gpointer data;
} FileRequest;

static FileRequest *file_request_new(GtkWindow *parent, gboolean saving, RkFileChosen chosen,
                                     gpointer data) {
  FileRequest *request = g_new0(FileRequest, 1);
  g_weak_ref_init(&request->parent, parent);
  request->saving = saving;
  request->chosen = chosen;
  request->data = data;
  return request;
}

static void file_request_finish(FileRequest *request, GFile *file) {
  g_autoptr(GtkWindow) parent = g_weak_ref_get(&request->parent);
  if (parent != NULL && file != NULL)
    request->chosen(parent, file, request->data);
  g_weak_ref_clear(&request->parent);
  g_free(request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void on_file_chosen(GObject *dialog, GAsyncResult *result, gpointer data) {
  FileRequest *request = data;
  g_autoptr(GFile) file = request->saving
                              ? gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL)
                              : gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);
  file_request_finish(request, file);
}

void rk_compat_choose_file(GtkWindow *parent, const char *title, const char *name,
                           GtkFileFilter *filter, RkFileChosen chosen, gpointer data) {
  g_autoptr(GtkFileFilter) owned = filter;
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  FileRequest *request = file_request_new(parent, name != NULL, chosen, data);
  gtk_file_dialog_set_title(dialog, title);
  gtk_file_dialog_set_default_filter(dialog, owned);
  if (name != NULL) {
    gtk_file_dialog_set_initial_name(dialog, name);
    gtk_file_dialog_save(dialog, parent, NULL, on_file_chosen, request);
  } else {
    gtk_file_dialog_open(dialog, parent, NULL, on_file_chosen, request);
  }
}

#else

static void on_file_chosen(GtkNativeDialog *dialog, int response, gpointer request) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
  file_request_finish(request, file);
  g_object_unref(dialog);
}

void rk_compat_choose_file(GtkWindow *parent, const char *title, const char *name,
                           GtkFileFilter *filter, RkFileChosen chosen, gpointer data) {
  g_autoptr(GtkFileFilter) owned = filter;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  if (owned != NULL)
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), owned);
  g_signal_connect(dialog, "response", G_CALLBACK(on_file_chosen),
                   file_request_new(parent, name != NULL, chosen, data));
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif

/* GTK 4.22 names an item after a label that it hides from screen readers, which leaves no name. */
static void name_menu_items(GtkWidget *widget, GtkWidget *item) {
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
  if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
      role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO) {
    item = widget;
  } else if (item != NULL && GTK_IS_LABEL(widget) &&
             gtk_label_get_use_underline(GTK_LABEL(widget))) {
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(GTK_LABEL(widget)), -1);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    name_menu_items(child, item);
}

void rk_compat_set_menu(GtkMenuButton *button, GMenuModel *menu) {
  gtk_menu_button_set_menu_model(button, menu);
  name_menu_items(GTK_WIDGET(gtk_menu_button_get_popover(button)), NULL);
}
