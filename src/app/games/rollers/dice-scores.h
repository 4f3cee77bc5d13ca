/* The dice games' scores in words. */
#pragma once

#include "app/common/play/score-words.h"

extern const RkScoreWords rk_money_score_words;
extern const RkScoreWords rk_box_score_words;
