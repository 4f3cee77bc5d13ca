/* Pictures for toss-up questions, in the manner of the other boards. Each fills `rect` with an
 * opaque, rounded background, and adds layers but no spots. */
#pragma once

#include "draw/canvas.h"
#include "model/rollers/question.h"
#include "model/rollers/tiles.h"

/* The share of the height, at the bottom of a picture of clues, that is dark and free for a legend.
 * rk_paint_key_sample() paints the pins for one. */
#define RK_CLUES_LEGEND_SHARE 0.16

/* A balance. A weight of 0 is none, and the rest are of one size, which gives nothing away. `tilt`
 * runs from -1, with the left pan down, to 1. At 0 a bracket holds the beam level. */
void rk_compose_pans_picture(RkCanvas *canvas, const int weights[2][RK_PAN_WEIGHTS], double tilt,
                             RkRect rect);

/* Scored rows of Mastermind, under the hidden secret. */
void rk_compose_clues_picture(RkCanvas *canvas, const RkPictureClue clues[RK_PICTURE_CLUES],
                              RkRect rect);

/* Boards A, B and C, with these tiles standing. */
void rk_compose_boards_picture(RkCanvas *canvas, const RkTiles boards[RK_N_ANSWERS], RkRect rect);
