/* The base of every mode's view: a board, with a status line and controls under it.
 *
 * A view never changes a state itself. It calls rk_game_view_play(), and then hears of the change
 * as it would of an undo or a new game, in three steps:
 *
 * 1. `update` forgets whatever belonged to the old state.
 * 2. After a move, `perform` is given each of its cues in turn, and `sounds` says what is heard of
 *    it. One may ask for suspense, as tumbling dice do. The rest then wait, and so does all that
 *    would give the result away.
 * 3. `present` tells the player how things stand.
 *
 * A review steps through a game with the same calls. There is no suspense, confetti or sound then,
 * and the view's status, moves and scheduled steps are ignored. */
#pragma once

#include "app/common/board/board.h"
#include "app/common/play/cue-sounds.h"
#include "app/common/play/mode.h"
#include "app/common/play/sessions.h"
#include "app/common/system/keys.h"
#include "app/common/widgets/panel.h"

#define RK_TYPE_GAME_VIEW (rk_game_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkGameView, rk_game_view, RK, GAME_VIEW, GtkWidget)

struct _RkGameViewClass {
  GtkWidgetClass parent_class;

  /* Any of these may be NULL. */

  /* Their `owner` is the view. A subclass that leaves this NULL fills rk_game_view_get_content()
   * itself. */
  const RkBoardHandlers *board;

  /* Builds the controls. The record is there by now. */
  void (*build)(RkGameView *self);

  /* By now any scheduled step, work or drag has been cancelled. */
  void (*update)(RkGameView *self, RkChange change);

  /* Starts the motion for a cue, and returns the seconds of suspense that follow it, or 0. */
  double (*perform)(RkGameView *self, const RkCue *cue);

  /* Sets the status and the controls, and schedules the computer's move. `cues` are those of the
   * move just made, and empty after any other change. Afterwards the board and the coach are
   * refreshed. */
  void (*present)(RkGameView *self, const RkCues *cues);

  const RkCueSound *sounds;

  /* The seconds from a triumphant cue to its confetti, and from any ending to its tune. */
  double confetti_delay;

  /* For Save Board As, where the picture depends on more than the record. */
  void (*compose_picture)(RkGameView *self, RkCanvas *canvas);

  /* A key without Ctrl or Alt, unless the player is typing in an entry. Enter, Space and the
   * arrows come only while the focus is on the board. TRUE if it was used. */
  gboolean (*key)(RkGameView *self, const RkKey *key);

  /* Fills the coach panel afresh. Called only while it is open, which marks the game as assisted.
   */
  void (*coach)(RkGameView *self, RkPanel *panel);

  /* A row of the coach panel is pointed at (0: none is), or chosen. */
  void (*coach_pointed)(RkGameView *self, int token);
  void (*coach_chosen)(RkGameView *self, int token);

  /* With this, the view has a Hint button. The game is marked as assisted. */
  void (*hint)(RkGameView *self);

  /* With this, the menu offers to copy the game, as text that it frees. */
  char *(*copy_text)(RkGameView *self);
  const char *copy_label; /* N_() */
};

/* The mode's view of `session`, or its Set Up view if that holds a draft. `session` is NULL for a
 * mode without a game. `others` is for a view that shows something of other modes' games; it has to
 * outlive the view, and may be NULL. */
RkGameView *rk_game_view_new(const RkMode *mode, RkSession *session, RkSessions *others);

/* The player's current game of another mode, or NULL if this view was given no `others`. */
const RkRecord *rk_game_view_get_other_game(RkGameView *self, const RkMode *mode);

const RkMode *rk_game_view_get_mode(RkGameView *self);
RkSession *rk_game_view_get_session(RkGameView *self);
RkBoard *rk_game_view_get_board(RkGameView *self);

/* The vertical box that holds the board, for a view that needs widgets around it. */
GtkBox *rk_game_view_get_content(RkGameView *self);

/* The record on show, and its state. Neither pointer is good after the next change. */
const RkRecord *rk_game_view_get_record(RkGameView *self);
const void *rk_game_view_get_state(RkGameView *self);

/* While a cue's suspense lasts, the state before its move; otherwise NULL. */
const void *rk_game_view_get_state_in_suspense(RkGameView *self);

/* Performs the waiting cues at once, for a player who does not want to wait. FALSE if there was no
 * suspense. */
gboolean rk_game_view_end_suspense(RkGameView *self);

/* Whether the record is a draft. Its moves have no cues, and nothing is scheduled. */
gboolean rk_game_view_is_setting_up(RkGameView *self);

/* Lets the player type a name, in a popover at that spot of the board. */
void rk_game_view_edit_name(RkGameView *self, int player, int spot);

/* FALSE under review. */
gboolean rk_game_view_is_live(RkGameView *self);

/* Under review, the move that was made from the position on show; otherwise NULL. */
const RkMove *rk_game_view_get_reviewed_move(RkGameView *self);

/* Makes a move. A refusal is worded on the status line; call rk_game_view_refuse() after it to
 * say more. */
RkRefusal rk_game_view_play(RkGameView *self, const RkMove *move);

/* The same for one of a quick run of edits, which are undone together: see rk_session_edit(). */
RkRefusal rk_game_view_edit(RkGameView *self, const RkMove *move, gconstpointer source);

/* Sets the status line, which says what to do next. Screen readers speak it. */
void rk_game_view_say(RkGameView *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, marked as a refusal until the next status. */
void rk_game_view_refuse(RkGameView *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds to the status what only screen readers need, because the board shows it. */
void rk_game_view_say_unseen(RkGameView *self, const char *text);

/* For when the view changes what it shows without a move, as by picking a tile. The board is
 * composed and its spots are named again, and the signal "refreshed" has an open coach filled
 * again. */
void rk_game_view_refresh(RkGameView *self);

/* A sound for what is no move and so has no cue, such as picking a tile. Like those of cues, it is
 * silent in a review and in Set Up, and dropped if the game changes before it is due. */
void rk_game_view_sound(RkGameView *self, RkBeat beat);

/* Whether any sound is still to begin. */
gboolean rk_game_view_has_sound_to_come(RkGameView *self);

typedef void (*RkViewCallback)(RkGameView *self);

typedef enum {
  RK_BUTTON_PLAIN,
  RK_BUTTON_MAIN,
} RkButtonStyle;

/* Controls follow the Hint button in the order added, and wrap when narrow. Once the game is
 * over, Review and Play Again take their place. In Set Up, Cancel and Play follow them. */
GtkWidget *rk_game_view_add_button(RkGameView *self, const char *label, RkButtonStyle style,
                                   RkViewCallback clicked);
void rk_game_view_add_control(RkGameView *self, GtkWidget *control);

/* A control for a game that is over. It comes just before Review. */
void rk_game_view_add_result_control(RkGameView *self, GtkWidget *control);

/* Whether there is anything to hint at now; it starts as TRUE. */
void rk_game_view_set_can_hint(RkGameView *self, gboolean can_hint);

/* Other words for Play Again, such as "Next Challenger"; NULL for the usual ones. */
void rk_game_view_set_again_label(RkGameView *self, const char *label);

/* Calls `step` once, after that many seconds of play (app/common/system/pause.h), in place of any
 * step that is waiting. A change, or leaving the view, drops it. */
void rk_game_view_schedule(RkGameView *self, double seconds, RkViewCallback step);

/* The same for a wait that the player is racing against: a clock ticks until it ends. */
void rk_game_view_run_clock(RkGameView *self, double seconds, RkViewCallback step);

/* Runs the waiting step now. FALSE if there is none. */
gboolean rk_game_view_skip(RkGameView *self);

/* For `compose`, to show the wait as a clock: from 1 down to 0. It is 0 with animations off. */
double rk_game_view_get_wait_left(RkGameView *self);

/* For app/common/system/work.h: cancelled at the next change, on leaving the view, and when the
 * window closes. */
GCancellable *rk_game_view_get_cancellable(RkGameView *self);

/* A new one that is cancelled along with that, for work that may also be stopped by itself. */
GCancellable *rk_game_view_new_cancellable(RkGameView *self);

/* The rest is for the window. */
gboolean rk_game_view_handle_key(RkGameView *self, const RkKey *key);
void rk_game_view_compose_picture(RkGameView *self, RkCanvas *canvas);
void rk_game_view_hint(RkGameView *self);
void rk_game_view_focus(RkGameView *self);
void rk_game_view_narrate(RkGameView *self, const char *text); /* the status line, under review */
