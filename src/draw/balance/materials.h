/* The colours of the Balance tab. */
#pragma once

#include "draw/canvas.h"

typedef enum {
  RK_METAL_BRASS,
  RK_METAL_STEEL,
  RK_METAL_RUBY,
  RK_METAL_GOLD,
  RK_N_METALS,
} RkMetal;

typedef struct {
  RkColor edge, dark, body, light, shine;
  RkColor ink; /* legible on `body` and on `light` */
} RkMetalColors;

typedef struct {
  RkColor wall, wall_edge, wall_ink;
  RkColor desk, desk_far, apron, apron_ink;
  RkColor groove, range;
  RkColor wood, felt;                /* of the furniture, and the back of the cabinet */
  RkColor slate, chalk, angle_chalk; /* past the limit the angle is in `alarm_chalk` */
  RkColor alarm_chalk;
  RkColor ivory, ivory_ink;
  RkColor level, tilted, alarm, cursor, enamel_ink; /* the ink is legible on those four */
} RkRoomColors;

RkRoomColors rk_room_colors(const RkPalette *palette);

/* `grey`, from 0 to 1, takes the colour out. */
RkMetalColors rk_metal_colors(const RkPalette *palette, RkMetal metal, double grey);
RkColor rk_color_grey(RkColor color, double grey);

/* Sets the source to polished metal that curves from (x0, y0), its lit side, to (x1, y1). */
void rk_set_metal(cairo_t *cr, const RkMetalColors *metal, double x0, double y0, double x1,
                  double y1);

/* Fills the path with the source, and outlines it. */
void rk_finish_metal(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal);

/* The same, but faster, for an upright piece whose source changes only from left to right. */
void rk_finish_upright_metal(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal);

void rk_paint_metal_ball(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal,
                         double x, double y, double radius);

/* A wooden panel that hangs on the wall. Its shadow reaches `depth` to the right and down. */
void rk_paint_wall_frame(cairo_t *cr, const RkPalette *palette, RkRect box, double depth);
