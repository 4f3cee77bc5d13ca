/* A rack of dice and tiles, as it is seen and as it is read out. */
#pragma once

#include "app/common/board/board.h"
#include "draw/rollers/scene.h"
#include "model/rollers/rack.h"

/* The rack at rest. */
RkRackScene rk_rack_scene(const RkRack *rack, RkTiles picked);

/* A word or two beside the dice, or NULL. */
const char *rk_rack_caption(const RkRack *rack, const RkRackScene *scene);

/* `due` is the move that a person can make now. */
void rk_describe_dice(const RkRack *rack, RkDiceVerb due, RkSpotState *state);
void rk_describe_tile(const RkRack *rack, RkDiceVerb due, RkTiles picked, int number,
                      RkSpotState *state);
