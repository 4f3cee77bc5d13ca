/* What Today says of practice. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/practice/deck.h"

/* What a round would hold, and a button for `action` that starts one. */
void rk_add_practice_cards(RkPanel *panel, const RkDeck *deck, RkDate today, const char *action);

/* The kinds of mistake that the player makes, and which way each is going. */
void rk_add_habit_cards(RkPanel *panel, const RkHabits *habits);
