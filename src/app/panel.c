#include "app/panel.h"

#include "app/widgets.h"

struct _RkPanel {
  GtkWidget parent_instance;
  GtkWidget *rows; /* the card that the next row joins */
  int focused_token;
  gboolean clearing;
};

G_DEFINE_FINAL_TYPE(RkPanel, rk_panel, GTK_TYPE_WIDGET)
#define TOKEN_KEY "rk-panel-token"

static guint pointed_signal;
static guint chosen_signal;

static int token_of(GtkWidget *row) {
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), TOKEN_KEY));
}

static void emit(GtkWidget *row, guint signal, int token) {
  RkPanel *self = RK_PANEL(gtk_widget_get_ancestor(row, RK_TYPE_PANEL));
  if (self != NULL && !self->clearing)
    g_signal_emit(self, signal, 0, token);
}

static void on_row_entered(GtkWidget *row) {
  emit(row, pointed_signal, token_of(row));
}

static void on_row_left(GtkWidget *row) {
  emit(row, pointed_signal, 0);
}

static void on_row_clicked(GtkWidget *row) {
  emit(row, chosen_signal, token_of(row));
}

RkPanel *rk_panel_new(void) {
  return g_object_new(RK_TYPE_PANEL, NULL);
}

void rk_panel_clear(RkPanel *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->focused_token = 0;
  if (rk_widget_holds_focus(widget))
    self->focused_token = token_of(gtk_root_get_focus(gtk_widget_get_root(widget)));
  self->rows = NULL;
  self->clearing = TRUE;
  rk_widget_unparent_children(widget);
  self->clearing = FALSE;
}

void rk_panel_add_widget(RkPanel *self, GtkWidget *child) {
  self->rows = NULL;
  gtk_widget_set_parent(child, GTK_WIDGET(self));
}

static GtkBox *add_card(RkPanel *self, const char *css_class) {
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, css_class);
  rk_panel_add_widget(self, card);
  return GTK_BOX(card);
}

void rk_panel_add_card(RkPanel *self, GtkWidget *child) {
  gtk_box_append(add_card(self, "padded"), child);
}

void rk_panel_add_headline(RkPanel *self, const char *headline, const char *detail) {
  GtkBox *card = add_card(self, "padded");
  gtk_box_append(card, rk_label_new(headline, "headline"));
  if (detail != NULL)
    gtk_box_append(card, rk_label_new(detail, "detail"));
}

void rk_panel_add_heading(RkPanel *self, const char *heading) {
  rk_panel_add_widget(self, rk_label_new(heading, "section"));
}

void rk_panel_add_text(RkPanel *self, const char *text) {
  rk_panel_add_card(self, rk_label_new(text, NULL));
}

static GtkWidget *new_bar(const RkPanelRow *row) {
  static const char *const classes[RK_N_TONES] = {
      [RK_TONE_ACCENT] = "tone-accent", [RK_TONE_GOOD] = "tone-good",   [RK_TONE_BAD] = "tone-bad",
      [RK_TONE_GOLD] = "tone-gold",     [RK_TONE_MUTED] = "tone-muted",
  };
  GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), CLAMP(row->fraction, 0, 1));
  gtk_widget_add_css_class(bar, classes[row->tone]);
  return bar;
}

static GtkWidget *new_row_content(const RkPanelRow *row) {
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = rk_label_new(row->label, "row-label");
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(line), label);
  if (row->value != NULL) {
    GtkWidget *value = rk_label_new(row->value, "numeric");
    g_object_set(value, "xalign", 1.0, "wrap-mode", PANGO_WRAP_WORD, NULL);
    gtk_box_append(GTK_BOX(line), value);
  }
  gtk_box_append(GTK_BOX(content), line);
  if (row->picture != NULL)
    gtk_box_append(GTK_BOX(content), row->picture);
  if (row->has_bar)
    gtk_box_append(GTK_BOX(content), new_bar(row));
  if (row->detail != NULL)
    gtk_box_append(GTK_BOX(content), rk_label_new(row->detail, "detail"));
  gtk_widget_set_valign(content, GTK_ALIGN_CENTER);
  return content;
}

static void watch_pointing(GtkWidget *button, GtkEventController *controller) {
  g_signal_connect_swapped(controller, "enter", G_CALLBACK(on_row_entered), button);
  g_signal_connect_swapped(controller, "leave", G_CALLBACK(on_row_left), button);
  gtk_widget_add_controller(button, controller);
}

static GtkWidget *new_row_button(const RkPanelRow *row, GtkWidget *content) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);
  g_autofree char *name = g_strjoin(", ", row->label, row->value, NULL);
  rk_widget_set_name(button, name);
  if (row->detail != NULL)
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   row->detail, -1);
  g_object_set_data(G_OBJECT(button), TOKEN_KEY, GINT_TO_POINTER(row->token));
  g_signal_connect(button, "clicked", G_CALLBACK(on_row_clicked), NULL);
  watch_pointing(button, gtk_event_controller_motion_new());
  watch_pointing(button, gtk_event_controller_focus_new());
  return button;
}

void rk_panel_add_row(RkPanel *self, const RkPanelRow *row) {
  if (self->rows == NULL)
    self->rows = GTK_WIDGET(add_card(self, "rows"));
  GtkWidget *widget = new_row_content(row);
  if (row->token != 0)
    widget = new_row_button(row, widget);
  gtk_widget_add_css_class(widget, "panel-row");
  gtk_box_append(GTK_BOX(self->rows), widget);
  if (row->token != 0 && row->token == self->focused_token)
    gtk_widget_grab_focus(widget);
}

static void rk_panel_dispose(GObject *object) {
  RK_PANEL(object)->clearing = TRUE;
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_panel_parent_class)->dispose(object);
}

static void rk_panel_class_init(RkPanelClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_panel_dispose;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panel");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
  pointed_signal = g_signal_new("pointed", RK_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  chosen_signal = g_signal_new("chosen", RK_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
}

static void rk_panel_init(RkPanel *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                 GTK_ORIENTATION_VERTICAL);
}
