#include "draw/mastermind/scene.h"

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

RkCodeSpot rk_code_spot_split(int spot, int *index) {
  const int run = spot < RK_CODE_SPOT_PLAYER ? spot : MIN(spot / 10 * 10, RK_CODE_SPOT_ROW);
  *index = spot - run;
  return (RkCodeSpot)run;
}
