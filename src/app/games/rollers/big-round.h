/* A round of Big Numbers on the stage, by itself or at the end of The Show. */
#pragma once

#include "app/games/rollers/dice-coach.h"
#include "app/games/rollers/dice-scene.h"
#include "draw/rollers/stage.h"
#include "model/rollers/big-numbers.h"

/* As RkDiceBoard.due. */
RkDiceVerb rk_big_round_due(const RkBigRound *round);

/* The whole stage, apart from the texts on the podium, which are left to the caller. */
RkStageScene rk_big_round_scene(const RkBigRound *round, RkDiceFrame *frame);

/* Adds what happened, and for a `person` what to do. `who` is as in dice-words.h. */
void rk_big_round_tell(const RkBigRound *round, const char *who, gboolean person, GString *status);

RkBrief rk_big_round_brief(const RkBigRound *round);

/* The sign over the tiles, and the markers, as they are read out. */
char *rk_word_jackpot_sign(RkEra era);
char *rk_word_markers(int markers);
