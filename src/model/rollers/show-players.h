/* Choosing moves in The Show: the coach and the computer. Neither is given the seed. */
#pragma once

#include "model/rollers/show.h"

/* What the computer and the review take each side's chance in a toss-up to be. */
#define RK_EVEN_SKILL 0.5

/* The side whose chances the coach gives: the one to move, or else the first. */
int rk_show_advised_side(const RkShowPosition *position);

/* For the advised side: to win this game, or in the champion's round the jackpot. `skill` is the
 * first side's chance to win any toss-up. */
RkDiceTerms rk_show_terms(const RkShowPosition *position, double skill);
RkDiceAdvice rk_show_advise(const RkShowPosition *position, double skill);

/* Whether only the computer can move. In a race the person can too, so this is false. */
bool rk_show_computer_to_move(const RkShowPosition *position);

/* The computer's move, or in a race its answer. `whim` is the chance behind its mistakes. */
RkMove rk_show_computer_move(const RkShowPosition *position, RkRng *whim);

/* How long it takes to buzz in a race. */
int rk_show_computer_milliseconds(const RkShowPosition *position, RkRng *whim);

/* The `whim` for the functions above. It is the same whenever a game comes to this point, so that
 * undo does not change what the computer does. */
RkRng rk_show_whim(const RkShow *show);
