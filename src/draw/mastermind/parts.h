/* The parts of the scene. Each adds its own layers and spots. */
#pragma once

#include "draw/mastermind/layout.h"
#include "draw/mastermind/pegs.h"

void rk_compose_code_rows(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_code_banner(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_code_tray(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);
void rk_compose_scroll_buttons(RkCanvas *canvas, const RkCodeScene *scene,
                               const RkCodeLayout *layout);

/* The players, the meaning of the key pegs, and the paper tape. */
void rk_compose_code_sides(RkCanvas *canvas, const RkCodeScene *scene, const RkCodeLayout *layout);

/* A peg of the board's size, with the player's mark for its digit. */
RkPeg rk_code_scene_peg(const RkCodeScene *scene, const RkCodeLayout *layout, int digit);

/* How far to the side a spot is, while it shakes off a refusal. */
double rk_code_scene_shake(const RkCodeScene *scene, const RkCodeLayout *layout, int spot);

/* The progress of number `index` of `count` things that move one after another. */
double rk_stagger(double progress, int index, int count);
