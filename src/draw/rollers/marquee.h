/* The studio, and the frame of lights around the tiles. */
#pragma once

#include "draw/rollers/scene.h"

/* `focus` is where the spotlights meet, and `floor` the height at which the wall ends. */
void rk_compose_studio(RkCanvas *canvas, RkRect focus, double floor);

/* What holds a podium up, from the floor at the bottom of `rect`. */
void rk_compose_pedestal(RkCanvas *canvas, RkRect rect);

/* A burst of light, for a win. */
void rk_compose_rays(RkCanvas *canvas, RkRect rect);

/* Its bulbs chase while `chase_left` runs down. Returns what it frames. */
RkRect rk_compose_marquee(RkCanvas *canvas, RkRect rect, double border, RkMood mood,
                          double chase_left);
