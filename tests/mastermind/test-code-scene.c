/* The Mastermind board on image surfaces. */
#include <math.h>

#include "draw/mastermind/board.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/digit-grid.h"
#include "draw/mastermind/layout.h"
#include "draw/mastermind/pegs.h"
#include "support/picture.h"
#include "support/play.h"
#include "support/refusals.h"

/* The board in a window of the default size, with the coach closed and open. */
#define WIDTH 966
#define COACH_WIDTH 660
#define HEIGHT 498

#define FOUR_GUESSES "secret 4271; guess 0123; guess 4567; guess 8914; guess 4217"

static RkRecord *play(const char *rules, const char *moves) {
  RkRecord *record = rk_test_start("two-players", rules, 1);
  rk_test_play(record, moves);
  return record;
}

static void set_scene(RkCodeScene *scene, const RkRecord *record) {
  rk_code_scene_init(scene, record->state);
  scene->tool = RK_TOOL_PENCIL;
  scene->words = (RkCodeWords){"Bulls", "Hits", "Right place", "Wrong place", "Paper Tape"};
}

static RkCanvas *compose(const RkCodeScene *scene, double width, double height) {
  RkCanvas *canvas = rk_canvas_new(width, height);
  rk_compose_code_scene(canvas, scene);
  return canvas;
}

static RkPicture *paint(const RkCodeScene *scene, const char *name) {
  const RkPalette palette = rk_test_palette(0);
  g_autoptr(RkCanvas) canvas = compose(scene, WIDTH, HEIGHT);
  return rk_test_paint(canvas, &palette, name);
}

static int count_differences(const RkCodeScene *a, const RkCodeScene *b) {
  g_autoptr(RkPicture) first = paint(a, NULL);
  g_autoptr(RkPicture) second = paint(b, NULL);
  return rk_test_count_differences(first, second, (RkRect){0, 0, WIDTH, HEIGHT});
}

static void assert_peg_at(RkPicture *picture, const RkCodeLayout *layout, RkPoint at, int digit) {
  const RkColor beside_digit = rk_test_pixel(picture, at.x - 0.26 * layout->unit, at.y);
  g_assert_cmpfloat(rk_test_color_distance(beside_digit, rk_peg_colors(digit).face), <, 0.1);
}

static void assert_fits_everywhere(const RkCodeScene *scene) {
  static const struct {
    double width, height, least_target;
  } boards[] = {{WIDTH, HEIGHT, 44}, {COACH_WIDTH, HEIGHT, 44}, {990, 418, 40}, {338, 336, 28},
                {338, 160, 14},      {3800, 1850, 120}};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(RkCanvas) canvas = compose(scene, boards[i].width, boards[i].height);
    /* Rows shrink so that all stay in view, but no other piece does. */
    rk_test_assert_spots(canvas, fmin(23, boards[i].least_target));
    for (guint spot = canvas->spots->len; spot > 0; spot--)
      if (g_array_index(canvas->spots, RkSpot, spot - 1).id >= RK_CODE_SPOT_ROW)
        g_array_remove_index(canvas->spots, spot - 1);
    rk_test_assert_spots(canvas, boards[i].least_target);
  }
}

static void test_every_size_fits(void) {
  for (int length = RK_CODE_MIN_LENGTH; length <= RK_CODE_MAX_LENGTH; length++) {
    for (int symbols = RK_CODE_MIN_SYMBOLS; symbols <= RK_CODE_MAX_SYMBOLS; symbols++) {
      RkMastermind board = {.rules.size = {length, symbols, true},
                            .phase = RK_MASTERMIND_AWAITS_GUESS};
      for (; board.n_clues < 14; board.n_clues++)
        board.clues[board.n_clues].guess = rk_code_at(board.rules.size, board.n_clues % 8);
      RkCodeScene scene;
      rk_code_scene_init(&scene, &board);
      scene.tool = RK_TOOL_PENCIL;
      assert_fits_everywhere(&scene);
      scene.n_players = 2;
      scene.players[0].is_editable = scene.players[1].is_editable = TRUE;
      assert_fits_everywhere(&scene);
      scene.n_players = 0;
      scene.scores_by_hand = true;
      assert_fits_everywhere(&scene);
      scene.entry = RK_ENTRY_SCORE;
      assert_fits_everywhere(&scene);
    }
  }
}

static void test_pegs_are_where_their_spots_are(void) {
  g_autoptr(RkRecord) record = play("", FOUR_GUESSES);
  RkCodeScene scene;
  set_scene(&scene, record);
  rk_slots_drop(&scene.slots, 2, 7);
  scene.drag = (RkPegDrag){true, 3, -1, {150, 400}};
  const RkCodeLayout layout = rk_code_layout(&scene, WIDTH, HEIGHT);
  g_autoptr(RkCanvas) canvas = compose(&scene, WIDTH, HEIGHT);
  g_autoptr(RkPicture) picture = paint(&scene, "mastermind");

  const RkPoint slot = rk_code_layout_slot(&layout, &scene, 2);
  const RkPoint nine = rk_code_layout_tray_cell(&layout, 9);
  const RkPoint played = rk_code_layout_peg(&layout, 1, 3);
  g_assert_cmpint(rk_canvas_spot_at(canvas, slot.x, slot.y), ==, RK_CODE_SPOT_SLOT + 2);
  g_assert_cmpint(rk_canvas_spot_at(canvas, nine.x, nine.y), ==, RK_CODE_SPOT_DIGIT + 9);
  g_assert_cmpint(rk_canvas_spot_at(canvas, played.x, played.y), ==, RK_CODE_SPOT_ROW + 1);
  g_assert_cmpint(rk_code_layout_place_at(&layout, played.x), ==, 3);
  g_assert_cmpint(rk_code_layout_slot_near(&layout, &scene, (RkPoint){slot.x + 9, slot.y - 20}), ==,
                  2);
  g_assert_cmpint(rk_code_layout_slot_near(&layout, &scene, rk_code_layout_peg(&layout, 3, 2)), ==,
                  -1);
  assert_peg_at(picture, &layout, slot, 7);
  assert_peg_at(picture, &layout, nine, 9);
  assert_peg_at(picture, &layout, played, 7);
  assert_peg_at(picture, &layout, scene.drag.at, 3);
}

static void test_secret_shows_only_at_the_end(void) {
  g_autoptr(RkRecord) one = play("", "secret 4271; guess 0356");
  g_autoptr(RkRecord) other = play("", "secret 9812; guess 0356");
  RkCodeScene a;
  RkCodeScene b;
  set_scene(&a, one);
  set_scene(&b, other);
  g_assert_cmpint(count_differences(&a, &b), ==, 0);

  rk_test_play(one, "give-up");
  const RkCodeLayout layout = rk_code_layout(&a, WIDTH, HEIGHT);
  g_autoptr(RkPicture) picture = paint(&a, NULL);
  assert_peg_at(picture, &layout, rk_code_layout_secret_peg(&layout, 1), 2);
}

static void test_face_down_pegs_tell_nothing(void) {
  g_autoptr(RkRecord) record = rk_test_start("two-players", "", 1);
  RkCodeScene a;
  set_scene(&a, record);
  a.entry = RK_ENTRY_SECRET;
  a.tool = RK_TOOL_EYE;
  RkCodeScene b = a;
  rk_slots_fill(&a.slots, (RkCode){4, {0, 1, 2, 3}});
  rk_slots_fill(&b.slots, (RkCode){4, {9, 8, 7, 6}});
  g_assert_cmpint(count_differences(&a, &b), ==, 0);
  a.tool_on = b.tool_on = true;
  g_assert_cmpint(count_differences(&a, &b), >, 0);
}

static void test_newest_row_stays_in_view(void) {
  g_autoptr(RkRecord) record = play("", "secret 9876");
  RkCodeScene scene;
  set_scene(&scene, record);
  for (uint32_t row = 0; row < 30; row++) {
    const RkMove move =
        rk_mastermind_code_move(RK_MASTERMIND_GUESS, rk_code_at(RK_CODE_SIZE_DEFAULT, row));
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    const RkCodeLayout layout = rk_code_layout(&scene, WIDTH, HEIGHT);
    const RkRect open = rk_code_layout_row(&layout, (int)row + 1);
    g_assert_cmpfloat(rk_rect_intersect(open, layout.window).height, ==, layout.unit);
  }
  scene.rows_back = 1000;
  const RkCodeLayout layout = rk_code_layout(&scene, WIDTH, HEIGHT);
  g_assert_cmpfloat(rk_code_layout_row(&layout, 0).y, ==, layout.window.y);
}

/* Black and white key pegs are told apart by brightness alone, so without colour too. */
static void count_key_pixels(const RkCodeScene *scene, int row, int *black, int *white) {
  const RkCodeLayout layout = rk_code_layout(scene, WIDTH, HEIGHT);
  const RkRect keys = rk_code_layout_keys(&layout, row);
  g_autoptr(RkPicture) picture = paint(scene, NULL);
  *black = *white = 0;
  for (int y = 0; y < layout.unit; y++) {
    for (int x = 0; x < layout.unit; x++) {
      const RkColor pixel = rk_test_pixel(picture, keys.x + x, keys.y + y);
      *black += rk_test_color_distance(pixel, rk_rgb(0x141317)) < 0.03;
      *white += rk_test_color_distance(pixel, rk_rgb(0xffffff)) < 0.06;
    }
  }
}

static void test_key_pegs_drop_one_by_one(void) {
  g_autoptr(RkRecord) record = play("", FOUR_GUESSES);
  RkCodeScene scene;
  int black;
  int white;
  set_scene(&scene, record);
  scene.keys_left = 1;
  count_key_pixels(&scene, 3, &black, &white);
  g_assert_cmpint(black + white, ==, 0);
  scene.keys_left = 0.61;
  count_key_pixels(&scene, 3, &black, &white);
  g_assert_cmpint(black, >, 100);
  g_assert_cmpint(white, ==, 0);
  scene.keys_left = 0;
  count_key_pixels(&scene, 3, &black, &white);
  g_assert_cmpint(black, >, 100);
  g_assert_cmpint(white, >, 100);
}

static void test_drag_repaints_nothing(void) {
  g_autoptr(RkRecord) record = play("", FOUR_GUESSES);
  RkCodeScene scene;
  set_scene(&scene, record);
  scene.drag = (RkPegDrag){true, 3, -1, {150, 400}};
  g_autoptr(RkCanvas) before = compose(&scene, WIDTH, HEIGHT);
  scene.drag.at = (RkPoint){201.3, 370.6};
  g_autoptr(RkCanvas) after = compose(&scene, WIDTH, HEIGHT);
  g_assert_cmpuint(before->layers->len, ==, after->layers->len);
  for (guint i = 0; i < after->layers->len; i++) {
    const RkLayer *old = &g_array_index(before->layers, RkLayer, i);
    const RkLayer *now = &g_array_index(after->layers, RkLayer, i);
    g_assert_cmpmem(old->data, old->size, now->data, now->size);
    g_assert_cmpfloat(now->bounds.x, ==, round(now->bounds.x));
  }
}

static void test_contrast(void) {
  for (int index = 0; index < RK_TEST_N_PALETTES; index++) {
    const RkPalette palette = rk_test_palette(index);
    const RkCodeColors c = rk_code_colors(&palette);
    const RkColor faded = rk_color_fade(c.text, RK_IDLE_INK);
    const RkColor pairs[][2] = {
        {c.text, c.strip},         {c.text, c.open_strip}, {c.gold, c.strip},
        {c.gold, c.open_strip},    {c.gold, c.well},       {c.text, c.tray},
        {c.gold, c.tray},          {c.text, c.button},     {faded, c.tray},
        {faded, c.button},         {c.well, c.gold},       {c.well, c.alarm},
        {c.gold, c.doubted_strip}, {c.ink, c.paper},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
      g_assert_cmpfloat(rk_color_contrast(pairs[i][0], pairs[i][1]), >=, 4.5);
    for (int percent = 0; percent <= 100; percent++)
      g_assert_cmpfloat(rk_color_contrast(palette.text, rk_chance_color(&palette, percent / 100.0)),
                        >=, 4.5);
  }

  /* Under its digit a peg is shaded by up to this much, either way. */
  const double shading = 0.08;
  for (int digit = -1; digit < RK_CODE_MAX_SYMBOLS; digit++) {
    const RkPegColors peg = digit < 0 ? rk_peg_blank_colors() : rk_peg_colors(digit);
    g_assert_cmpfloat(rk_color_contrast(peg.ink, rk_color_shade(peg.face, shading)), >=, 4.5);
    g_assert_cmpfloat(rk_color_contrast(peg.ink, rk_color_shade(peg.face, -shading)), >=, 4.5);
  }
}

/* The pixels that are clearly lighter or darker in one picture than in the other. */
static int count_seen_in_grey(RkPicture *a, RkPicture *b, RkRect area) {
  int count = 0;
  for (int y = (int)area.y; y < area.y + area.height; y++)
    for (int x = (int)area.x; x < area.x + area.width; x++)
      count += rk_color_contrast(rk_test_pixel(a, x, y), rk_test_pixel(b, x, y)) >= 3;
  return count;
}

static void test_meaning_without_colour(void) {
  const RkPalette palette = rk_test_palette(0);
  RkPicture *pegs[RK_CODE_MAX_SYMBOLS];
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(44, 44);
    RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), rk_paint_code,
                  (&(RkCode){1, {(uint8_t)digit}}));
    pegs[digit] = rk_test_paint(canvas, &palette, NULL);
    for (int other = 0; other < digit; other++)
      g_assert_cmpint(count_seen_in_grey(pegs[digit], pegs[other], rk_canvas_bounds(canvas)), >,
                      10);
  }
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    cairo_surface_destroy(pegs[digit]);

  static const char *const marks[] = {"secret 4271", "secret 4271; rule-out 9",
                                      "secret 4271; certain 9"};
  RkPicture *trays[G_N_ELEMENTS(marks)];
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    g_autoptr(RkRecord) record = play("", marks[i]);
    RkCodeScene scene;
    set_scene(&scene, record);
    g_autoptr(RkCanvas) canvas = compose(&scene, WIDTH, HEIGHT);
    const RkRect nine = rk_canvas_find_spot(canvas, RK_CODE_SPOT_DIGIT + 9)->bounds;
    trays[i] = rk_test_paint(canvas, &palette, NULL);
    for (gsize other = 0; other < i; other++)
      g_assert_cmpint(count_seen_in_grey(trays[i], trays[other], nine), >, 50);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
    cairo_surface_destroy(trays[i]);
}

static void test_digit_grid(void) {
  RkDigitGrid grid = {4, 2};
  grid.cells[1][3].chance = 1;
  const RkPalette palette = rk_test_palette(0);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(240, 2 * RK_DIGIT_GRID_LINE);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), rk_paint_digit_grid, &grid);
  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
  for (int digit = 0; digit < 2; digit++) {
    const RkColor last_place = rk_test_pixel(picture, 215, (digit + 0.5) * RK_DIGIT_GRID_LINE);
    g_assert_cmpfloat(rk_test_color_distance(last_place, rk_chance_color(&palette, digit)), <,
                      0.01);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/code-scene/every-size-fits", test_every_size_fits);
  g_test_add_func("/code-scene/pegs-are-where-their-spots-are",
                  test_pegs_are_where_their_spots_are);
  g_test_add_func("/code-scene/secret-shows-only-at-the-end", test_secret_shows_only_at_the_end);
  g_test_add_func("/code-scene/face-down-pegs-tell-nothing", test_face_down_pegs_tell_nothing);
  g_test_add_func("/code-scene/newest-row-stays-in-view", test_newest_row_stays_in_view);
  g_test_add_func("/code-scene/key-pegs-drop-one-by-one", test_key_pegs_drop_one_by_one);
  g_test_add_func("/code-scene/drag-repaints-nothing", test_drag_repaints_nothing);
  g_test_add_func("/code-scene/contrast", test_contrast);
  g_test_add_func("/code-scene/meaning-without-colour", test_meaning_without_colour);
  g_test_add_func("/code-scene/digit-grid", test_digit_grid);
  return g_test_run();
}
