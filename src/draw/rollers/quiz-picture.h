/* The picture that a toss-up question is about. */
#pragma once

#include "draw/rollers/quiz.h"

void rk_compose_quiz_picture(RkCanvas *canvas, const RkQuiz *quiz, RkRect rect);
