/* A table of dice and tiles, as it is seen and as it is read out. */
#pragma once

#include "app/common/board/board.h"
#include "draw/rollers/scene.h"
#include "model/rollers/table.h"

/* The table at rest. */
RkTableScene rk_table_scene(const RkTable *table, RkTiles picked);

/* A word or two beside the dice, or NULL. */
const char *rk_table_caption(const RkTable *table, const RkTableScene *scene);

/* `due` is the move that a person can make now. */
void rk_describe_dice(const RkTable *table, RkDiceVerb due, RkSpotState *state);
void rk_describe_tile(const RkTable *table, RkDiceVerb due, RkTiles picked, int number,
                      RkSpotState *state);
