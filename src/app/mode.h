/* What the window knows of a mode, without building its view. */
#pragma once

#include <adwaita.h>

#include "app/storage/record-autoptr.h"
#include "draw/canvas.h"

typedef enum {
  RK_TAB_HIGH_ROLLERS,
  RK_TAB_BALANCE,
  RK_TAB_MASTERMIND,
  RK_N_TABS,
} RkTab;

/* Texts in these tables are marked with N_(), and each table ends on a zeroed entry. */
typedef struct {
  const char *title;
  const char *text;
  void (*picture)(RkCanvas *canvas); /* 300 to 520 pixels wide and 220 high; or NULL */
} RkHelpStep;

typedef struct {
  const char *keys; /* "r", "Return", "<Shift>1", "a l" for either, or "1...9" */
  const char *title;
} RkKeyHelp;

typedef struct {
  const char *id; /* the game's id, if it has a game */
  RkTab tab;
  const char *title;         /* N_() */
  const char *full_title;    /* N_(), if `title` needs its tab to make sense; or NULL */
  const RkGame *game;        /* NULL for a page with nothing to play */
  GType (*get_type)(void);   /* its RkGameView */
  gboolean has_daily;        /* true of one mode in each tab; played under the usual rules */
  gboolean is_solver_played; /* it has no statistics */
  const RkHelpStep *help;
  const RkKeyHelp *keys;

  /* A new game takes each rule from the settings key "<prefix>-<rule>", and each name from
   * "<prefix>-name-1" and so on, where the schema has them. A key is a boolean for a no/yes rule,
   * a string for other choices, and an integer for a number. NULL stands for the id; modes that
   * share their rules give the same prefix. */
  const char *settings_prefix;

  /* The rest may be NULL. Texts come back translated and newly allocated. */

  /* Fills the mode's group in Preferences, with app/dialogs/rows.h. */
  void (*add_preferences)(AdwPreferencesGroup *group, GSettings *settings);

  /* A few words, such as "Medium", for the button beside the mode switch and for Statistics. */
  char *(*describe_rules)(const RkRules *rules);

  /* A few words for the review, such as "Clear 3 + 5" or "Roll: 3 and 5". The move may be one
   * that was never made, and `after` is what would have come of it. */
  char *(*describe_move)(const void *before, const RkMove *move, const void *after);

  /* Lines of emoji that show how a finished game went, and spoil nothing. */
  char *(*share_grid)(const RkRecord *record);

  /* Sets the carried rules of the game that Play Again starts after `finished`. */
  void (*carry_over)(const RkRecord *finished, RkRules *next);

  /* The fewest guesses that can be had on average under these rules, or 0 if unknown. It runs on
   * a worker thread, for Statistics. */
  double (*optimal_guesses)(const RkRules *rules);
} RkMode;

/* In the order of the mode switches, and ending on NULL. */
extern const RkMode *const rk_modes[];

/* NULL if there is none. */
const RkMode *rk_mode_find(const char *id);

/* The mode that a tab first opens on, which also has its daily game. */
const RkMode *rk_tab_main_mode(RkTab tab);

const char *rk_tab_title(RkTab tab);

/* A title that makes sense outside its tab. */
const char *rk_mode_full_title(const RkMode *mode);

const char *rk_mode_settings_prefix(const RkMode *mode);

/* The rules that a new game would have now. */
RkRules rk_mode_read_rules(const RkMode *mode);

/* The name that a player gave, or else "Player 1", fit to stand in a sentence. Newly allocated. */
char *rk_player_name(const RkRules *rules, int player);
