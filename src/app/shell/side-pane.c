#include "app/shell/side-pane.h"

#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"
#include "app/shell/coach-pane.h"
#include "app/shell/practice/practice-pane.h"
#include "app/shell/review/review-pane.h"

typedef enum {
  SHOWS_NOTHING,
  SHOWS_COACH,
  SHOWS_REVIEW,
  SHOWS_PRACTICE,
} Shows;

struct _RkSidePane {
  AdwBin parent_instance;
  RkGameView *view;
  Shows shows;
  gboolean narrow;
  gboolean unfolded;

  /* While it has a child: */
  GtkWidget *title;
  GtkWidget *strip; /* takes the title's place when narrow */
  GtkWidget *arrow;
  GtkWidget *strip_title; /* while unfolded; the next two while folded */
  GtkWidget *headline;
  GtkWidget *gist;
  GtkWidget *cards;
  RkPanel *panel;
};

G_DEFINE_FINAL_TYPE(RkSidePane, rk_side_pane, ADW_TYPE_BIN)

static guint folded_signal;
static guint judged_signal;

RkSidePane *rk_side_pane_new(void) {
  return g_object_new(RK_TYPE_SIDE_PANE, "visible", FALSE, NULL);
}

RkPanePlace rk_side_pane_get_place(RkSidePane *self) {
  if (!self->narrow)
    return RK_PANE_BESIDE;
  return self->unfolded ? RK_PANE_OVER : RK_PANE_UNDER;
}

static void arrange(RkSidePane *self) {
  if (adw_bin_get_child(ADW_BIN(self)) == NULL)
    return;
  gtk_widget_set_visible(self->title, !self->narrow);
  gtk_widget_set_visible(self->strip_title, self->unfolded);
  gtk_widget_set_visible(gtk_widget_get_parent(self->gist), !self->unfolded);
  gtk_widget_set_visible(self->strip, self->narrow);
  gtk_widget_set_visible(self->cards, !self->narrow || self->unfolded);
  gtk_image_set_from_icon_name(GTK_IMAGE(self->arrow),
                               self->unfolded ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->strip), GTK_ACCESSIBLE_STATE_EXPANDED,
                              self->unfolded, -1);
}

gboolean rk_side_pane_fold(RkSidePane *self) {
  if (!self->unfolded)
    return FALSE;
  self->unfolded = FALSE;
  arrange(self);
  g_signal_emit(self, folded_signal, 0);
  rk_game_view_focus(self->view);
  return TRUE;
}

static void on_strip_clicked(RkSidePane *self) {
  if (rk_side_pane_fold(self))
    return;
  self->unfolded = TRUE;
  arrange(self);
  gtk_widget_grab_focus(self->strip);
  g_signal_emit(self, folded_signal, 0);
}

void rk_side_pane_set_narrow(RkSidePane *self, gboolean narrow) {
  if (self->narrow == narrow)
    return;
  self->narrow = narrow;
  self->unfolded = FALSE;
  arrange(self);
}

static void show_gist(RkSidePane *self, const char *headline, const char *gist) {
  const char *title = gtk_label_get_text(GTK_LABEL(self->title));
  g_autofree char *summary = g_strjoin(" ", headline, gist, NULL);
  gtk_label_set_text(GTK_LABEL(self->headline), headline[0] != '\0' ? headline : title);
  g_autofree char *line = g_strdelimit(g_strdup(gist), "\n", ' ');
  gtk_label_set_text(GTK_LABEL(self->gist), line);
  gtk_widget_set_visible(self->gist, gist[0] != '\0');
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->strip), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 summary, -1);
}

typedef struct {
  const char *title;
  const char *close_name;
  const char *close_action;
  GtkWidget *cards;
  RkPanel *panel; /* among the cards; it gives the gist */
} Content;

static GtkWidget *find(GtkBuilder *builder, const char *id) {
  return GTK_WIDGET(gtk_builder_get_object(builder, id));
}

/* The frame is no template of the class, since the pane is made at start-up and is mostly empty. */
static void set_content(RkSidePane *self, const Content *content) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RK_UI("shell/side-pane.ui"));
  self->title = find(builder, "title");
  self->strip = find(builder, "strip");
  self->arrow = find(builder, "arrow");
  self->strip_title = find(builder, "strip_title");
  self->headline = find(builder, "headline");
  self->gist = find(builder, "gist");
  self->cards = content->cards;
  self->panel = content->panel;
  rk_label_set_text(self->title, content->title);
  rk_label_set_text(self->strip_title, content->title);
  g_object_set(find(builder, "close"), "action-name", content->close_action, "tooltip-text",
               content->close_name, NULL);
  rk_widget_set_name(find(builder, "close"), content->close_name);
  gtk_box_append(GTK_BOX(find(builder, "column")), content->cards);
  adw_bin_set_child(ADW_BIN(self), find(builder, "column"));

  g_signal_connect_swapped(self->strip, "clicked", G_CALLBACK(on_strip_clicked), self);
  g_signal_connect_swapped(content->panel, "filled", G_CALLBACK(show_gist), self);
  show_gist(self, "", "");
  arrange(self);
}

static void show_coach(RkSidePane *self) {
  RkCoachPane *coach = rk_coach_pane_new(self->view);
  RkPanel *panel = rk_coach_pane_get_panel(coach);
  g_signal_connect_swapped(panel, "chosen", G_CALLBACK(rk_side_pane_fold), self);
  set_content(self, &(Content){_("Coach"), _("Close the Coach"), "win.close-coach",
                               GTK_WIDGET(coach), panel});
}

static void on_judged(RkSidePane *self) {
  g_signal_emit(self, judged_signal, 0);
}

static void show_review(RkSidePane *self) {
  RkReviewPane *review = rk_review_pane_new(self->view);
  g_signal_connect_swapped(review, "chosen", G_CALLBACK(rk_side_pane_fold), self);
  g_signal_connect_swapped(review, "judged", G_CALLBACK(on_judged), self);
  set_content(self, &(Content){_("Review"), _("Close the Review"), "win.close-review",
                               GTK_WIDGET(review), rk_review_pane_get_panel(review)});
}

static void show_practice(RkSidePane *self) {
  RkPanel *panel = rk_panel_new();
  GtkWidget *scroller = rk_scroller_new(GTK_WIDGET(panel));
  gtk_widget_set_vexpand(scroller, TRUE);
  set_content(self, &(Content){C_("title", "Practice"), _("Stop Practising"), "win.close-practice",
                               scroller, panel});
}

static void show(RkSidePane *self, Shows shows) {
  self->shows = shows;
  if (shows == SHOWS_COACH)
    show_coach(self);
  else if (shows == SHOWS_REVIEW)
    show_review(self);
  else if (shows == SHOWS_PRACTICE)
    show_practice(self);
  else
    adw_bin_set_child(ADW_BIN(self), NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), shows != SHOWS_NOTHING);
}

void rk_side_pane_follow(RkSidePane *self, RkGameView *view, gboolean coach_wanted,
                         RkPractice *practice) {
  g_return_if_fail(!coach_wanted || RK_GAME_VIEW_GET_CLASS(view)->coach != NULL);
  Shows shows = coach_wanted ? SHOWS_COACH : SHOWS_NOTHING;
  if (practice != NULL)
    shows = SHOWS_PRACTICE;
  else if (!rk_game_view_is_live(view))
    shows = SHOWS_REVIEW;
  const gboolean held_focus = rk_widget_holds_focus(GTK_WIDGET(self));
  const gboolean is_new = shows != self->shows || view != self->view;
  self->view = view;
  if (is_new || shows == SHOWS_COACH)
    rk_side_pane_fold(self);
  if (is_new)
    show(self, shows);
  if (shows == SHOWS_PRACTICE)
    rk_practice_pane_fill(self->panel, practice, view);
  if (held_focus && !rk_widget_holds_focus(GTK_WIDGET(self)))
    rk_game_view_focus(view);
}

gboolean rk_side_pane_offers_retry(RkSidePane *self) {
  return self->shows == SHOWS_REVIEW && rk_review_pane_can_try_again(RK_REVIEW_PANE(self->cards));
}

static void rk_side_pane_class_init(RkSidePaneClass *klass) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "sidepane");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
  folded_signal = g_signal_new("folded", RK_TYPE_SIDE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  judged_signal = g_signal_new("judged", RK_TYPE_SIDE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void rk_side_pane_init(RkSidePane *self) {
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
  gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
}
