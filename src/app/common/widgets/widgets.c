#include "app/common/widgets/widgets.h"

#include "app/common/system/format.h"

#define LEAST_CHARACTERS 14

void rk_label_set_text(GtkWidget *label, const char *text) {
  g_return_if_fail(GTK_IS_LABEL(label) && text != NULL);
  if (g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
    return;
  /* To find its least width, GTK would otherwise shape the text a character to a line. */
  const gboolean is_long = g_utf8_strlen(text, -1) > LEAST_CHARACTERS;
  g_object_set(label, "label", text, "width-chars", is_long ? LEAST_CHARACTERS : -1, "wrap-mode",
               is_long ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD, NULL);
}

GtkWidget *rk_label_new(const char *text, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, NULL);
  rk_label_set_text(label, text);
  if (css_class != NULL)
    gtk_widget_add_css_class(label, css_class);
  return label;
}

GtkWidget *rk_pill_button_new(const char *label, gboolean is_main) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(button, "pill");
  rk_widget_set_class(button, "suggested-action", is_main);
  return button;
}

GtkWidget *rk_icon_button_new(const char *icon, const char *name) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);
  gtk_widget_set_tooltip_text(button, name);
  rk_widget_set_name(button, name);
  return button;
}

GtkWidget *rk_steppers_new(void) {
  GtkWidget *steppers = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(steppers, "linked");
  gtk_widget_add_css_class(steppers, "stepper");
  gtk_widget_set_direction(steppers, GTK_TEXT_DIR_LTR);
  return steppers;
}

GtkWidget *rk_steppers_add(GtkWidget *steppers, const char *icon, const char *name) {
  GtkWidget *button = rk_icon_button_new(icon, name);
  gtk_widget_set_direction(button, GTK_TEXT_DIR_LTR);
  gtk_box_append(GTK_BOX(steppers), button);
  return button;
}

void rk_widget_set_name(GtkWidget *widget, const char *accessible_name) {
  /* Scripts look for names with plain spaces, and with no marks of direction. */
  g_autofree char *bare = rk_format_without_marks(accessible_name != NULL ? accessible_name : "");
  g_autoptr(GString) name = g_string_new(bare);
  g_string_replace(name, "\u00a0", " ", 0);
  /* Current GTK names a button after its label, and that would win. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                 -1);
}

void rk_widget_set_class(GtkWidget *widget, const char *css_class, gboolean present) {
  if (present)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

void rk_widget_unparent_children(GtkWidget *widget) {
  while (gtk_widget_get_first_child(widget) != NULL)
    gtk_widget_unparent(gtk_widget_get_first_child(widget));
}

gboolean rk_widget_holds_focus(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  return focus != NULL && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

GtkWidget *rk_scroller_new(GtkWidget *child) {
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

static void show_choice(GtkListItemFactory *factory, GtkListItem *item) {
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                             "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

GtkWidget *rk_drop_down_new(const char *const *choices, const char *accessible_name) {
  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(choices)), NULL);
  g_autoptr(GtkListItemFactory) shrinking = gtk_signal_list_item_factory_new();
  g_signal_connect(shrinking, "bind", G_CALLBACK(show_choice), NULL);
  gtk_drop_down_set_list_factory(GTK_DROP_DOWN(chooser),
                                 gtk_drop_down_get_factory(GTK_DROP_DOWN(chooser)));
  gtk_drop_down_set_factory(GTK_DROP_DOWN(chooser), shrinking);
  rk_widget_set_name(chooser, accessible_name);
  return chooser;
}

void rk_popover_return_focus(GtkPopover *popover, GtkWidget *parent) {
  GtkWidget *opener = gtk_root_get_focus(gtk_widget_get_root(parent));
  if (opener != NULL)
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), opener,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void take_away(gpointer popover) {
  gtk_widget_unparent(popover);
  g_object_unref(popover);
}

void rk_popover_discard(GtkPopover *popover) {
  g_idle_add_once(take_away, g_object_ref(popover));
}

static void measure_whole(GtkWidget *bin, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_first_child(bin), orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *least = *natural;
}

static void allocate_whole(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, baseline, NULL);
}

void rk_widget_keep_whole(GtkWidget *bin) {
  g_return_if_fail(gtk_widget_get_first_child(bin) != NULL);
  gtk_widget_set_layout_manager(bin, gtk_custom_layout_new(NULL, measure_whole, allocate_whole));
}
