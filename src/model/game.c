#include "model/game.h"

#include <stdlib.h>
#include <string.h>

#include "model/unicode.h"

const char *const rk_no_yes[2] = {"no", "yes"};

RkRules rk_game_usual_rules(const RkGame *game) {
  RkRules rules = {0};
  for (int i = 0; i < game->n_rules; i++)
    rules.values[i] = game->rules[i].usual;
  return rules;
}

RkRefusal rk_game_start(const RkGame *game, void *state, const RkRules *rules, uint64_t seed) {
  for (int i = 0; i < game->n_rules; i++)
    if (rules->values[i] < game->rules[i].min || rules->values[i] > game->rules[i].max)
      return RK_REFUSED_BAD_RULE;
  memset(state, 0, game->state_size);
  return game->start(state, rules, seed);
}

RkRefusal rk_game_play(const RkGame *game, void *state, const RkMove *move) {
  const RkRefusal refusal = rk_move_check(move, game->verbs, game->n_verbs);
  if (refusal != RK_OK)
    return refusal;
  if (rk_game_summary(game, state).outcome != RK_OUTCOME_PLAYING)
    return RK_REFUSED_GAME_OVER;
  return game->play(state, move);
}

RkSummary rk_game_summary(const RkGame *game, const void *state) {
  RkSummary summary = {0};
  if (game->summarize != NULL)
    game->summarize(state, &summary);
  return summary;
}

bool rk_game_same_rules(const RkGame *game, const int32_t *a, const int32_t *b) {
  for (int i = 0; i < game->n_rules; i++)
    if (!game->rules[i].carried && a[i] != b[i])
      return false;
  return true;
}

int rk_game_find_rule(const RkGame *game, RkSpan key) {
  for (int i = 0; i < game->n_rules; i++)
    if (rk_span_is(key, game->rules[i].key))
      return i;
  return -1;
}

bool rk_rule_read(const RkRule *rule, RkSpan word, int32_t *value) {
  int64_t number = rule->min;
  if (rule->choices != NULL) {
    while (number <= rule->max && !rk_span_is(word, rule->choices[number]))
      number++;
  } else if (!rk_span_to_int(word, &number)) {
    return false;
  }
  if (number < rule->min || number > rule->max)
    return false;
  *value = (int32_t)number;
  return true;
}

void rk_rule_write(const RkRule *rule, int32_t value, RkText *text) {
  if (rule->choices != NULL)
    rk_text_add(text, rule->choices[value]);
  else
    rk_text_add_int(text, value);
}

void rk_rules_set_name(RkRules *rules, int player, RkSpan name) {
  const RkText plain = rk_unicode_tidy(name.chars, name.length);
  RkSpan lines = rk_span_trim((RkSpan){plain.chars, plain.length});
  char shortened[RK_NAME_SIZE];
  rk_span_copy(rk_span_cut(&lines, "\n"), shortened, sizeof shortened);
  memset(rules->names[player], 0, RK_NAME_SIZE);
  rk_span_copy(rk_span_trim(rk_span(shortened)), rules->names[player], RK_NAME_SIZE);
  free(plain.chars);
}

const char *rk_outcome_word(RkOutcome outcome) {
  static const char *const words[] = {
      [RK_OUTCOME_PLAYING] = "playing",
      [RK_OUTCOME_WON] = "won",
      [RK_OUTCOME_LOST] = "lost",
      [RK_OUTCOME_FINISHED] = "finished",
  };
  return words[outcome];
}
