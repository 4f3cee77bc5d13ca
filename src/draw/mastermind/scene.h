/* The Mastermind board, as all three modes show it. */
#pragma once

#include "draw/canvas.h"
#include "model/mastermind/draft.h"
#include "model/mastermind/mastermind.h"

typedef enum {
  RK_CODE_SPOT_SECRET,
  RK_CODE_SPOT_ERASE,
  RK_CODE_SPOT_TOOL,
  RK_CODE_SPOT_UP,
  RK_CODE_SPOT_DOWN,
  RK_CODE_SPOT_TAPE,
  /* Each of these is the first of a run. */
  RK_CODE_SPOT_PLAYER = 10,
  RK_CODE_SPOT_DIGIT = 20,
  RK_CODE_SPOT_SLOT = 30,
  RK_CODE_SPOT_BULLS = 40,
  RK_CODE_SPOT_HITS = 50,
  RK_CODE_SPOT_ROW = 60,
} RkCodeSpot;

/* What the player is putting together. */
typedef enum {
  RK_ENTRY_NONE,
  RK_ENTRY_GUESS,
  RK_ENTRY_SECRET,
  RK_ENTRY_SCORE,
} RkEntry;

/* The last button in the tray. */
typedef enum {
  RK_TOOL_NONE,
  RK_TOOL_PENCIL, /* marks digits and holds pegs */
  RK_TOOL_EYE,    /* shows a secret that is being entered face down */
} RkTool;

/* A peg on its way from a point to a slot, or back to the tray. */
typedef struct {
  RkPoint from;
  double left; /* the share of the way still to go */
} RkFlight;

typedef struct {
  bool active;
  int digit;
  int from_slot; /* or -1 */
  RkPoint at;
} RkPegDrag;

typedef struct {
  char name[RK_NAME_SIZE];
  char role[80];
  char points[24];
  char points_label[32];
  gboolean has_turn;
} RkPlayerPlate;

/* Already translated, and constant. */
typedef struct {
  const char *bulls, *hits;
  const char *bull_rule, *hit_rule;
  const char *tape;
} RkCodeWords;

/* Motions are given by how much of them is left, so that a zeroed scene is at rest. */
typedef struct {
  const RkMastermind *board;
  RkCodeWords words;
  bool
      scores_by_hand; /* Computer Guesses: the player knows the secret, and the tray takes scores */
  int n_players;      /* 0 or 2 */
  RkPlayerPlate players[2];
  char banner[96]; /* under the winning row, or empty */
  int most_rows;   /* for a small picture, which has nothing beside the board; or 0 */

  RkEntry entry;
  RkDraft draft;
  int picked; /* the slot whose peg is lifted, or -1 */
  RkTool tool;
  bool tool_on;
  int score_row;
  bool has_score;
  RkScore score;
  bool flagged[RK_MASTERMIND_MAX_GUESSES]; /* rows in doubt */
  int hovered;
  double rows_back; /* how far the player has scrolled away from the newest row */

  RkPegDrag drag;
  RkFlight flights[RK_CODE_MAX_LENGTH];
  RkFlight leaving;
  int leaving_digit;
  int shaken; /* a spot */
  double shake_left;
  double arrival_left; /* the newest row's pegs */
  double keys_left;    /* its key pegs */
  double finale_left;  /* the secret shows, and a winning row dances */
} RkCodeScene;

/* A scene at rest, with an empty row open if the board awaits a guess. */
void rk_code_scene_init(RkCodeScene *scene, const RkMastermind *board);

/* Whether the draft sits in the row after the last guess. */
bool rk_code_scene_has_open_row(const RkCodeScene *scene);
bool rk_code_scene_is_face_down(const RkCodeScene *scene);

/* The run that a spot belongs to, and its number within it. */
RkCodeSpot rk_code_spot_split(int spot, int *index);

void rk_compose_code_scene(RkCanvas *canvas, const RkCodeScene *scene);
