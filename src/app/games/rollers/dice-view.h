/* The base of the three dice views: rolling, picking tiles, names, hints and the coach.
 *
 * A roll is played at once, but its result is kept in suspense until the dice have landed. Until
 * then the board shows the state before it, and any input lands them. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/games/rollers/dice-coach.h"
#include "app/games/rollers/dice-scene.h"
#include "app/games/rollers/turn-log.h"

#define RK_COMPUTER_STEP_SECONDS 1.1

#define RK_TYPE_DICE_VIEW (rk_dice_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkDiceView, rk_dice_view, RK, DICE_VIEW, RkGameView)

struct _RkDiceViewClass {
  RkGameViewClass parent_class;

  const RkDiceBoard *board;

  /* Fills the status line, sets the subclass's controls, and schedules the computer's move. */
  void (*tell)(RkDiceView *self, GString *status);

  /* What the coach has to say about a state. */
  RkBrief (*brief)(RkDiceView *self, const void *state);

  /* The rest may be NULL. */

  /* The computer's move. FALSE if that waits for a worker: see rk_dice_view_resume(). */
  gboolean (*computer_move)(RkDiceView *self, RkMove *move);

  /* With this, the view can offer its last turns to be read back. */
  RkRecount recount;

  /* Whether a click on the dice rolls only one. */
  gboolean (*needs_one_die)(const void *state);

  /* The person whose name a click on that podium or card edits, or RK_NOBODY. */
  int (*person_at)(const void *state, int spot);

  /* Adds what only the subclass knows to a frame. */
  void (*add_to_frame)(RkDiceView *self, RkDiceFrame *frame);

  /* For the buttons other than dice, tiles and names. */
  void (*activate)(RkDiceView *self, int spot);
};

const void *rk_dice_view_get_state(RkDiceView *self);
const RkRules *rk_dice_view_get_rules(RkDiceView *self);

/* The player's choice for RkMode.coach_option, which the mode has to have. */
int rk_dice_view_get_coach_option(RkDiceView *self);

/* Makes a move without tiles for the person to move. During the computer's turn, skips that. */
void rk_dice_view_try(RkDiceView *self, RkDiceVerb verb);

/* Picks a tile, or puts it back. Picks that make the total are cleared. */
void rk_dice_view_pick(RkDiceView *self, int number);

/* Labels the main button, which does whatever is due. It comes after the buttons that a subclass
 * adds before it chains up in `build`. */
void rk_dice_view_set_main_label(RkDiceView *self, const char *label);

/* Has the computer move after that long. It shows a clear as picked tiles first. */
void rk_dice_view_schedule_computer(RkDiceView *self, double seconds);

/* Goes on with whatever was waiting for a worker: the computer, a hint or the coach. */
void rk_dice_view_resume(RkDiceView *self);

/* Shows or hides the buttons for the last turns. */
void rk_dice_view_offer_log(RkDiceView *self, gboolean is_offered);

/* Acts out a cue as RkDiceFrame.event, in place of any other, until the next change. */
void rk_dice_view_start_event(RkDiceView *self, const RkCue *cue, double delay, double seconds);

/* The kind of that cue, or NULL. */
const RkCueKind *rk_dice_view_get_event(RkDiceView *self);
