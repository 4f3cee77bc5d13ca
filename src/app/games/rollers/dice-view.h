/* The base of the three dice views: rolling, picking tiles, hints and the coach.
 *
 * A roll is played at once, but its result is not told until the dice have landed. Until then the
 * board shows the state before it, and any input lands them. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/games/rollers/dice-coach.h"
#include "draw/rollers/scene.h"

/* No move is a person's to make: the game is over, or it is the computer's turn. */
#define RK_NOTHING_DUE RK_N_DICE_VERBS

/* What one frame is composed from. */
typedef struct {
  const void *state;
  RkRackScene rack;
  double chase_left;
  double marker_left;
  double event;     /* the progress of rk_dice_view_start_event() */
  GPtrArray *texts; /* see rk_dice_frame_keep() */
} RkDiceFrame;

#define RK_TYPE_DICE_VIEW (rk_dice_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkDiceView, rk_dice_view, RK, DICE_VIEW, RkGameView)

struct _RkDiceViewClass {
  RkGameViewClass parent_class;

  const RkRack *(*rack)(const void *state);

  /* The move that the main button makes. */
  RkDiceVerb (*due)(const void *state);

  /* Whether a plain roll takes one die. May be NULL, for never. */
  gboolean (*needs_one_die)(const void *state);

  /* Whether a bad roll now would lose the game. */
  gboolean (*is_exposed)(const void *state);

  void (*compose)(RkDiceView *self, RkCanvas *canvas, RkDiceFrame *frame);

  /* Tells the state: fills the status, sets the controls, and starts what follows a move. */
  void (*present)(RkDiceView *self, GString *status, gboolean moved);

  RkBrief (*brief)(RkDiceView *self, const void *state);

  /* Both are for the spots other than dice and tiles. `activate` may be NULL. */
  void (*describe)(RkDiceView *self, int spot, RkSpotState *state);
  void (*activate)(RkDiceView *self, int spot);
};

/* Keeps a newly allocated text until the frame is composed. */
const char *rk_dice_frame_keep(RkDiceFrame *frame, char *text);

const void *rk_dice_view_get_state(RkDiceView *self);
const RkRules *rk_dice_view_get_rules(RkDiceView *self);

/* Makes a move without tiles for the person to move. During the computer's turn, skips that. */
void rk_dice_view_try(RkDiceView *self, RkDiceVerb verb);

/* Picks a tile, or puts it back. Picks that make the total are cleared. */
void rk_dice_view_pick(RkDiceView *self, int number);

/* The main button, which does whatever is due. Subclasses add theirs before chaining up `setup`. */
void rk_dice_view_set_main_label(RkDiceView *self, const char *label);

/* Shows tiles as picked, for the computer. */
void rk_dice_view_show_picks(RkDiceView *self, RkTiles tiles);

/* Starts the one motion that is a subclass's own. The next change ends it. */
void rk_dice_view_start_event(RkDiceView *self, double delay, double seconds);

/* Chases the lights, and for a `triumph` throws confetti too. */
void rk_dice_view_cheer(RkDiceView *self, gboolean triumph);
