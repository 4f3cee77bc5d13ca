/* Code pegs, which bear digits; key pegs, which show a score; and the holes that they go in. */
#pragma once

#include "draw/mastermind/shown-notes.h"

typedef struct {
  double radius;
  double lift; /* 0 in its hole, 1 in the hand */
  double fade; /* 1 is gone */
  int digit;
  RkShownNote note;       /* on its digit */
  RkShownNote place_note; /* on its digit in the place where it stands */
  gboolean face_down;
  gboolean held;  /* it stays for the next row, and wears a padlock */
  gboolean taken; /* it has left the tray, which shows an outline in its place */
  gboolean lit;   /* under the pointer */
  int unused;     /* so that the struct has no padding to compare */
} RkPeg;

typedef enum {
  RK_KEY_PEG_BULL,
  RK_KEY_PEG_HIT,
} RkKeyPeg;

void rk_paint_peg(cairo_t *cr, const RkPalette *palette, double x, double y, const RkPeg *peg);

/* The same as a layer of its own, which can move without being painted again. */
void rk_compose_peg(RkCanvas *canvas, double x, double y, const RkPeg *peg);

void rk_paint_key_peg(cairo_t *cr, double x, double y, double radius, RkKeyPeg kind);

/* A key peg on a disc of its plate, so that a bull shows on a dark background. */
void rk_paint_key_sample(cairo_t *cr, const RkPalette *palette, double x, double y, double radius,
                         RkKeyPeg kind);

void rk_paint_hole(cairo_t *cr, const RkPalette *palette, double x, double y, double radius);
