/* What the boards of the three dice games share, as they are seen and as they are read out. None of
 * it needs a widget. */
#pragma once

#include "app/common/board/board.h"
#include "draw/rollers/scene.h"
#include "model/record.h"
#include "model/rollers/set-up.h"

/* No move is a person's to make: the game is over, or it is the computer's turn. */
#define RK_NOTHING_DUE RK_N_DICE_VERBS

/* From this many of the 36 rolls on, a roll that can lose is shown as risky. */
#define RK_RISKY_WAYS 9

/* All that one picture of a board is made from. Motions are given as in RkRackScene. */
typedef struct {
  const void *state;
  const RkRules *rules;
  RkRackScene rack;
  RkNameLook names[RK_MAX_PLAYERS]; /* of the spots from RK_DICE_SPOT_PLAYER on */
  double chase_left;                /* of the lights around the tiles */
  double marker_left;               /* of the drop of a marker just earned */
  const RkCueKind *event;           /* the cue that a card, coin or banner is acting out; or NULL */
  double event_progress;            /* 1 without an event */
  int buzzed;                       /* the side that has buzzed in, or RK_NOBODY */
  double clock_left;                /* of the time to answer */
  GPtrArray *texts;                 /* see rk_dice_frame_keep() */
} RkDiceFrame;

/* How to read and show the state of one dice game. */
typedef struct {
  const RkRack *(*rack)(const void *state);

  /* The move that the main button makes, or RK_NOTHING_DUE. */
  RkDiceVerb (*due)(const void *state);

  /* How many of the 36 rolls would lose, if a roll is due. */
  int (*risk)(const void *state);

  const RkDiceSetUp *(*set_up)(const void *state, RkDiceSetUpLimits *limits);
  void (*compose)(RkDiceFrame *frame, RkCanvas *canvas);

  /* The accessible name of any spot but the dice and the tiles; newly allocated. */
  char *(*name_spot)(const void *state, const RkRules *rules, int spot);
} RkDiceBoard;

/* A frame at rest. `state` is the record's own, or an earlier one. */
RkDiceFrame rk_dice_frame_at_rest(const RkDiceBoard *board, const RkRecord *record,
                                  const void *state, RkTiles picked);

/* Takes a newly allocated text, and keeps it until the frame is composed. */
const char *rk_dice_frame_keep(RkDiceFrame *frame, char *text);

void rk_dice_board_compose(const RkDiceBoard *board, RkDiceFrame *frame, RkCanvas *canvas);

/* For RkMode.compose. */
void rk_dice_board_compose_record(const RkDiceBoard *board, const RkRecord *record,
                                  RkCanvas *canvas);

/* A rack at rest, without a caption. */
RkRackScene rk_rack_scene(const RkRack *rack, RkTiles picked);

/* A word or two beside the dice, or NULL. */
const char *rk_rack_caption(const RkRack *rack, const RkRackScene *scene);

/* `due` is the move that a person can make now. */
void rk_describe_dice(const RkRack *rack, RkDiceVerb due, RkSpotState *state);
void rk_describe_tile(const RkRack *rack, RkDiceVerb due, RkTiles picked, int number,
                      RkSpotState *state);
