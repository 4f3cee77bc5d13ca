/* A session holds the game that a view shows, and is the one way to change it. It adds to the
 * record what goes beyond one game: the game before it, which Undo brings back, and a review's
 * place.
 *
 * Signal: "changed" (RkChange, and the state before the move for RK_CHANGE_MOVED or else NULL). */
#pragma once

#include "app/common/play/mode.h"

typedef enum {
  RK_CHANGE_LOADED, /* another game: new, opened or brought back */
  RK_CHANGE_MOVED,  /* one move was made, and can be animated */
  RK_CHANGE_JUMPED, /* undo, redo or a step of the review */
  RK_CHANGE_SHOWN,  /* the same position, now that its view is on screen again */
} RkChange;

#define RK_TYPE_SESSION (rk_session_get_type())
G_DECLARE_FINAL_TYPE(RkSession, rk_session, RK, SESSION, GObject)

/* The player's own games of a mode. It starts from the data folder, saves every change there, and
 * hands results to the statistics. There must be only one for a mode: see sessions.h. */
RkSession *rk_session_new_saved(const RkMode *mode);

/* A scratch session, which leaves no trace in the data folder. `record` is taken. */
RkSession *rk_session_new_scratch(const RkMode *mode, RkRecord *record);

/* A scratch session for a trial (model/practice/trial.h). Once its decision is made, it is under
 * review for good, so that what came of the move is not shown. */
RkSession *rk_session_new_trial(const RkMode *mode, RkRecord *trial);

gboolean rk_session_is_saved(RkSession *self);

/* A scratch session with an empty draft under the chosen rules; NULL if they make no game. */
RkSession *rk_session_new_set_up(const RkMode *mode, RkRefusal *refusal);

/* Takes the secrets and the seed out of its draft, once a game is being played with them. */
void rk_session_forget_secrets(RkSession *self);

const RkMode *rk_session_get_mode(RkSession *self);

/* The record on show: under review, a copy at some earlier move. */
const RkRecord *rk_session_get_record(RkSession *self);

/* The game itself, whatever the review shows. */
const RkRecord *rk_session_get_game(RkSession *self);

/* A copy of the finished game as its result stands: for a daily game, as it first ended. */
RkRecord *rk_session_copy_result(RkSession *self);

RkRefusal rk_session_play(RkSession *self, const RkMove *move);

/* For a workbench. The move takes the place of the last one if that came a moment ago from the
 * same `source`, such as an entry, so that a burst of typing is undone at once. NULL is no source.
 */
RkRefusal rk_session_edit(RkSession *self, const RkMove *move, gconstpointer source);

void rk_session_mark_assisted(RkSession *self);

/* Names a player in this game, and in new games of the mode. */
void rk_session_rename(RkSession *self, int player, const char *name);

/* Takes `record` in place of the current game, which Undo brings back. It is a new sitting, whoever
 * played it before, and never the player's own daily game. */
void rk_session_replace(RkSession *self, RkRecord *record);

/* Each starts a game under the rules in the settings, unless they make none. A NULL seed is a
 * random one. Then a game with levels goes on to the one that is earned (RkMode.climb). Play Again
 * also carries winnings and tallies over. */
RkRefusal rk_session_new_game(RkSession *self, const guint64 *seed);
RkRefusal rk_session_play_again(RkSession *self);

/* The player's own daily game of that date, from where it was left. */
void rk_session_play_daily(RkSession *self, RkDate date);

/* A copy of it: as it first ended, or else as it was left. */
RkRecord *rk_session_copy_daily(RkSession *self, RkDate date);

gboolean rk_session_can_undo(RkSession *self);
gboolean rk_session_can_redo(RkSession *self);
void rk_session_undo(RkSession *self);
void rk_session_redo(RkSession *self);

gboolean rk_session_is_reviewing(RkSession *self);

/* Shows the position after that many moves and any notes that follow them. It begins a review if
 * need be. */
void rk_session_review(RkSession *self, int n_played);
void rk_session_end_review(RkSession *self);

/* Starts a game from the state of `source`, which is a draft or the record that a review shows. */
RkRefusal rk_session_play_from(RkSession *self, const RkRecord *source);

/* Whether the game was begun under other rules than the settings now give. */
gboolean rk_session_rules_differ(RkSession *self);
