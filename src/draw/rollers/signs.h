/* The signs of the stage: plaques over the tiles, and the banner in front of them. */
#pragma once

#include "draw/rollers/scene.h"

typedef enum {
  RK_PLAQUE_PLAIN,
  RK_PLAQUE_HOT,
  RK_PLAQUE_TAKEN,
} RkPlaqueLook;

/* A sign over the tiles. */
typedef struct {
  const char *title;
  const char *detail;
  RkPlaqueLook look;
  RkPrize picture; /* beside the detail; or RK_NO_PRIZE */
  bool has_car;    /* in place of that */
} RkPlaque;

/* A golden sign in front of the tiles. */
typedef struct {
  const char *title; /* NULL while there is none */
  const char *detail;
  double entry_left;
  double exit;     /* its flight to a podium, from 0 to 1 */
  int side;        /* of that podium */
  RkPile pictures; /* that stand on top of it */
  bool has_car;    /* in place of those */
} RkBanner;

/* Side by side. A lone one is a headline. */
void rk_compose_plaques(RkCanvas *canvas, const RkPlaque *plaques, int count, RkRect rect,
                        double gap);

void rk_compose_banner(RkCanvas *canvas, const RkBanner *banner, RkRect tiles, RkRect podium);
