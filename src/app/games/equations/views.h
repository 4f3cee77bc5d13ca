/* The views of Equations: the one that plays, and Set Up. */
#pragma once

#include "app/common/play/game-view.h"

G_DECLARE_FINAL_TYPE(RkEquationsView, rk_equations_view, RK, EQUATIONS_VIEW, RkGameView)
G_DECLARE_FINAL_TYPE(RkEquationsSetUp, rk_equations_set_up, RK, EQUATIONS_SET_UP, RkGameView)
