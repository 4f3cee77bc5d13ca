/* The parts that board.c puts together, each with its own layers and spots, and what they share. */
#pragma once

#include "draw/mastermind/layout.h"
#include "draw/mastermind/pegs.h"

void rk_compose_code_secret(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_code_slots(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_code_rows(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_code_banner(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_code_tray(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_scroll_buttons(RkCanvas *canvas, const RkCodeScene *scene,
                               const RkCodeLayout *layout);

/* The players, the meaning of the key pegs, and the paper tape. */
void rk_compose_code_sides(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);

/* The grid of digits by places, the numbers over the board's places, and the chips. */
void rk_compose_code_notes(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);

/* The key pegs of a row, and its score. */
void rk_compose_code_keys(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout,
                          int row);

/* A peg that wears the notes on its digit, and on its place unless that is RK_ANY_PLACE. */
RkPeg rk_code_scene_peg(const RkCodeScene *scene, double radius, int digit, int place);

bool rk_code_scene_points_at(const RkCodeScene *scene, int spot);

/* The pixels by which a spot is shifted sideways while it shakes to show a refusal; otherwise 0. */
double rk_code_scene_shake(const RkCodeScene *scene, const RkCodeLayout *layout, int spot);

/* `count` things move one after another while `progress` goes from 0 to 1. This is how far number
 * `index` has got, also from 0 to 1. */
double rk_stagger(double progress, int index, int count);
