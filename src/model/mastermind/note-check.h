/* Holds a player's notes against the clues. It is never shown the secret. */
#pragma once

#include "model/mastermind/notes.h"

/* A note that is in neither set follows from the clues. Zeroed, it finds fault with nothing. */
typedef struct {
  RkNotes wrong;    /* false for every code that fits */
  RkNotes unproved; /* true for some of them, and false for others */
  int n_wrong;
  int n_unproved;
} RkNoteCheck;

/* It may look at every code of the size, of which there can be a million. */
RkNoteCheck rk_notes_check(const RkNotes *notes, const RkCodePosition *position);
