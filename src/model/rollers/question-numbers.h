/* The toss-up questions that are asked in words and numbers. */
#pragma once

#include "model/rollers/question.h"

/* For rk_question_new(), which has set the kind. */
void rk_question_fill_numbers(RkQuestion *question, RkDifficulty level, RkRng *rng);
