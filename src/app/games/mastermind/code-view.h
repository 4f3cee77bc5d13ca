/* The base of the three Mastermind views: the board, its open row, and the coach. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/games/mastermind/study.h"
#include "draw/mastermind/layout.h"

#define RK_TYPE_CODE_VIEW (rk_code_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkCodeView, rk_code_view, RK, CODE_VIEW, RkGameView)

/* All that a view shows beyond the record. */
typedef struct {
  RkGameView *view;
  RkBoard *board;
  GtkWidget *submit;
  GtkWidget *give_up; /* NULL where the computer guesses */

  RkCodeScene scene; /* at rest; the motions below are applied to a copy */
  RkMastermind shown;
  RkStudy study;
  gboolean follows_hint; /* the row takes each better guess, until the player touches it */
  gboolean arrowed;      /* the last key was an arrow */

  gboolean pans;
  double pan_y;
  double scroll_from;

  RkMotion flights[RK_CODE_MAX_LENGTH];
  RkMotion leaving, shake, arrival, keys, finale, scroll;
} RkCodeTable;

/* The defaults suit a person who breaks a code. */
struct _RkCodeViewClass {
  RkGameViewClass parent_class;

  /* After a change of the record: chooses the entry and the tool. */
  void (*arrange)(RkCodeTable *table, RkChange change);

  /* After that, and after each edit: says what to do next. */
  void (*prompt)(RkCodeTable *table);

  /* Submit was pressed, with the row full or a score chosen. */
  void (*submit)(RkCodeTable *table);

  /* Has the first say on a click, and on a digit that is dragged or typed into a code, which comes
   * as its spot in the tray. TRUE if that is all. May be NULL. */
  gboolean (*intercept)(RkCodeTable *table, int spot);
};

RkCodeTable *rk_code_view_get_table(gpointer view);

RkCodeLayout rk_code_table_layout(const RkCodeTable *table);

/* Whether the player can place pegs now. */
gboolean rk_code_table_is_editing(const RkCodeTable *table);

/* Switches to another entry, with an empty row. The same entry keeps its row. */
void rk_code_table_set_entry(RkCodeTable *table, RkEntry entry);

/* Call it after changing the scene: prompts, and refreshes all that shows. */
void rk_code_table_edited(RkCodeTable *table);

void rk_code_table_submit(RkCodeTable *table);
void rk_code_table_shake(RkCodeTable *table, int spot);

void rk_code_table_scroll_by(RkCodeTable *table, double rows, gboolean glide);
void rk_code_table_show_row(RkCodeTable *table, int row);
