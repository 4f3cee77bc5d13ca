/* Whether the player has asked for the coach. A request holds for one game, even across a restart,
 * so that no other game becomes assisted unasked. It is kept in the settings key "coach", which
 * other programs may set too. */
#pragma once

#include "app/common/play/game-view.h"

void rk_coach_request_set(gboolean wanted);

/* Call it whenever the game on show, or that key, may have changed. A new request is tied to this
 * view's game, and one that was made in another mode or under another seed is dropped. Returns
 * whether one holds. */
gboolean rk_coach_request_follow(RkGameView *view);

/* Call it when a game is replaced, since the next may have the same seed. It drops a request that
 * is tied to a game, and keeps one that was made before launch. */
void rk_coach_request_expire(void);
