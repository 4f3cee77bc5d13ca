/* The base of the views of the Mastermind board. It keeps the scene in step with the record, and
 * animates the cues. A subclass says what the player enters, and plugs in input.h and coach.h. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/games/mastermind/study.h"
#include "draw/mastermind/layout.h"
#include "model/mastermind/score-text.h"

#define RK_TYPE_CODE_VIEW (rk_code_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkCodeView, rk_code_view, RK, CODE_VIEW, RkGameView)

/* The board as the player is handling it: all of a view's state that is not in the record, such as
 * pegs that are placed but not submitted, the scroll position and the motions. */
typedef struct {
  RkGameView *view;
  RkBoard *board;
  GtkWidget *submit;

  RkCodeScene scene;  /* at rest; the motions below are applied to a copy */
  RkMastermind shown; /* the scene's own copy of the record's board */
  RkScoreTyping typing;
  RkStudy study;
  gboolean follows_hint; /* the row takes each better guess, until the player touches it */
  gboolean arrowed;      /* the last key was an arrow */

  gboolean pans; /* the drag in progress scrolls the rows */
  double pan_y;
  double scroll_from;

  RkMotion flights[RK_CODE_MAX_LENGTH];
  RkMotion leaving, shake, arrival, keys, finale, scroll;
  double cue_delay; /* the seconds until the motions of this move's earlier cues are over */
} RkCodeEditor;

struct _RkCodeViewClass {
  RkGameViewClass parent_class;

  /* After a change of the record: chooses the scene's entry and tool. */
  void (*arrange)(RkCodeEditor *editor, RkChange change);

  /* After that, and after each edit: sets the status and the subclass's own buttons. */
  void (*prompt)(RkCodeEditor *editor);

  /* Submit was pressed, with the slots full or a score chosen. */
  void (*submit)(RkCodeEditor *editor);

  /* The rest may be NULL. */

  /* Is offered each click first; a digit that is typed or dragged counts as a click on its spot.
   * Returns TRUE to keep the click from having its usual effect. */
  gboolean (*intercept)(RkCodeEditor *editor, int spot);

  /* After each edit and its prompt, for a view in which edits are moves. */
  void (*edited)(RkCodeEditor *editor);
};

RkCodeEditor *rk_code_view_get_editor(gpointer view);

/* The scene as it looks in this frame. */
void rk_code_editor_compose(const RkCodeEditor *editor, RkCanvas *canvas);

RkCodeLayout rk_code_editor_layout(const RkCodeEditor *editor);

/* Call it after changing the scene: prompts, and refreshes all that shows. */
void rk_code_editor_edited(RkCodeEditor *editor);

/* Does nothing unless the slots are full or a score is chosen. */
void rk_code_editor_submit(RkCodeEditor *editor);

void rk_code_editor_shake(RkCodeEditor *editor, int spot);

/* With `glide`, it eases to a whole row. */
void rk_code_editor_scroll_by(RkCodeEditor *editor, double rows, gboolean glide);
void rk_code_editor_show_row(RkCodeEditor *editor, int row);
