/* The marks of a board that is being edited: Set Up's blueprint and dashed outlines, and the pencil
 * on a name. */
#pragma once

#include "draw/rollers/scene.h"

/* Squared blue paper, from (0, 0). */
void rk_paint_blueprint(cairo_t *cr, double width, double height, const RkPalette *palette);

/* The dashed outline of a piece that could be there, around `text`, which may be empty. */
void rk_compose_outline(RkCanvas *canvas, RkRect rect, const char *text, bool is_hovered);

/* Adds the spot of a podium or a card, and the pencil at its corner if `look` asks for it. */
void rk_compose_name_spot(RkCanvas *canvas, int spot, RkNameLook look, RkRect rect);
