/* The files in which one mode's games are kept from one run to the next. */
#pragma once

#include "app/common/storage/record-autoptr.h"

typedef enum {
  RK_SLOT_CURRENT,
  RK_SLOT_REPLACED, /* the game before the current one, which Undo brings back */
} RkSlot;

typedef struct RkShelf RkShelf;

RkShelf *rk_shelf_new(const RkGame *game);
void rk_shelf_free(RkShelf *self);

/* NULL if the slot is empty. */
RkRecord *rk_shelf_load(RkShelf *self, RkSlot slot);

/* A NULL record empties the slot. */
void rk_shelf_save(RkShelf *self, RkSlot slot, const RkRecord *record);

/* Keeps a copy of an own daily game under its date, and ignores any other game. */
void rk_shelf_keep_daily(RkShelf *self, const RkRecord *record);

/* A daily game's first result is final, so its ending is kept before Undo changes it. Both ignore
 * any game but an own daily, and the second gives NULL if nothing is kept. */
void rk_shelf_keep_first_ending(RkShelf *self, const RkRecord *record);
RkRecord *rk_shelf_load_first_ending(RkShelf *self, const RkRecord *record);

/* The player's own daily game of that date, from where it was left. */
RkRecord *rk_shelf_take_up_daily(RkShelf *self, RkDate date);
