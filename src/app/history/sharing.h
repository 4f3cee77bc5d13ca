/* Playing the same game as others: game codes, and a result to pass around. */
#pragma once

#include "app/window.h"

/* A dialog with the current game's code, and an entry for another. */
void rk_sharing_show_codes(RkWindow *window);

/* How a finished game went, without its secret. */
char *rk_sharing_result(const RkMode *mode, const RkRecord *record);

/* "$5,000", "12 points" or "4 guesses". */
char *rk_describe_score(RkScoreKind kind, gint64 score);
