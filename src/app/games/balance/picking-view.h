/* What High-Low's two views share: picking a number, by typing it, with a stepper, or on the number
 * line. The number is whatever the entry holds. */
#pragma once

#include "app/common/play/game-view.h"
#include "model/balance/high-low.h"

#define RK_TYPE_PICKING_VIEW (rk_picking_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkPickingView, rk_picking_view, RK, PICKING_VIEW, RkGameView)

/* A subclass copies the `board` handlers that it inherits and adds the rest, and chains up in
 * `build`. */
struct _RkPickingViewClass {
  RkGameViewClass parent_class;

  /* The player has changed the number, or let go of it. `source` is for rk_game_view_edit(). */
  void (*picked)(RkPickingView *self, gconstpointer source);

  /* Enter was pressed. */
  void (*entered)(RkGameView *self);
};

const RkHighLow *rk_picking_view_get_game(RkPickingView *self);
GtkEntry *rk_picking_view_get_entry(RkPickingView *self);

/* False under review, and once the game is over. */
gboolean rk_picking_view_is_open(RkPickingView *self);
gboolean rk_picking_view_is_dragging(RkPickingView *self);

/* As rk_typed_whole() reads the entry. */
RkRefusal rk_picking_view_read(RkPickingView *self, int64_t *number);

/* 0 unless the entry holds a number that is on the line. */
int rk_picking_view_get_weight(RkPickingView *self);

/* Fills the entry, or empties it for 0, without calling `picked`. */
void rk_picking_view_set_number(RkPickingView *self, int number);

/* Plays the number as a guess. If that is refused it says why, and returns FALSE. */
gboolean rk_picking_view_weigh(RkPickingView *self);
