/* What the pointer and the keys do with the hand. The player can play when these are called. */
#pragma once

#include "app/games/coins/hand.h"

/* The coin that a spot stands for, in the tray or on a pan; or 0. */
int rk_coin_of_spot(int spot);

void rk_hand_click(RkHand *hand, int spot);

/* Goes round the marks of a coin. */
void rk_hand_right_click(RkHand *hand, int spot);

gboolean rk_hand_begin_drag(RkHand *hand, int spot, RkPoint point);

/* `target` is the spot of a pan or a dish, or 0 for anywhere else. */
void rk_hand_drop(RkHand *hand, int target);

gboolean rk_hand_key(RkHand *hand, const RkKey *key);
