#include "draw/mastermind/scene.h"

#define CELLS_PER_LINE (RK_CODE_MAX_LENGTH + 1)

void rk_code_scene_init(RkCodeScene *scene, const RkMastermind *board) {
  g_return_if_fail(board != NULL);
  *scene = (RkCodeScene){
      .board = board,
      .entry = board->phase == RK_MASTERMIND_AWAITS_GUESS ? RK_ENTRY_GUESS : RK_ENTRY_NONE,
      .slots = rk_slots_new(rk_code_rules_guess_size(board->rules)),
      .picked = -1,
      .hovered = RK_NO_SPOT,
  };
}

void rk_code_scene_set_entry(RkCodeScene *scene, RkEntry entry) {
  const RkCodeRules rules = scene->board->rules;
  if (scene->entry == entry)
    return;
  scene->entry = entry;
  scene->slots =
      rk_slots_new(entry == RK_ENTRY_SECRET ? rules.size : rk_code_rules_guess_size(rules));
  scene->picked = -1;
  scene->tool_on = false;
}

bool rk_code_scene_takes_pegs(const RkCodeScene *scene) {
  return scene->entry == RK_ENTRY_GUESS || scene->entry == RK_ENTRY_SECRET;
}

bool rk_code_scene_shows_secret(const RkCodeScene *scene) {
  const RkMastermind *board = scene->board;
  if (board->secret.length < board->rules.size.length)
    return false;
  if (scene->is_setting_up)
    return board->secret_is_set_up;
  return rk_mastermind_is_over(board) || (scene->scores_by_hand && !board->secret_is_set_up);
}

bool rk_code_scene_has_open_row(const RkCodeScene *scene) {
  const RkMastermindPhase phase = scene->board->phase;
  return scene->entry != RK_ENTRY_SECRET &&
         (phase == RK_MASTERMIND_AWAITS_GUESS || phase == RK_MASTERMIND_AWAITS_SCORE);
}

bool rk_code_scene_is_face_down(const RkCodeScene *scene) {
  return scene->tool == RK_TOOL_EYE && !scene->tool_on;
}

static int run_of(int spot) {
  static const int long_runs[] = {RK_CODE_SPOT_PEG, RK_CODE_SPOT_NOTE, RK_CODE_SPOT_COUNT,
                                  RK_CODE_SPOT_ROW};
  G_STATIC_ASSERT(RK_CODE_SPOT_ROW + RK_MASTERMIND_MAX_GUESSES < RK_CODE_SPOT_COUNT);
  for (gsize i = 0; i < G_N_ELEMENTS(long_runs); i++)
    if (spot >= long_runs[i])
      return long_runs[i];
  return spot < RK_CODE_SPOT_PLAYER ? spot : spot / 10 * 10;
}

RkCodeSpot rk_code_spot_split(int spot, int *index) {
  *index = spot - run_of(spot);
  return (RkCodeSpot)run_of(spot);
}

int rk_code_cell_index(int line, int place) {
  return line * CELLS_PER_LINE + place - RK_ANY_PLACE;
}

int rk_code_cell_split(int index, int *place) {
  *place = index % CELLS_PER_LINE + RK_ANY_PLACE;
  return index / CELLS_PER_LINE;
}

int rk_code_scene_answer_row(const RkCodeScene *scene) {
  if (!scene->is_puzzle || scene->is_setting_up)
    return -1;
  return scene->board->n_clues - (scene->board->phase == RK_MASTERMIND_SOLVED);
}

bool rk_code_scene_has_banner_on_top(const RkCodeScene *scene) {
  return rk_code_scene_answer_row(scene) >= 0 && scene->banner[0] != '\0';
}

bool rk_code_scene_takes_notes(const RkCodeScene *scene) {
  return scene->tool == RK_TOOL_PENCIL && scene->entry == RK_ENTRY_GUESS &&
         scene->shown_notes == NULL;
}

bool rk_code_scene_is_marking(const RkCodeScene *scene) {
  return scene->tool == RK_TOOL_PENCIL && scene->tool_on && scene->entry == RK_ENTRY_GUESS;
}
