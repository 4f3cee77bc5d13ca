/* What a season adds to the stage: the machine that is being played, the ladder, and the trophy. */
#pragma once

#include "draw/props/face.h"
#include "draw/rollers/scene.h"
#include "model/rollers/challengers.h"

/* Zeroed outside a season. */
typedef struct {
  bool has_machine;
  RkMachine machine;
  RkFace face;

  /* Before a match, the ladder takes the place of the tiles. */
  const char *introduction; /* such as "Challenger 3 of 7"; NULL while there is no ladder */
  const char *name;
  const char *character;

  bool has_trophy;
  double trophy_left; /* of its entry, from 1 down to 0 */
} RkSeasonScene;

void rk_compose_machine(RkCanvas *canvas, RkMachine machine, RkFace face, RkRect square);

/* It stands on the bottom of `rect`. */
void rk_compose_trophy(RkCanvas *canvas, double entry_left, RkRect rect);

void rk_compose_season_ladder(RkCanvas *canvas, const RkSeasonScene *season, RkRect rect);

/* An RkPaint for a card, whose data is an int: so many machines beaten, and then the trophy. */
void rk_paint_season_progress(cairo_t *cr, double width, double height, const RkPalette *palette,
                              const void *data);
