/* The review's sentences about a guess. */
#pragma once

#include "model/history/review.h"

/* An RkMode.explain_step for any state that begins with its board. */
char *rk_code_mode_explain_step(const void *before, const RkMove *move, const RkStep *step);
