/* High-Low's wall cabinet, with a little brass weight for each guess that is left. */
#pragma once

#include "draw/balance/stage.h"
#include "model/balance/weighings.h"

/* It hangs where the scale cannot reach it, and is left out if there is no such place. */
void rk_compose_cabinet(RkCanvas *canvas, const RkStage *stage, const RkWeighings *seen,
                        const char *title);
