/* The fittings round the scales of Equations. Each fills `bounds`. */
#pragma once

#include "draw/canvas.h"

void rk_compose_equation_slate(RkCanvas *canvas, RkRect bounds, bool is_chosen);

/* Without a label, it shows two arrows that change places. It is dull unless it is ready. */
void rk_compose_brass_button(RkCanvas *canvas, RkRect bounds, const char *label, bool is_ready,
                             bool is_marked);

void rk_compose_tray_well(RkCanvas *canvas, RkRect bounds);
void rk_compose_pile_frame(RkCanvas *canvas, RkRect bounds);
void rk_compose_drop_tag(RkCanvas *canvas, RkRect bounds, const char *text);
