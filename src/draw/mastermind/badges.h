/* The small signs that pegs and notes wear. Each is painted in a circle. */
#pragma once

#include "draw/mastermind/shown-notes.h"

/* A tick or a cross, with nothing behind it. */
void rk_paint_mark_sign(cairo_t *cr, RkPoint at, double radius, RkMark mark, RkColor ink);

/* That the digit is in or out. */
void rk_paint_digit_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                          RkShownNote note);

/* Arrows to either side: if the digit is in at all, it is in another place. */
void rk_paint_elsewhere_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                              RkShownNote note);

/* "!" for a wrong note, "?" for one that does not follow yet, and otherwise nothing. */
void rk_paint_doubt_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius,
                          RkDoubt doubt);

void rk_paint_padlock_badge(cairo_t *cr, const RkPalette *palette, RkPoint at, double radius);

/* Strokes the path as the outline of something that is only supposed. */
void rk_stroke_supposed(cairo_t *cr, const RkPalette *palette, double width);
