/* The words of toss-up questions. Results are translated and newly allocated. */
#pragma once

#include <glib.h>

#include "model/rollers/question.h"

char *rk_word_question(const RkQuestion *question);
char *rk_word_answer(const RkQuestion *question, int index);

/* Adds what its picture shows, where the answers do not, for those who cannot see it. */
void rk_tell_question_picture(GString *text, const RkQuestion *question);

/* Adds the right answer to a question of pans, with the sums that show it. */
void rk_tell_pans(GString *text, const RkQuestion *question);
