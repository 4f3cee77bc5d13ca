#include "model/rollers/rack.h"

#include <assert.h>

#include "model/rollers/cues.h"
#include "model/rollers/refusals.h"

const RkVerb rk_dice_verbs[RK_N_DICE_VERBS] = {
    [RK_DICE_ROLL] = {"roll", RK_SYNTAX_NUMBERS, 0, 0, true},
    [RK_DICE_CLEAR] = {"clear", RK_SYNTAX_TILES, 1, RK_MAX_TILE, false},
    [RK_DICE_ROLL_ONE] = {"roll-one", RK_SYNTAX_NUMBERS, 0, 0, true},
    [RK_DICE_NEXT] = {"next", RK_SYNTAX_NUMBERS, 0, 0, false},
    [RK_DICE_PASS] = {"pass", RK_SYNTAX_NUMBERS, 0, 0, false},
    [RK_DICE_TOSS_UP] = {"toss-up", RK_SYNTAX_NUMBERS, 0, 0, true},
    [RK_DICE_ANSWER] = {"answer", RK_SYNTAX_NUMBERS, 2, 2, true},
    [RK_DICE_SET_TILES] = {"tiles", RK_SYNTAX_TILES, 0, RK_MAX_TILE, .role = RK_ROLE_SET_UP},
    [RK_DICE_SET_ROLL] = {"next-roll", RK_SYNTAX_NUMBERS, 0, 2, .role = RK_ROLE_SET_UP},
    [RK_DICE_SET_MARKERS] = {"markers", RK_SYNTAX_NUMBERS, 1, RK_N_SIDES, .role = RK_ROLE_SET_UP},
    [RK_DICE_SET_CONTROL] = {"control", RK_SYNTAX_NUMBERS, 1, 1, .role = RK_ROLE_SET_UP},
};

RkRack rk_rack_new(int n_tiles) {
  assert(n_tiles >= 1 && n_tiles <= RK_MAX_TILE);
  return (RkRack){.tiles = rk_tiles_up_to(n_tiles)};
}

int rk_rack_owed(const RkRack *rack) {
  return rack->event == RK_RACK_ROLLED ? rk_roll_total(rack->roll) : 0;
}

void rk_rack_roll(RkRack *rack, RkRoll roll, bool insured, int *markers) {
  assert(rk_roll_n_dice(roll) > 0 && *markers >= 0);
  rack->roll = roll;
  rack->earned_marker = insured && rk_roll_is_double(roll);
  if (rack->earned_marker)
    ++*markers;

  if (rk_tiles_can_make(rack->tiles, rk_roll_total(roll))) {
    rack->event = RK_RACK_ROLLED;
  } else if (*markers > 0) {
    --*markers;
    rack->event = RK_RACK_INSURED;
  } else {
    rack->event = RK_RACK_BUST;
  }
}

RkRefusal rk_rack_clear(RkRack *rack, const RkMove *move) {
  if (rack->event != RK_RACK_ROLLED)
    return &rk_refused_roll_first;
  RkTiles left = rack->tiles;
  for (int i = 0; i < move->n_values; i++) {
    const int number = (int)move->values[i];
    if (number < 1 || number > RK_MAX_TILE || !rk_tiles_have(left, number))
      return &rk_refused_tile_not_standing;
    left &= ~rk_tile(number);
  }
  if (rk_tiles_sum(rack->tiles & ~left) != rk_rack_owed(rack))
    return &rk_refused_wrong_total;

  rack->cleared = rack->tiles & ~left;
  rack->tiles = left;
  rack->event = RK_RACK_CLEARED;
  return RK_OK;
}

RkMove rk_dice_move(RkDiceVerb verb, RkTiles tiles) {
  RkMove move = {.verb = (int)verb};
  for (int n = 1; n <= RK_MAX_TILE; n++)
    if (rk_tiles_have(tiles, n))
      move.values[move.n_values++] = n;
  return move;
}

RkTiles rk_dice_move_tiles(const RkMove *move) {
  assert(move->verb >= 0 && move->verb < RK_N_DICE_VERBS);
  RkTiles tiles = 0;
  for (int i = 0; rk_dice_verbs[move->verb].syntax == RK_SYNTAX_TILES && i < move->n_values; i++)
    tiles |= rk_tile((int)move->values[i]);
  return tiles;
}

RkMove rk_rack_random_clear(const RkRack *rack, RkRng *rng) {
  assert(rk_rack_owed(rack) > 0);
  const RkClears clears = rk_tiles_clears(rack->tiles, rk_rack_owed(rack));
  return rk_dice_move(RK_DICE_CLEAR, clears.sets[rk_rng_below(rng, (uint32_t)clears.count)]);
}

static bool is_roll(const RkMove *move) {
  return move->verb == RK_DICE_ROLL || move->verb == RK_DICE_ROLL_ONE;
}

void rk_rack_add_cues(const RkRack *rack, const RkMove *move, int player, int risk, RkCues *cues) {
  if (move->verb == RK_DICE_CLEAR)
    rk_cues_add(cues, (RkCue){&rk_cue_cleared, player, rk_tiles_count(rack->cleared)});
  if (!is_roll(move))
    return;
  rk_cues_add(cues, (RkCue){&rk_cue_rolled, player, risk});
  if (rack->earned_marker)
    rk_cues_add(cues, (RkCue){&rk_cue_marker_earned, player});
  if (rack->event != RK_RACK_ROLLED)
    rk_cues_add(cues, (RkCue){&rk_cue_bad_roll, player});
  if (rack->event == RK_RACK_INSURED)
    rk_cues_add(cues, (RkCue){&rk_cue_marker_spent, player});
}

void rk_rack_note(const RkRack *rack, const RkMove *move, RkText *text) {
  if (!is_roll(move))
    return;
  rk_text_add_int(text, rack->roll.first);
  if (rack->roll.second != 0) {
    rk_text_add(text, " and ");
    rk_text_add_int(text, rack->roll.second);
  }
  if (rack->earned_marker)
    rk_text_add(text, ", marker earned");
  if (rack->event != RK_RACK_ROLLED)
    rk_text_add(text, ", bad roll");
  if (rack->event == RK_RACK_INSURED)
    rk_text_add(text, ", marker spent");
}
