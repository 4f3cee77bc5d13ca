/* The notes in the player's language. Each text is newly allocated. */
#pragma once

#include "app/common/board/board.h"
#include "draw/mastermind/scene.h"

/* For a chip: "1 of 0, 9" or "no second 5". */
char *rk_word_count(RkFact fact);

/* "7 is in", "7 is not in place 2" or "No note on 7". `place` may be RK_ANY_PLACE. */
char *rk_word_mark(int digit, int place, RkMark mark);

/* Whichever of the two suits a fact from rk_notes_list(). */
char *rk_word_note(RkFact fact);

/* All of them, as a list. */
char *rk_word_notes(const RkNotes *notes);

/* "2 notes are wrong (!)." */
char *rk_word_wrong_notes(int count);

/* For screen readers. Each takes the number of a spot within its run. */
void rk_word_describe_note(const RkCodeScene *scene, int index, RkSpotState *state);
void rk_word_describe_peg(const RkCodeScene *scene, int index, RkSpotState *state);
void rk_word_describe_count(const RkCodeScene *scene, int index, RkSpotState *state);
