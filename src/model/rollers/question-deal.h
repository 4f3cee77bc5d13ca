/* Making toss-up questions, and the order in which a match asks them. */
#pragma once

#include "model/rollers/question.h"

/* The newest RkGame.generator of The Show. */
#define RK_QUESTIONS_GENERATOR 1

/* Three games of at most eight clears, with a toss-up before each and one after the last. */
#define RK_MAX_TOSS_UPS 27

RkQuestion rk_question_new(RkQuestionKind kind, RkDifficulty difficulty, RkRng *rng);

/* The question of a match's toss-up `number`, from 0. From generator 1 on, no question comes twice
 * in a match, and no kind twice running. */
RkQuestion rk_question_deal(uint64_t seed, int generator, RkDifficulty difficulty, int number);
