/* What the board of Equations says. Each text is translated and newly allocated. */
#pragma once

#include "app/common/board/handlers.h"
#include "draw/equations/scene.h"
#include "model/record.h"

RkEquationsScene rk_equations_captioned_scene(const RkRecord *record);

char *rk_equations_status(const RkEquations *game);

/* Every equation, for screen readers. */
char *rk_equations_reading(const RkEquations *game);

/* `chosen` is the scale that the tray serves. */
void rk_equations_describe(const RkEquations *game, int chosen, int spot, RkSpotState *state);

/* Says more than the refusal's own text, where it can. */
char *rk_equations_word_refusal(const RkEquations *game, const RkOperation *operation,
                                RkRefusal refusal);
