/* Where everything goes on a Mastermind board of some size. */
#pragma once

#include "draw/mastermind/scene.h"

#define RK_PEG_RADIUS 0.41 /* as a share of RkCodeLayout.unit */

typedef struct {
  /* These four are in whole pixels. */
  double unit;       /* of the frame: the height of its tall row */
  double tray_unit;  /* more than that where the frame has shrunk to make room for the notes */
  double row_height; /* of the other rows, which shrink so that all stay in view */
  double pitch;      /* from one peg of a row to the next */
  RkCodeSize size;
  int n_rows;    /* that the board has now, played or not */
  int rows;      /* that show at once */
  int tall_row;  /* the open row, or whichever stands in its place */
  double gap;    /* over that row, to set a puzzle's answer apart */
  int most_back; /* how many rows one can scroll back from the newest */
  double scroll; /* in rows, from the first */
  int tray_lines;
  int tray_buttons;
  int count_columns;
  RkRect frame; /* the wooden board */
  RkRect secret;
  RkRect window; /* through which the rows show */
  RkRect tray;

  /* Each of these may be empty. */
  RkRect tail;        /* under the window, where the rows of an endless board trail off */
  RkRect left, right; /* what is free beside the frame */
  RkRect band;        /* over the frame, for players who have no room beside it */
  RkRect notes;       /* their grid */
  RkRect counts;      /* their chips */
} RkCodeLayout;

RkCodeLayout rk_code_layout(const RkCodeScene *scene, double width, double height);

RkRect rk_code_layout_row(const RkCodeLayout *layout, int row);
RkRect rk_code_layout_keys(const RkCodeLayout *layout, int row); /* key pegs and score */
RkPoint rk_code_layout_peg(const RkCodeLayout *layout, int row, int place);
RkPoint rk_code_layout_secret_peg(const RkCodeLayout *layout, int place);
RkPoint rk_code_layout_slot(const RkCodeLayout *layout, const RkCodeScene *scene, int slot);

double rk_code_layout_peg_radius(const RkCodeLayout *layout, int row);

/* The middle of a digit in the tray, and of its first or second button. */
RkPoint rk_code_layout_tray_cell(const RkCodeLayout *layout, int digit);
RkPoint rk_code_layout_tray_button(const RkCodeLayout *layout, int button);

/* A number on the score pad. Number -1 is the place of the line's caption. */
RkPoint rk_code_layout_pad_cell(const RkCodeLayout *layout, bool hits, int number);

/* The square, a unit wide, that takes the clicks for a piece at `point`. */
RkRect rk_code_layout_target(const RkCodeLayout *layout, RkPoint point);
RkRect rk_code_layout_tray_target(const RkCodeLayout *layout, RkPoint point);

/* The slot that a peg let go at `point` falls into, or -1. */
int rk_code_layout_slot_near(const RkCodeLayout *layout, const RkCodeScene *scene, RkPoint point);

/* The place in a row that lies under `x`, or -1. */
int rk_code_layout_place_at(const RkCodeLayout *layout, double x);
