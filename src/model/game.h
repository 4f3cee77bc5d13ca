/* What a game has to say of itself for records, undo, codes, review and statistics to work. */
#pragma once

#include "model/move.h"
#include "model/rng.h"

#define RK_MAX_RULES 12
#define RK_MAX_PLAYERS 4
#define RK_NAME_SIZE 100 /* bytes of UTF-8, with the terminator */
#define RK_MAX_ROLL 12

/* Game codes store rules by position and value: only ever append a rule or a choice, and keep
 * each `usual`. */
typedef struct {
  const char *key;
  int32_t min;
  int32_t max;
  int32_t usual;
  bool carried; /* brought along from the last game, like winnings: not part of the set of rules */
  const char *const *choices; /* a word for each value from 0 to `max`, or NULL for a number */
} RkRule;

/* The `choices` of a rule that is off or on. */
extern const char *const rk_no_yes[2];

typedef struct {
  int32_t values[RK_MAX_RULES];             /* indexed by the game's own enum */
  char names[RK_MAX_PLAYERS][RK_NAME_SIZE]; /* empty for the app's usual name */
} RkRules;

typedef enum {
  RK_OUTCOME_PLAYING,
  RK_OUTCOME_WON,
  RK_OUTCOME_LOST,
  RK_OUTCOME_FINISHED, /* over, but between people: no single player's win or loss */
} RkOutcome;

typedef enum {
  RK_SIDE_PLAYER,
  RK_SIDE_RIVAL,
  RK_N_SIDES,
} RkSide;

typedef struct {
  RkOutcome outcome;
  int64_t score;                          /* in the game's RkScoreKind */
  bool solver_played;                     /* such a game stays out of the statistics */
  int rolls[RK_N_SIDES][RK_MAX_ROLL + 1]; /* how often two dice showed each total */
} RkSummary;

typedef enum {
  RK_SCORE_NONE,    /* a workbench, such as Weigh: see RkGame.score_kind */
  RK_SCORE_MONEY,   /* more is better */
  RK_SCORE_PENALTY, /* less is better */
  RK_SCORE_GUESSES, /* fewer are better, and only a win counts */
} RkScoreKind;

typedef enum {
  RK_MEASURE_WIN_CHANCE, /* 0 to 1 */
  RK_MEASURE_GUESSES,    /* expected for the whole game, counting those already made */
  RK_MEASURE_PENALTY,    /* expected at the end of the turn */
} RkMeasure;

/* The worth of one move. `best` to `played` is skill, and `played` to `after` is luck. In a game
 * of two sides, all three are as the first side sees them. */
typedef struct {
  RkMeasure measure;
  int player; /* who moved, from 0 */
  bool by_computer;
  bool is_decision; /* there was a choice; if not, `best` equals `played` and there is no best move
                     */
  bool proved;      /* the values are exact */
  double best;      /* the position before, with best play */
  double played;    /* expected from the move that was made */
  double after;     /* the position that came of it */
  RkMove best_move;
} RkVerdict;

/* Lets the caller stop long work. */
typedef struct {
  bool (*is_cancelled)(void *data);
  void *data;
} RkCancel;

/* A state is `state_size` plain bytes, without pointers, so that a copy is a copy. */
typedef struct {
  const char *id;
  size_t state_size;
  const RkRule *rules;
  int n_rules;
  const RkVerb *verbs;
  int n_verbs;

  /* With RK_SCORE_NONE the game never ends and each move states the whole position, so its
   * record forgets old moves. */
  RkScoreKind score_kind;

  /* Fills a zeroed state. Each rule is already inside its own range. */
  RkRefusal (*start)(void *state, const RkRules *rules, uint64_t seed);

  /* The one way to change a state, which a refusal leaves untouched. The move has passed
   * rk_move_check(), and the game is not over. */
  RkRefusal (*play)(void *state, const RkMove *move);

  /* Fills a zeroed summary. NULL for a workbench. */
  void (*summarize)(const void *state, RkSummary *summary);

  /* Some legal move, for play-outs and property tests. The game is not over. */
  RkMove (*random_move)(const void *state, RkRng *rng);

  /* The rest may be NULL. */

  /* Only the computer can move here, so undo and redo do not stop. */
  bool (*computer_to_move)(const void *state);

  /* What came of a move, in a few English words for reckoner-cli: "3 and 5". */
  void (*note)(const void *after, const RkMove *move, RkText *text);

  /* False for a move that has no bearing on the result, or when cancelled. It may take a while. */
  bool (*judge)(const void *before, const RkMove *move, const void *after, const RkCancel *cancel,
                RkVerdict *verdict);
} RkGame;

RkRules rk_game_usual_rules(const RkGame *game);

/* Checks the rules, and fills `state`. */
RkRefusal rk_game_start(const RkGame *game, void *state, const RkRules *rules, uint64_t seed);

/* Checks a move and makes it: pointer, keyboard, computer and loader all come through here. */
RkRefusal rk_game_play(const RkGame *game, void *state, const RkMove *move);

RkSummary rk_game_summary(const RkGame *game, const void *state);

/* Whether two games are under one set of rules, whatever their names and carried rules. */
bool rk_game_same_rules(const RkGame *game, const int32_t *a, const int32_t *b);

/* The index of the rule with that key, or -1. */
int rk_game_find_rule(const RkGame *game, RkSpan key);

bool rk_rule_read(const RkRule *rule, RkSpan word, int32_t *value);
void rk_rule_write(const RkRule *rule, int32_t value, RkText *text);

/* Stores a name as it will come back from a record: valid UTF-8, trimmed, on one line. */
void rk_rules_set_name(RkRules *rules, int player, RkSpan name);

const char *rk_outcome_word(RkOutcome outcome);
