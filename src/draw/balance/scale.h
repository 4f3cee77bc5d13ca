/* A brass balance on its desk, as both modes show it. */
#pragma once

#include "draw/balance/scale-scene.h"

/* Adds the whole room, from the backdrop on. */
void rk_compose_scale(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);
