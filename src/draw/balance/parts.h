/* The layers that a scale is put together from, back to front. */
#pragma once

#include "draw/balance/scale-scene.h"

void rk_compose_room(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);
void rk_compose_stand(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);
void rk_compose_dial(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);
void rk_compose_pans(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);
void rk_compose_beam(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);

/* With no furniture, and nothing that belongs to one scale. */
void rk_compose_empty_room(RkCanvas *canvas, const RkStage *stage, bool is_set_up);

/* Of something round at `at`. The lower that is, the darker. */
void rk_compose_desk_shadow(RkCanvas *canvas, const RkStage *stage, RkPoint at, double radius);

/* A pan at `pan`, whose hook is `drop` above it. Its chains part to a bar, `yoke` under the hook.
 */
void rk_compose_yoked_pan(RkCanvas *canvas, const RkStage *stage, RkPoint pan, double radius,
                          double drop, double yoke);

/* A weight that stands on the pan at `pan`, and the light behind it. */
void rk_compose_glow(RkCanvas *canvas, const RkStage *stage, const RkLoad *load, RkPoint pan);
void rk_compose_load(RkCanvas *canvas, const RkStage *stage, const RkLoad *load, RkPoint pan,
                     double grey);

/* The ornaments on either side of the scale. They are part of the backdrop. */
void rk_paint_furniture(cairo_t *cr, const RkPalette *palette, const RkStage *stage);
