#include "app/games/rollers/turn-log.h"

#include <glib/gi18n.h>

#include "app/common/storage/record-autoptr.h"
#include "app/common/system/pause.h"
#include "app/common/widgets/panel.h"
#include "app/common/widgets/widgets.h"
#include "model/rollers/rack.h"

#define WIDTH 320
#define MOST_HEIGHT 380

static gboolean opens_turn(const RkRecord *record, int move) {
  return move == 0 || record->moves[move - 1].verb == RK_DICE_CLEAR ||
         record->moves[move].verb == RK_DICE_NEXT;
}

GStrv rk_turn_log_recount(const RkRecord *record, RkRecount recount) {
  g_autoptr(GStrvBuilder) turns = g_strv_builder_new();
  g_autoptr(RkRecord) past = rk_record_copy(record);
  int count = 0;
  for (int end = record->n_played; end > 0 && count < RK_TURNS_IN_LOG;) {
    int start = end - 1;
    while (!opens_turn(record, start))
      start--;
    g_autoptr(GString) text = g_string_new("");
    for (int move = start; move < end; move++) {
      rk_record_seek(past, move + 1);
      recount(past, text);
    }
    if (text->len > 0) {
      g_strv_builder_add(turns, text->str);
      count++;
    }
    end = start;
  }
  return g_strv_builder_end(turns);
}

static GtkWidget *new_list(GStrv turns) {
  RkPanel *panel = rk_panel_new();
  rk_panel_begin(panel);
  rk_panel_add_heading(panel,
                       turns[0] != NULL ? _("The latest turn first") : _("Nobody has played yet."));
  for (int i = 0; turns[i] != NULL; i++)
    rk_panel_add_text(panel, turns[i]);
  rk_panel_end(panel);
  GtkWidget *scroller = rk_scroller_new(GTK_WIDGET(panel));
  g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT,
               "width-request", WIDTH, "focusable", TRUE, NULL);
  g_autofree char *all = g_strjoinv("\n", turns);
  rk_widget_set_name(scroller, _("Last Turns"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(scroller), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, all,
                                 -1);
  return scroller;
}

void rk_turn_log_show(GtkWidget *parent, GtkWidget *button, GStrv turns) {
  graphene_rect_t at;
  if (!gtk_widget_compute_bounds(button, parent, &at))
    return;
  const GdkRectangle area = {(int)at.origin.x, (int)at.origin.y, (int)at.size.width,
                             (int)at.size.height};
  GtkWidget *list = new_list(turns);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "pointing-to", &area, "position", GTK_POS_TOP,
                                    "child", list, NULL);
  gtk_widget_add_css_class(popover, "turn-log");
  gtk_widget_set_parent(popover, parent);
  g_signal_connect(popover, "closed", G_CALLBACK(rk_popover_discard), NULL);
  rk_popover_return_focus(GTK_POPOVER(popover), parent);
  rk_pause_while_shown(popover);
  gtk_popover_popup(GTK_POPOVER(popover));
  gtk_widget_grab_focus(list);
}
