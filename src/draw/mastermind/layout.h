/* Where everything goes on a Mastermind board of some size. */
#pragma once

#include "draw/mastermind/scene.h"

#define RK_PEG_RADIUS 0.41 /* as a share of RkCodeLayout.unit */

typedef struct {
  double unit;  /* the height of a row, in whole pixels */
  double pitch; /* from one peg of a row to the next */
  int length;
  int symbols;
  int rows;      /* that show at once */
  int most_back; /* how many rows one can scroll back from the newest */
  double scroll; /* in rows, from the first */
  int tray_lines;
  RkRect frame; /* the wooden board */
  RkRect secret;
  RkRect window; /* through which the rows show */
  RkRect tray;
  RkRect left, right; /* beside the frame; empty if there is no room */
  RkRect band;        /* over the frame, for players who have no room beside it */
} RkCodeLayout;

RkCodeLayout rk_code_layout(const RkCodeScene *scene, double width, double height);

RkRect rk_code_layout_row(const RkCodeLayout *layout, int row);
RkRect rk_code_layout_keys(const RkCodeLayout *layout, int row); /* key pegs and score */
RkPoint rk_code_layout_peg(const RkCodeLayout *layout, int row, int place);
RkPoint rk_code_layout_secret_peg(const RkCodeLayout *layout, int place);
RkPoint rk_code_layout_slot(const RkCodeLayout *layout, const RkCodeScene *scene, int slot);

/* The middle of a cell of the tray. The digits come first, and then its two buttons. */
RkPoint rk_code_layout_tray_cell(const RkCodeLayout *layout, int cell);

/* A number on the score pad. Number -1 is the place of the line's caption. */
RkPoint rk_code_layout_pad_cell(const RkCodeLayout *layout, bool hits, int number);

/* The square, a unit wide, that takes the clicks for a piece at `point`. */
RkRect rk_code_layout_target(const RkCodeLayout *layout, RkPoint point);

/* The slot that a peg let go at `point` falls into, or -1. */
int rk_code_layout_slot_near(const RkCodeLayout *layout, const RkCodeScene *scene, RkPoint point);

/* The place in a row that lies under `x`, or -1. */
int rk_code_layout_place_at(const RkCodeLayout *layout, double x);
