#include "app/shell/rules-popover.h"

#include <glib/gi18n.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/compat.h"
#include "app/common/system/pause.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/widgets.h"
#include "app/common/widgets/wrap-box.h"
#include "app/shell/rule-rows.h"

#define WIDTH 380
#define CLEARANCE 12 /* for the popover's own frame */

struct _RkRulesPopover {
  GtkPopover parent_instance;
  RkSession *session;
  int width; /* the room for its content */
  int height;
  GtkWidget *scroller;
  GtkWidget *rows;
  GtkWidget *unfolded;
  GtkWidget *more;
  GtkImage *arrow;
  GtkWidget *folded; /* see RkPresets.n_folded */
  GtkWidget *footer;
  GtkWidget *note;
  GtkWidget *buttons;
  GtkWidget *set_up;
  GtkWidget *start;
};

G_DEFINE_FINAL_TYPE(RkRulesPopover, rk_rules_popover, GTK_TYPE_POPOVER)

gboolean rk_rules_popover_suits(const RkMode *mode) {
  return mode->game != NULL && (mode->game->n_rules > 0 || mode->coach_option != NULL ||
                                mode->display_option != NULL || mode->set_up_type != NULL);
}

static int height_at(GtkWidget *widget, int width) {
  int least_width = 0;
  int height = 0;
  gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, MAX(width, least_width), NULL, &height, NULL,
                     NULL);
  return height;
}

/* A scrolled window asks for the height that its child would have if no text wrapped. */
static void fit(RkRulesPopover *self) {
  gtk_widget_set_size_request(self->rows, self->width, -1);
  gtk_widget_set_size_request(self->rows, self->width, height_at(self->rows, self->width));
  gtk_scrolled_window_set_max_content_height(
      GTK_SCROLLED_WINDOW(self->scroller),
      MAX(self->height - height_at(self->footer, self->width), self->height / 3));
}

static RkRefusal check_chosen_rules(const RkMode *mode) {
  const RkRules rules = rk_chosen_rules(mode);
  RkRefusal refusal = RK_OK;
  rk_record_free(rk_record_new(mode->game, &rules, 0, &refusal));
  return refusal;
}

static void set_note(RkRulesPopover *self, const char *note) {
  if (note[0] != '\0' && !g_str_equal(note, gtk_label_get_text(GTK_LABEL(self->note))))
    rk_compat_announce(GTK_WIDGET(self), note);
  rk_label_set_text(self->note, note);
  gtk_widget_set_visible(self->note, note[0] != '\0');
}

static void update(RkRulesPopover *self) {
  const RkMode *mode = rk_session_get_mode(self->session);
  const RkRefusal refusal = check_chosen_rules(mode);
  const gboolean must_wait = refusal == RK_OK && rk_session_rules_differ(self->session);
  const gboolean can_set_up = refusal == RK_OK && mode->set_up_type != NULL &&
                              !rk_session_get_game(self->session)->is_draft;
  if (refusal != RK_OK)
    set_note(self, _(refusal->text));
  else
    set_note(self, must_wait ? _("These rules apply from the next game.") : "");
  rk_widget_set_class(self->note, "rules-warning", refusal != RK_OK);
  gtk_widget_set_visible(self->start, must_wait);
  gtk_widget_set_visible(self->set_up, can_set_up);
  gtk_widget_set_visible(self->buttons, must_wait || can_set_up);
  gtk_widget_set_visible(self->footer, must_wait || can_set_up || refusal != RK_OK);
  fit(self);
}

static void show_folded(RkRulesPopover *self, gboolean shown) {
  gtk_widget_set_visible(self->folded, shown);
  gtk_image_set_from_icon_name(self->arrow, shown ? "pan-up-symbolic" : "pan-down-symbolic");
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->more), GTK_ACCESSIBLE_STATE_EXPANDED, shown, -1);
}

static void toggle_fold(RkRulesPopover *self) {
  show_folded(self, !gtk_widget_get_visible(self->folded));
  fit(self);
}

static void add_presets(RkRulesPopover *self, const RkMode *mode) {
  gtk_box_append(GTK_BOX(self->unfolded), rk_preset_row_new(mode));
  gtk_widget_set_visible(self->more, TRUE);
  show_folded(self, rk_mode_find_preset(mode, rk_chosen_rules(mode).values) == NULL);
}

GtkPopover *rk_rules_popover_new(RkSession *session) {
  const RkMode *mode = rk_session_get_mode(session);
  g_return_val_if_fail(rk_rules_popover_suits(mode), NULL);
  RkRulesPopover *self = g_object_new(RK_TYPE_RULES_POPOVER, NULL);
  self->session = g_object_ref(session);
  if (mode->presets != NULL)
    add_presets(self, mode);
  const int n_folded = mode->presets != NULL ? mode->presets->n_folded : 0;
  for (int i = 0; i < mode->game->n_rules; i++)
    if (!mode->game->rules[i].carried)
      gtk_box_append(GTK_BOX(i < n_folded ? self->folded : self->unfolded),
                     rk_rule_row_new(mode, &mode->game->rules[i]));
  if (mode->coach_option != NULL)
    gtk_box_append(GTK_BOX(self->unfolded), rk_rule_row_new(mode, mode->coach_option));
  if (mode->display_option != NULL)
    gtk_box_append(GTK_BOX(self->unfolded), rk_rule_row_new(mode, mode->display_option));
  /* The session and the rows have connected before this, and so are up to date by then. */
  g_signal_connect_object(rk_settings(), "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  return GTK_POPOVER(self);
}

/* It hangs from the whole bar, since the button changes its width with the rules that it names. */
void rk_rules_popover_show(RkRulesPopover *self, GtkWidget *bar, double zoom) {
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
  graphene_rect_t box;
  if (!gtk_widget_compute_bounds(bar, parent, &box))
    return;
  const GdkRectangle area = {(int)box.origin.x, (int)box.origin.y, (int)box.size.width,
                             (int)box.size.height};
  self->width = MAX(0, MIN((int)(WIDTH * zoom), area.width - 2));
  self->height = MAX(0, gtk_widget_get_height(parent) - area.y - area.height - CLEARANCE);
  update(self);
  gtk_popover_set_pointing_to(GTK_POPOVER(self), &area);
  gtk_popover_popup(GTK_POPOVER(self));
}

static void rk_rules_popover_dispose(GObject *object) {
  g_signal_handlers_disconnect_by_data(rk_settings(), object);
  g_clear_object(&RK_RULES_POPOVER(object)->session);
  G_OBJECT_CLASS(rk_rules_popover_parent_class)->dispose(object);
}

static void rk_rules_popover_class_init(RkRulesPopoverClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_rules_popover_dispose;
  g_type_ensure(RK_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RK_UI("shell/rules-popover.ui"));
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, scroller);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, rows);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, unfolded);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, more);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, arrow);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, folded);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, footer);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, note);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, buttons);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, set_up);
  gtk_widget_class_bind_template_child(widget_class, RkRulesPopover, start);
  gtk_widget_class_bind_template_callback(widget_class, toggle_fold);
  gtk_widget_class_bind_template_callback_full(widget_class, "close",
                                               G_CALLBACK(gtk_popover_popdown));
}

static void rk_rules_popover_init(RkRulesPopover *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  rk_pause_while_shown(GTK_WIDGET(self));
}
