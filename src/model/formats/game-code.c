#include "model/formats/game-code.h"

#include <assert.h>

#include "model/formats/base32.h"
#include "model/formats/refusals.h"
#include "model/formats/seal.h"
#include "model/registry/games.h"

/* A code of the first form begins with its game's number, which has to be less than this. */
#define SECOND_FORM (RK_BASE32_VALUES - 1)

/* Shifts each symbol from `first` on by the seed's key, one way to write and the other to read. */
static void seal(RkBase32 *symbols, int first, uint64_t seed, int direction) {
  RkRng key = rk_seal_key(seed);
  for (int i = first; i < symbols->count; i++) {
    const int shift = direction * (int)rk_rng_below(&key, RK_BASE32_VALUES);
    symbols->values[i] =
        (uint8_t)((symbols->values[i] + RK_BASE32_VALUES + shift) % RK_BASE32_VALUES);
  }
}

static void put_rules(RkBase32 *symbols, const RkRecord *record) {
  const int count_at = symbols->count;
  rk_base32_put(symbols, 0);
  for (int i = 0; i < record->game->n_rules; i++) {
    if (record->rules.values[i] == record->game->rules[i].usual)
      continue;
    symbols->values[count_at]++;
    rk_base32_put(symbols, (uint64_t)i);
    rk_base32_put_number(symbols, (uint32_t)record->rules.values[i]);
  }
}

static void put_move(RkBase32 *symbols, const RkGame *game, const RkMove *move) {
  const RkVerb *verb = &game->verbs[move->verb];
  rk_base32_put_number(symbols, (uint64_t)move->verb);
  if (verb->min_values != verb->max_values)
    rk_base32_put(symbols, (uint64_t)move->n_values);
  for (int i = 0; i < move->n_values; i++)
    rk_base32_put_number(symbols, (uint64_t)move->values[i]);
}

/* Where a person opens the game by hiding something, that is as much its luck as the seed is. */
static bool opens_with_secret(const RkRecord *record) {
  return record->n_played > 0 && record->game->verbs[record->moves[0].verb].is_secret;
}

static void put_first_form(RkBase32 *symbols, const RkRecord *record) {
  rk_base32_put(symbols, rk_game_number(record->game));
  put_rules(symbols, record);
  for (uint64_t seed = record->seed; seed > 0; seed /= RK_BASE32_VALUES)
    rk_base32_put(symbols, seed % RK_BASE32_VALUES);
}

static void put_second_form(RkBase32 *symbols, const RkRecord *record) {
  rk_base32_put(symbols, SECOND_FORM);
  rk_base32_put_number(symbols, rk_game_number(record->game));
  rk_base32_put_number(symbols, (uint64_t)record->rules.generator);
  put_rules(symbols, record);
  rk_base32_put_number(symbols, record->seed);
  const int position_at = symbols->count;
  for (int i = 0; i < record->n_position; i++)
    put_move(symbols, record->game, &record->position[i]);
  if (opens_with_secret(record))
    put_move(symbols, record->game, &record->moves[0]);
  seal(symbols, position_at, record->seed, 1);
}

RkText rk_game_code_write(const RkRecord *record) {
  assert(!record->is_draft);
  RkBase32 symbols = {0};
  if (rk_record_is_set_up(record) || opens_with_secret(record) || record->rules.generator > 0 ||
      (int)rk_game_number(record->game) >= SECOND_FORM)
    put_second_form(&symbols, record);
  else
    put_first_form(&symbols, record);
  return rk_base32_spell(&symbols);
}

static RkRefusal take_game(RkBase32 *symbols, bool second_form, RkRecord *fields) {
  uint64_t number = (uint64_t)rk_base32_take(symbols);
  uint64_t generator = 0;
  if (second_form &&
      !(rk_base32_take_number(symbols, &number) && rk_base32_take_number(symbols, &generator)))
    return &rk_refused_game_code_mistyped;
  if (number >= RK_N_GAMES || generator > (uint64_t)rk_games[number]->generator)
    return &rk_refused_newer_version;
  fields->game = rk_games[number];
  fields->rules = rk_game_usual_rules(fields->game);
  fields->rules.generator = (int)generator;
  return RK_OK;
}

static RkRefusal take_rules(RkBase32 *symbols, const RkGame *game, RkRules *rules) {
  for (int left = rk_base32_take(symbols); left > 0; left--) {
    const int rule = rk_base32_take(symbols);
    uint64_t value = 0;
    if (rule < 0 || !rk_base32_take_number(symbols, &value))
      return &rk_refused_game_code_mistyped;
    if (rule >= game->n_rules || value > (uint64_t)game->rules[rule].max)
      return &rk_refused_newer_version;
    rules->values[rule] = (int32_t)value;
  }
  return RK_OK;
}

static bool take_seed(RkBase32 *symbols, bool second_form, uint64_t *seed) {
  if (second_form)
    return rk_base32_take_number(symbols, seed);
  for (; symbols->count > symbols->next; symbols->count--) {
    if (*seed > UINT64_MAX / RK_BASE32_VALUES)
      return false;
    *seed = *seed * RK_BASE32_VALUES + symbols->values[symbols->count - 1];
  }
  return true;
}

static RkRefusal take_move(RkBase32 *symbols, const RkGame *game, RkMove *move) {
  uint64_t number = 0;
  if (!rk_base32_take_number(symbols, &number))
    return &rk_refused_game_code_mistyped;
  if (number >= (uint64_t)game->n_verbs)
    return &rk_refused_newer_version;
  const RkVerb *verb = &game->verbs[number];
  *move = (RkMove){(int)number, verb->max_values};
  if (verb->min_values != verb->max_values)
    move->n_values = rk_base32_take(symbols);
  if (move->n_values < 0 || move->n_values > verb->max_values)
    return &rk_refused_game_code_mistyped;
  for (int i = 0; i < move->n_values; i++) {
    if (!rk_base32_take_number(symbols, &number))
      return &rk_refused_game_code_mistyped;
    move->values[i] = (int64_t)number;
  }
  return RK_OK;
}

static RkRefusal take_position(RkBase32 *symbols, RkRecord *record) {
  seal(symbols, symbols->next, record->seed, -1);
  RkRefusal refusal = RK_OK;
  while (refusal == RK_OK && symbols->next < symbols->count) {
    RkMove move;
    refusal = take_move(symbols, record->game, &move);
    if (refusal == RK_OK)
      refusal = rk_record_give(record, &move);
  }
  return refusal != RK_OK ? refusal : rk_record_check_position(record);
}

RkRecord *rk_game_code_read(RkSpan code, RkRefusal *refusal) {
  RkBase32 symbols = {0};
  RkRecord fields = {0};
  *refusal = rk_base32_read(code, SECOND_FORM, &symbols);
  const bool second_form = symbols.values[0] == SECOND_FORM;
  if (*refusal == RK_OK)
    *refusal = take_game(&symbols, second_form, &fields);
  if (fields.game == NULL)
    return NULL;
  *refusal = take_rules(&symbols, fields.game, &fields.rules);
  if (*refusal == RK_OK && !take_seed(&symbols, second_form, &fields.seed))
    *refusal = &rk_refused_game_code_mistyped;
  if (*refusal != RK_OK)
    return NULL;

  RkRecord *record = rk_record_new(fields.game, &fields.rules, fields.seed, refusal);
  if (record != NULL)
    *refusal = take_position(&symbols, record);
  if (*refusal == RK_OK)
    return record;
  rk_record_free(record);
  return NULL;
}
