#include "model/rollers/show-board.h"

#include <assert.h>
#include <string.h>

#define PACKING_BASE (RK_N_ORDINARY_PRIZES + 1)

RkTiles rk_show_board_column(const RkShowBoard *board, int column) {
  assert(column >= 0 && column < RK_COLUMNS);
  RkTiles tiles = 0;
  for (int row = 0; row < RK_ROWS; row++)
    tiles |= rk_tile(board->layout[row * RK_COLUMNS + column]);
  return tiles;
}

bool rk_show_board_is_hot(const RkShowBoard *board, int column) {
  return board->era == RK_ERA_1987 &&
         rk_tiles_sum(rk_show_board_column(board, column)) <= RK_MAX_ROLL;
}

static bool has_hot_column(const RkShowBoard *board) {
  for (int column = 0; column < RK_COLUMNS; column++)
    if (rk_show_board_is_hot(board, column))
      return true;
  return false;
}

static void lay_tiles(RkShowBoard *board, RkRng rng) {
  for (int i = 0; i < RK_BOARD_TILES; i++)
    board->layout[i] = i + 1;
  if (board->era == RK_ERA_1974)
    return;
  do
    rk_rng_shuffle(&rng, board->layout, RK_BOARD_TILES);
  while (board->era == RK_ERA_1987 && !has_hot_column(board));
}

static void shuffle_catalogue(RkRng *rng, int prizes[RK_N_ORDINARY_PRIZES]) {
  for (int i = 0; i < RK_N_ORDINARY_PRIZES; i++)
    prizes[i] = i + 1;
  rk_rng_shuffle(rng, prizes, RK_N_ORDINARY_PRIZES);
}

static bool is_on_offer(const RkShowBoard *board, RkPrize prize) {
  for (int column = 0; column < RK_COLUMNS; column++)
    if (rk_pile_count(&board->columns[column], prize) > 0)
      return true;
  return false;
}

static void add_column_prizes(RkShowBoard *board, RkRng rng) {
  int prizes[RK_N_ORDINARY_PRIZES];
  shuffle_catalogue(&rng, prizes);
  int next = 0;
  for (int column = 0; column < RK_COLUMNS; column++) {
    while (is_on_offer(board, (RkPrize)prizes[next]))
      next++;
    if (board->columns[column].count < RK_MAX_COLUMN_PRIZES)
      rk_pile_add(&board->columns[column], (RkPrize)prizes[next]);
  }
}

void rk_show_board_deal(RkShowBoard *board, uint64_t seed, int game) {
  lay_tiles(board, rk_rng_for(seed, RK_STREAM_LAYOUT, (uint32_t)game));
  memset(board->found, 0, sizeof board->found);
  if (board->era != RK_ERA_1978)
    memset(board->columns, 0, sizeof board->columns);
  if (board->era != RK_ERA_1974)
    add_column_prizes(board, rk_rng_for(seed, RK_STREAM_PRIZES, (uint32_t)game));
}

bool rk_show_board_finishes(const RkShowBoard *board, int column, RkTiles standing,
                            RkTiles cleared) {
  const RkTiles left = rk_show_board_column(board, column) & standing;
  return left != 0 && rk_tiles_include(cleared, left);
}

static int average_prize_dollars(void) {
  int dollars = 0;
  for (int prize = 1; prize <= RK_N_ORDINARY_PRIZES; prize++)
    dollars += rk_prize_dollars((RkPrize)prize);
  return dollars / RK_N_ORDINARY_PRIZES;
}

int rk_show_board_worth(const RkShowBoard *board, RkTiles standing, RkTiles cleared) {
  if (board->era == RK_ERA_1974)
    return rk_tiles_count(cleared) * average_prize_dollars();
  int dollars = 0;
  for (int column = 0; column < RK_COLUMNS; column++)
    if (rk_show_board_finishes(board, column, standing, cleared))
      dollars += rk_pile_dollars(&board->columns[column]);
  return dollars;
}

void rk_show_board_uncover(RkShowBoard *board, uint64_t seed, int game, RkTiles cleared) {
  RkRng rng = rk_rng_for(seed, RK_STREAM_PRIZES, (uint32_t)game);
  int prizes[RK_N_ORDINARY_PRIZES];
  shuffle_catalogue(&rng, prizes);
  prizes[0] = prizes[1] = RK_PRIZE_HALF_CAR;
  rk_rng_shuffle(&rng, prizes, RK_BOARD_TILES);
  for (int n = 1; n <= RK_BOARD_TILES; n++)
    if (rk_tiles_have(cleared, n))
      board->found[n] = (RkPrize)prizes[n - 1];
}

int32_t rk_column_pack(const RkPile *column) {
  int32_t packed = 0;
  for (int i = column->count - 1; i >= 0; i--)
    packed = packed * PACKING_BASE + column->prizes[i];
  return packed;
}

RkPile rk_column_unpack(int32_t packed) {
  assert(packed >= 0 && packed <= RK_MAX_PACKED_COLUMN);
  RkPile column = {0};
  for (; packed > 0; packed /= PACKING_BASE)
    if (packed % PACKING_BASE != RK_NO_PRIZE)
      rk_pile_add(&column, (RkPrize)(packed % PACKING_BASE));
  return column;
}
