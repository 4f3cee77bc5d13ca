#include "app/common/widgets/panel.h"

#include "app/common/widgets/refill.h"
#include "app/common/widgets/widgets.h"

struct _RkPanel {
  GtkWidget parent_instance;
  RkRefill cards;
  RkRefill rows;      /* of the card that the next row joins, if it has a parent */
  GtkWidget *pointed; /* the row under the pointer or with the focus, or NULL */
  GString *headline;
  GString *gist;
};

G_DEFINE_FINAL_TYPE(RkPanel, rk_panel, GTK_TYPE_WIDGET)
#define TOKEN_KEY "rk-panel-token"

static guint pointed_signal;
static guint chosen_signal;
static guint filled_signal;

static int token_of(GtkWidget *row) {
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), TOKEN_KEY));
}

static RkPanel *panel_of(GtkWidget *row) {
  return RK_PANEL(gtk_widget_get_ancestor(row, RK_TYPE_PANEL));
}

static void point_at(RkPanel *self, GtkWidget *row) {
  self->pointed = row;
  g_signal_emit(self, pointed_signal, 0, row != NULL ? token_of(row) : 0);
}

static void on_row_entered(GtkWidget *row) {
  point_at(panel_of(row), row);
}

static void on_row_left(GtkWidget *row) {
  if (panel_of(row) != NULL && panel_of(row)->pointed == row)
    point_at(panel_of(row), NULL);
}

static void on_row_clicked(GtkWidget *row) {
  if (gtk_widget_is_visible(row))
    g_signal_emit(panel_of(row), chosen_signal, 0, token_of(row));
}

RkPanel *rk_panel_new(void) {
  return g_object_new(RK_TYPE_PANEL, NULL);
}

static void end_rows(RkPanel *self) {
  if (self->rows.parent != NULL)
    rk_refill_end(&self->rows);
  self->rows = (RkRefill){0};
}

void rk_panel_begin(RkPanel *self) {
  self->cards = (RkRefill){GTK_WIDGET(self)};
  g_string_truncate(self->headline, 0);
  g_string_truncate(self->gist, 0);
}

void rk_panel_end(RkPanel *self) {
  end_rows(self);
  rk_refill_end(&self->cards);
  /* The row may stand for something else now. */
  if (self->pointed != NULL)
    point_at(self, gtk_widget_is_visible(self->pointed) ? self->pointed : NULL);
  g_signal_emit(self, filled_signal, 0, self->headline->str, self->gist->str);
}

void rk_panel_keep_rest(RkPanel *self) {
  self->cards.last = gtk_widget_get_last_child(GTK_WIDGET(self));
}

void rk_panel_set_gist(RkPanel *self, const char *gist) {
  g_string_assign(self->gist, gist);
}

void rk_panel_set_headline(RkPanel *self, const char *headline) {
  g_string_assign(self->headline, headline);
}

static void keep_first(GString *kept, const char *text) {
  if (kept->len == 0)
    g_string_assign(kept, text);
}

static GtkWidget *new_card(void) {
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(card, "card");
  return card;
}

static RkRefill take_card(RkPanel *self, const char *kind) {
  end_rows(self);
  return (RkRefill){rk_refill_take(&self->cards, kind, new_card)};
}

static GtkWidget *take_figure(RkRefill *refill, const RkFigureSpec *spec) {
  GtkWidget *figure = rk_refill_take(refill, "figure", rk_figure_new_blank);
  rk_figure_set(figure, spec);
  return figure;
}

GtkWidget *rk_panel_add_figure(RkPanel *self, const RkFigureSpec *spec) {
  RkRefill card = take_card(self, "figure-card");
  return take_figure(&card, spec);
}

void rk_panel_add_headline(RkPanel *self, const char *headline, const char *detail) {
  RkRefill card = take_card(self, "headline-card");
  keep_first(self->headline, headline);
  rk_refill_label(&card, "headline", headline);
  if (detail != NULL) {
    keep_first(self->gist, detail);
    rk_refill_label(&card, "detail", detail);
  }
  rk_refill_end(&card);
}

static GtkWidget *new_pair(void) {
  return g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
}

void rk_panel_add_pair(RkPanel *self, const RkPanelRow pair[2]) {
  end_rows(self);
  RkRefill cards = {rk_refill_take(&self->cards, "pair", new_pair)};
  for (int i = 0; i < 2; i++) {
    RkRefill card = {rk_refill_take(&cards, "headline-card", new_card)};
    rk_refill_label(&card, "detail", pair[i].label);
    rk_refill_label(&card, "headline", pair[i].value);
  }
}

void rk_panel_add_heading(RkPanel *self, const char *heading) {
  end_rows(self);
  rk_refill_label(&self->cards, "section", heading);
}

void rk_panel_add_text(RkPanel *self, const char *text) {
  RkRefill card = take_card(self, "text-card");
  keep_first(self->gist, text);
  rk_refill_label(&card, "text", text);
}

static GtkWidget *new_table(void) {
  return gtk_label_new(NULL);
}

void rk_panel_add_table(RkPanel *self, const char *lines) {
  RkRefill card = take_card(self, "table-card");
  gtk_label_set_text(GTK_LABEL(rk_refill_take(&card, "numeric", new_table)), lines);
}

static GtkWidget *new_bar(void) {
  return g_object_new(GTK_TYPE_PROGRESS_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                      NULL);
}

static const char *const tone_classes[RK_N_TONES] = {
    [RK_TONE_ACCENT] = "tone-accent", [RK_TONE_GOOD] = "tone-good",   [RK_TONE_BAD] = "tone-bad",
    [RK_TONE_GOLD] = "tone-gold",     [RK_TONE_MUTED] = "tone-muted",
};

static void take_bar(RkRefill *refill, const RkPanelRow *row) {
  GtkWidget *bar = rk_refill_take(refill, tone_classes[row->tone], new_bar);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), CLAMP(row->fraction, 0, 1));
}

static GtkWidget *new_line(void) {
  return gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
}

static void fill_lines(GtkWidget *content, const RkPanelRow *row) {
  RkRefill lines = {content};
  RkRefill line = {rk_refill_take(&lines, "line", new_line)};
  gtk_widget_set_hexpand(rk_refill_label(&line, "row-label", row->label), TRUE);
  if (row->value != NULL)
    g_object_set(rk_refill_label(&line, "numeric", row->value), "xalign", 1.0, "wrap-mode",
                 PANGO_WRAP_WORD, NULL);
  rk_refill_end(&line);
  if (row->has_bar)
    take_bar(&lines, row);
  if (row->figure != NULL && !row->figure->is_square)
    take_figure(&lines, row->figure);
  if (row->detail != NULL)
    rk_refill_label(&lines, "detail", row->detail);
  rk_refill_end(&lines);
}

static GtkWidget *new_row(void) {
  return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                      GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *new_icon(void) {
  return g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign",
                      GTK_ALIGN_CENTER, NULL);
}

static void fill_row(GtkWidget *content, const RkPanelRow *row) {
  const gboolean has_square = row->figure != NULL && row->figure->is_square;
  if (!has_square && row->icon == NULL) {
    fill_lines(content, row);
    return;
  }
  RkRefill whole = {content};
  RkRefill halves = {rk_refill_take(&whole, "halves", new_line)};
  if (row->icon != NULL)
    gtk_image_set_from_icon_name(
        GTK_IMAGE(rk_refill_take(&halves, tone_classes[row->tone], new_icon)), row->icon);
  fill_lines(rk_refill_take(&halves, "lines", new_row), row);
  if (has_square)
    gtk_widget_set_valign(take_figure(&halves, row->figure), GTK_ALIGN_CENTER);
  rk_refill_end(&halves);
  rk_refill_end(&whole);
}

static void watch_pointing(GtkWidget *button, GtkEventController *controller) {
  g_signal_connect_swapped(controller, "enter", G_CALLBACK(on_row_entered), button);
  g_signal_connect_swapped(controller, "leave", G_CALLBACK(on_row_left), button);
  gtk_widget_add_controller(button, controller);
}

static GtkWidget *new_choice(void) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", new_row(), "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(on_row_clicked), NULL);
  watch_pointing(button, gtk_event_controller_motion_new());
  watch_pointing(button, gtk_event_controller_focus_new());
  return button;
}

static void fill_choice(GtkWidget *button, const RkPanelRow *row) {
  g_autofree char *name = g_strjoin(", ", row->label, row->value, NULL);
  rk_widget_set_name(button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 row->detail != NULL ? row->detail : "", -1);
  g_object_set_data(G_OBJECT(button), TOKEN_KEY, GINT_TO_POINTER(row->token));
  fill_row(gtk_button_get_child(GTK_BUTTON(button)), row);
}

void rk_panel_add_row(RkPanel *self, const RkPanelRow *row) {
  g_return_if_fail(row != NULL && row->label != NULL);
  if (self->rows.parent == NULL)
    self->rows = take_card(self, "rows-card");
  if (row->token != 0)
    fill_choice(rk_refill_take(&self->rows, "choice", new_choice), row);
  else
    fill_row(rk_refill_take(&self->rows, "fact", new_row), row);
}

static GtkWidget *new_button(void) {
  return rk_pill_button_new("", FALSE);
}

void rk_panel_add_button(RkPanel *self, const char *label, const char *action, gboolean is_main) {
  g_return_if_fail(label != NULL && action != NULL);
  end_rows(self);
  GtkWidget *button = rk_refill_take(&self->cards, "panel-button", new_button);
  gtk_button_set_label(GTK_BUTTON(button), label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  rk_widget_set_class(button, "suggested-action", is_main);
}

static void rk_panel_dispose(GObject *object) {
  RK_PANEL(object)->pointed = NULL;
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_panel_parent_class)->dispose(object);
}

static void rk_panel_finalize(GObject *object) {
  g_string_free(RK_PANEL(object)->headline, TRUE);
  g_string_free(RK_PANEL(object)->gist, TRUE);
  G_OBJECT_CLASS(rk_panel_parent_class)->finalize(object);
}

static void rk_panel_class_init(RkPanelClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_panel_dispose;
  G_OBJECT_CLASS(klass)->finalize = rk_panel_finalize;
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panel");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
  pointed_signal = g_signal_new("pointed", RK_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  chosen_signal = g_signal_new("chosen", RK_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
  filled_signal = g_signal_new("filled", RK_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void rk_panel_init(RkPanel *self) {
  self->cards.parent = GTK_WIDGET(self);
  self->headline = g_string_new(NULL);
  self->gist = g_string_new(NULL);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                 GTK_ORIENTATION_VERTICAL);
}
