/* The materials of the dice games. */
#pragma once

#include "draw/palette.h"

/* A surface that shades from top to bottom, and the ink that is read on it. */
typedef struct {
  RkColor top;
  RkColor bottom;
  RkColor edge;
  RkColor ink;
} RkMaterial;

typedef enum {
  RK_MATERIAL_IVORY, /* a tile that can be picked */
  RK_MATERIAL_DULL,  /* one that cannot */
  RK_MATERIAL_GOLD,
  RK_MATERIAL_SOCKET, /* where a tile was */
  RK_MATERIAL_PANEL,
  RK_MATERIAL_RED,
  RK_MATERIAL_GREEN,
  RK_MATERIAL_BLUE,
  RK_MATERIAL_FELT,
  RK_MATERIAL_MAPLE,      /* a tile of the box */
  RK_MATERIAL_DULL_MAPLE, /* one that cannot be picked */
  RK_MATERIAL_WALNUT,
  RK_N_MATERIALS,
} RkMaterialName;

RkMaterial rk_material(const RkPalette *palette, RkMaterialName name);

/* Inks for money and for small print, on a socket, a panel, red or felt. */
RkColor rk_gold_ink(void);
RkColor rk_soft_ink(const RkPalette *palette);

/* The ring around tiles that the coach points at. */
RkColor rk_hint_color(void);
