/* Lays out a whole Mastermind board. */
#pragma once

#include "draw/canvas.h"
#include "draw/mastermind/scene.h"

void rk_compose_code_scene(RkCanvas *canvas, const RkCodeScene *scene);
