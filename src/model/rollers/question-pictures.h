/* The toss-up questions that are asked about a picture. */
#pragma once

#include "model/rollers/question.h"

/* For rk_question_new(), which has set the kind. The answers stay in the order of the picture. */
void rk_question_fill_picture(RkQuestion *question, RkDifficulty level, RkRng *rng);
