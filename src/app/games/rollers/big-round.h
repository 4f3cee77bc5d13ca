/* A round of Big Numbers on the stage, by itself or at the end of The Show. */
#pragma once

#include "app/games/rollers/dice-view.h"
#include "draw/rollers/stage.h"
#include "model/rollers/big-numbers.h"

RkDiceVerb rk_big_round_due(const RkBigRound *round);
gboolean rk_big_round_is_exposed(const RkBigRound *round);

/* All but the name and the money on the podium. */
RkStageScene rk_big_round_scene(const RkBigRound *round, RkDiceFrame *frame);

/* Adds what happened, and for a `person` what to do. `who` is as in dice-words.h. */
void rk_big_round_tell(const RkBigRound *round, const char *who, gboolean person, GString *status);

/* Starts the celebration, if the last move ended the round. */
void rk_big_round_react(const RkBigRound *round, RkDiceView *view, gboolean person);

RkBrief rk_big_round_brief(const RkBigRound *round);

/* The sign over the tiles, and the markers, as they are read out. */
char *rk_word_jackpot_sign(RkEra era);
char *rk_word_markers(int markers);
