/* The notes as a scene shows them: the written ones, with all that is laid over them. Pictures and
 * screen readers both go by this. */
#pragma once

#include "draw/mastermind/scene.h"

#define RK_MAX_SHOWN_COUNTS (2 * RK_MAX_COUNT_NOTES) /* the written and the supposed */

typedef enum {
  RK_DOUBT_NONE,
  RK_DOUBT_UNPROVED,
  RK_DOUBT_WRONG,
} RkDoubt;

typedef struct {
  RkMark mark;
  RkDoubt doubt;
  gboolean is_implied;  /* by the other notes, and not written itself */
  gboolean is_supposed; /* it holds only inside a supposition */
  gboolean is_new;      /* it has just been concluded */
} RkShownNote;

typedef struct {
  RkFact fact;
  RkShownNote note;
} RkShownCount;

/* `place` may be RK_ANY_PLACE. */
RkShownNote rk_shown_note(const RkCodeScene *scene, int digit, int place);

/* Returns how many there are. */
int rk_shown_counts(const RkCodeScene *scene, RkShownCount counts[RK_MAX_SHOWN_COUNTS]);

/* Whether the grid is on show. Where the board has to shrink for it, it stays away for as long as
 * the pegs show every note. */
bool rk_shown_notes_need_grid(const RkCodeScene *scene, bool has_room);
