#include "app/games/balance/picking-view.h"

#include <glib/gi18n.h>

#include "app/common/widgets/number-entry.h"
#include "draw/balance/high-low-scene.h"
#include "model/typed/refusals.h"

#define MOST_TYPED 3
#define FIRST_STEP_FROM 50

typedef struct {
  GtkEntry *entry;
  gboolean filling;  /* the entry is being changed from here, and not by the player */
  gboolean typing;   /* the next digit from the board adds to the number, rather than replace it */
  char *before_drag; /* the entry's text; NULL unless a drag is under way */
} RkPickingViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RkPickingView, rk_picking_view, RK_TYPE_GAME_VIEW)

static RkPickingViewPrivate *own(RkPickingView *self) {
  return rk_picking_view_get_instance_private(self);
}

const RkHighLow *rk_picking_view_get_game(RkPickingView *self) {
  return rk_game_view_get_state(RK_GAME_VIEW(self));
}

GtkEntry *rk_picking_view_get_entry(RkPickingView *self) {
  return own(self)->entry;
}

gboolean rk_picking_view_is_open(RkPickingView *self) {
  RkGameView *view = RK_GAME_VIEW(self);
  return rk_game_view_is_live(view) && !rk_record_is_over(rk_game_view_get_record(view));
}

gboolean rk_picking_view_is_dragging(RkPickingView *self) {
  return own(self)->before_drag != NULL;
}

RkRefusal rk_picking_view_read(RkPickingView *self, int64_t *number) {
  return rk_typed_whole(rk_number_entry_text(own(self)->entry), rk_habit(), number);
}

int rk_picking_view_get_weight(RkPickingView *self) {
  int64_t number = 0;
  rk_picking_view_read(self, &number);
  return rk_is_weight(number) ? (int)number : 0;
}

static void fill(RkPickingView *self, const char *text) {
  own(self)->filling = TRUE;
  gtk_editable_set_text(GTK_EDITABLE(own(self)->entry), text);
  own(self)->filling = own(self)->typing = FALSE;
  rk_board_refresh(rk_game_view_get_board(RK_GAME_VIEW(self)));
}

void rk_picking_view_set_number(RkPickingView *self, int number) {
  g_return_if_fail(number >= 0);
  g_autofree char *text = number != 0 ? g_strdup_printf("%d", number) : g_strdup("");
  fill(self, text);
  gtk_editable_select_region(GTK_EDITABLE(own(self)->entry), 0, -1);
}

gboolean rk_picking_view_weigh(RkPickingView *self) {
  RkGameView *view = RK_GAME_VIEW(self);
  int64_t guess = 0;
  RkRefusal refusal = rk_picking_view_read(self, &guess);
  if (refusal == RK_OK) {
    const RkMove move = rk_high_low_move(guess);
    refusal = rk_game_view_play(view, &move);
  } else if (refusal == &rk_refused_no_number) {
    rk_game_view_refuse(view, "%s", _("Type a number first, or pick one on the number line."));
  } else {
    rk_game_view_refuse(view, "%s", _("A guess is a whole number from 10 to 99."));
  }
  own(self)->typing = FALSE;
  if (refusal != RK_OK)
    gtk_editable_select_region(GTK_EDITABLE(own(self)->entry), 0, -1);
  return refusal == RK_OK;
}

/* Typing and stepping have the entry for their source, so that a burst of either is one change. */
static void report_edit(RkPickingView *self) {
  RK_PICKING_VIEW_GET_CLASS(self)->picked(self, own(self)->entry);
}

static void on_entry_changed(RkPickingView *self) {
  if (own(self)->filling)
    return;
  own(self)->typing = FALSE;
  report_edit(self);
  rk_board_refresh(rk_game_view_get_board(RK_GAME_VIEW(self)));
}

static void step(gpointer owner, GtkEntry *entry, int steps) {
  const RkWeighing *last = rk_weighings_last(&rk_picking_view_get_game(owner)->seen);
  int from = rk_picking_view_get_weight(owner);
  if (from == 0)
    from = last != NULL ? last->guess : FIRST_STEP_FROM;
  rk_picking_view_set_number(owner, CLAMP(from + steps, RK_LOWEST_WEIGHT, RK_HIGHEST_WEIGHT));
  report_edit(owner);
}

static gboolean arrow(gpointer owner, int spot, GtkDirectionType direction) {
  const gboolean along = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
  if (spot != RK_HIGH_LOW_SPOT_LINE || !along || !rk_picking_view_is_open(owner))
    return FALSE;
  step(owner, NULL, direction == GTK_DIR_LEFT ? -1 : 1);
  return TRUE;
}

static gboolean slides(gpointer owner, int spot) {
  return spot == RK_HIGH_LOW_SPOT_LINE;
}

static gboolean drag_begin(gpointer owner, int spot, double x, double y) {
  if (!slides(owner, spot) || !rk_picking_view_is_open(owner))
    return FALSE;
  own(owner)->before_drag = g_strdup(gtk_editable_get_text(GTK_EDITABLE(own(owner)->entry)));
  return TRUE;
}

static void drag_move(gpointer owner, double x, double y) {
  const RkStage stage = rk_high_low_stage(rk_board_get_canvas(rk_game_view_get_board(owner)));
  rk_picking_view_set_number(owner, rk_number_line_weight(&stage, x));
  RK_PICKING_VIEW_GET_CLASS(owner)->picked(owner, NULL);
}

static void drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  g_autofree char *before = g_steal_pointer(&own(owner)->before_drag);
  if (cancelled) {
    fill(owner, before);
    gtk_editable_select_region(GTK_EDITABLE(own(owner)->entry), 0, -1);
  } else {
    RK_PICKING_VIEW_GET_CLASS(owner)->picked(owner, NULL);
  }
}

static void type_digit(RkPickingView *self, int digit) {
  GtkEntry *entry = own(self)->entry;
  const gboolean adds = own(self)->typing && gtk_entry_get_text_length(entry) < MOST_TYPED;
  g_autofree char *text =
      g_strdup_printf("%s%d", adds ? gtk_editable_get_text(GTK_EDITABLE(entry)) : "", digit);
  fill(self, text);
  report_edit(self);
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  RkPickingView *self = RK_PICKING_VIEW(view);
  const int length = gtk_entry_get_text_length(own(self)->entry);
  const int focused = rk_board_get_focused(rk_game_view_get_board(view));
  /* In Set Up the pans are buttons, which Enter presses. */
  const gboolean on_button =
      rk_game_view_is_setting_up(view) &&
      (focused == RK_HIGH_LOW_SPOT_GUESS || focused == RK_HIGH_LOW_SPOT_SECRET);
  if (!rk_picking_view_is_open(self))
    return FALSE;
  if (key->digit != RK_NO_DIGIT) {
    type_digit(self, key->digit);
    own(self)->typing = TRUE;
  } else if (key->keyval == GDK_KEY_BackSpace) {
    gtk_editable_delete_text(GTK_EDITABLE(own(self)->entry), MAX(length - 1, 0), length);
    own(self)->typing = TRUE;
  } else if (key->keyval == GDK_KEY_Page_Up || key->keyval == GDK_KEY_Page_Down) {
    step(self, NULL, rk_steps_for_key(key->keyval));
  } else if (key->keyval == GDK_KEY_Return && !on_button) {
    RK_PICKING_VIEW_GET_CLASS(self)->entered(view);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void build(RkGameView *view) {
  RkPickingView *self = RK_PICKING_VIEW(view);
  GtkEntry *entry = own(self)->entry = rk_number_entry_new(_("Your guess"), FALSE);
  gtk_entry_set_placeholder_text(entry, "?");
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_entry_changed), self);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(RK_PICKING_VIEW_GET_CLASS(self)->entered),
                           self);
  rk_game_view_add_control(view, rk_stepper_new(entry, _("Lower"), _("Higher"), step, self));
}

static void rk_picking_view_class_init(RkPickingViewClass *klass) {
  static const RkBoardHandlers handlers = {
      .arrow = arrow,
      .slides = slides,
      .drag_begin = drag_begin,
      .drag_move = drag_move,
      .drag_end = drag_end,
  };
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->key = on_key;
}

static void rk_picking_view_init(RkPickingView *self) {
}
