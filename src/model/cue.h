/* Cues: what a move did, as a short list of events such as "rolled" or "won". The model works them
 * out once, and the window's motions and announcements follow them. */
#pragma once

#include <stdbool.h>

#define RK_MAX_CUES 8

/* Kinds are constants that are told apart by their address. Each game declares its own. */
typedef struct {
  const char *name;
  bool is_triumph; /* a person has won something that deserves confetti */
} RkCueKind;

/* How a game ends: for the player, against the player, or between people. */
extern const RkCueKind rk_cue_won;
extern const RkCueKind rk_cue_lost;
extern const RkCueKind rk_cue_finished;

typedef struct {
  const RkCueKind *kind;
  int player; /* whom it happened to, from 0 */
  int amount; /* its kind says what this counts, if anything */
} RkCue;

/* In the order in which they happened. */
typedef struct {
  int count;
  RkCue items[RK_MAX_CUES];
} RkCues;

void rk_cues_add(RkCues *cues, RkCue cue);

/* The first cue of that kind, or NULL. */
const RkCue *rk_cues_find(const RkCues *cues, const RkCueKind *kind);
