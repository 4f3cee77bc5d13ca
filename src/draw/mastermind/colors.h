/* The materials of the Mastermind board. */
#pragma once

#include "draw/palette.h"

#define RK_IDLE_INK 0.68 /* the opacity of text on a piece that cannot be played */

typedef struct {
  RkColor table_middle, table_edge;
  RkColor wood_top, wood_bottom;
  RkColor strip, open_strip; /* under a row */
  RkColor doubted_strip;     /* under a flagged row */
  RkColor spotlight;         /* on a row that a hint points at */
  RkColor well;              /* holes, and the recess of the secret */
  RkColor tray, button;
  RkColor key_plate; /* under the key pegs */
  RkColor line;      /* outlines, which are transparent except in high contrast */
  RkColor text, gold, target, alarm;
  RkColor certain;    /* behind the tick of a note */
  RkColor paper, ink; /* of the tape */
} RkCodeColors;

RkCodeColors rk_code_colors(const RkPalette *palette);

typedef struct {
  RkColor face, ink;
} RkPegColors;

RkPegColors rk_peg_colors(int digit);

/* A peg that is face down, or that the player has ruled out. */
RkPegColors rk_peg_blank_colors(void);

/* A cell of the coach's grid, for a chance from 0 to 1. Its text is the palette's. */
RkColor rk_chance_color(const RkPalette *palette, double chance);
