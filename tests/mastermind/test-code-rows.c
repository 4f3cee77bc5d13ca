/* How the Mastermind board shares its room among rows and notes, and how it paints them. */
#include <math.h>

#include "draw/mastermind/board.h"
#include "draw/mastermind/layout.h"
#include "draw/mastermind/shown-notes.h"
#include "support/picture.h"

/* The board in a window of the default size, with the coach open, and on a phone. */
#define WIDTH 966
#define COACH_WIDTH 666
#define HEIGHT 509
#define PHONE_WIDTH 338
#define PHONE_HEIGHT 400

typedef struct {
  RkMastermind board;
  RkCodeScene scene;
} Example;

static char *word_count(RkFact fact) {
  return g_strdup_printf("%d of 0, 9", fact.number);
}

static void set_up(Example *example, RkCodeSize size, int n_clues) {
  const uint32_t count = rk_code_count(size);
  example->board = (RkMastermind){.rules.size = size,
                                  .phase = RK_MASTERMIND_AWAITS_GUESS,
                                  .secret = rk_code_at(size, count - 1)};
  for (uint32_t row = 0; row < (uint32_t)n_clues; row++)
    rk_mastermind_add_guess(&example->board, rk_code_at(size, row * 1789 % (count - 1)));
  rk_code_scene_init(&example->scene, &example->board);
  example->scene.tool = RK_TOOL_PENCIL;
  example->scene.words = (RkCodeWords){"Bulls",      "Hits",   "Right place", "Wrong place",
                                       "Paper Tape", "Set Up", "Answer",      word_count};
}

static void solve(Example *example) {
  rk_mastermind_add_guess(&example->board, example->board.secret);
  example->scene.entry = RK_ENTRY_NONE;
  g_strlcpy(example->scene.banner, "Solved!", sizeof example->scene.banner);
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

static RkRect spot_bounds(const RkCodeScene *scene, int id) {
  g_autoptr(RkCanvas) canvas = compose(scene, WIDTH, HEIGHT);
  const RkSpot *spot = rk_canvas_find_spot(canvas, id);
  return spot != NULL ? spot->bounds : (RkRect){0};
}

static void assert_rows_in_view(const RkCodeScene *scene, int n_rows) {
  const RkCodeLayout layout = rk_code_layout(scene, WIDTH, HEIGHT);
  for (int row = 0; row < n_rows; row++) {
    const RkRect rect = rk_code_layout_row(&layout, row);
    g_assert_true(rk_rect_equal(rk_rect_intersect(rect, layout.window), rect));
    g_assert_cmpfloat(rk_code_layout_peg_radius(&layout, row), >=, 10);
  }
  g_assert_cmpfloat(rk_code_layout_row(&layout, layout.tall_row).height, >=, 44);
}

static void test_twelve_clues_stay_in_view(void) {
  Example example;
  for (int n_clues = 0; n_clues <= 12; n_clues++) {
    set_up(&example, RK_CODE_SIZE_DEFAULT, n_clues);
    assert_rows_in_view(&example.scene, n_clues + 1);
  }
  cairo_surface_destroy(paint(&example.scene, "twelve-clues"));
  set_up(&example, RK_CODE_SIZE_DEFAULT, 8);
  g_assert_cmpint(rk_code_layout(&example.scene, PHONE_WIDTH, PHONE_HEIGHT).most_back, ==, 0);
}

static void test_limit_shows_and_endless_trails_off(void) {
  Example example;
  set_up(&example, (RkCodeSize){4, 6, true, 1}, 3);
  g_assert_false(rk_rect_is_empty(rk_code_layout(&example.scene, WIDTH, HEIGHT).tail));
  example.board.limit = 10;
  example.scene.hides_points = true;
  const RkCodeLayout layout = rk_code_layout(&example.scene, WIDTH, HEIGHT);
  g_assert_cmpint(layout.n_rows, ==, 10);
  g_assert_true(rk_rect_is_empty(layout.tail));
  assert_rows_in_view(&example.scene, 10);
  g_assert_true(rk_rect_is_empty(spot_bounds(&example.scene, RK_CODE_SPOT_TAPE)));
  g_assert_true(rk_rect_is_empty(spot_bounds(&example.scene, RK_CODE_SPOT_DIGIT + 0)));
  g_assert_false(rk_rect_is_empty(spot_bounds(&example.scene, RK_CODE_SPOT_DIGIT + 6)));
  cairo_surface_destroy(paint(&example.scene, "board-game"));
}

static void test_puzzle_has_its_clues_and_one_answer(void) {
  Example example;
  for (int n_clues = 2; n_clues <= 12; n_clues++) {
    set_up(&example, RK_CODE_SIZE_DEFAULT, n_clues);
    example.scene.is_puzzle = true;
    const RkCodeLayout open = rk_code_layout(&example.scene, WIDTH, HEIGHT);
    g_assert_cmpint(open.n_rows, ==, n_clues + 1);
    g_assert_true(rk_rect_is_empty(spot_bounds(&example.scene, RK_CODE_SPOT_TAPE)));
    assert_rows_in_view(&example.scene, n_clues + 1);
    solve(&example);
    const RkCodeLayout solved = rk_code_layout(&example.scene, WIDTH, HEIGHT);
    for (int row = 0; row <= n_clues; row++)
      g_assert_true(
          rk_rect_equal(rk_code_layout_row(&open, row), rk_code_layout_row(&solved, row)));
  }
  example.scene.shown_notes =
      &(RkNotes){.digits[3] = RK_MARK_RULED_OUT, .places[0][7] = RK_MARK_CERTAIN};
  example.scene.lit[2] = true;
  cairo_surface_destroy(paint(&example.scene, "puzzle-solved"));
}

static void add_counts(RkNotes *notes, int count) {
  for (int i = 0; i < count; i++)
    rk_notes_write(notes, (RkFact){RK_FACT_EXACTLY + i % 3, rk_digit(0) | rk_digit(1), 1 + i / 3});
}

static void assert_fits_everywhere(Example *example) {
  static const RkPoint sizes[] = {
      {WIDTH, HEIGHT}, {COACH_WIDTH, HEIGHT}, {PHONE_WIDTH, PHONE_HEIGHT}, {3800, 1850}};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    example->scene.tool_on = false;
    const RkCodeLayout plain = rk_code_layout(&example->scene, sizes[i].x, sizes[i].y);
    example->scene.tool_on = true;
    const RkCodeLayout marking = rk_code_layout(&example->scene, sizes[i].x, sizes[i].y);
    g_autoptr(RkCanvas) canvas = compose(&example->scene, sizes[i].x, sizes[i].y);
    rk_test_assert_spots(canvas, 13);
    g_assert_true(example->scene.n_players > 0 || rk_rect_equal(plain.tray, marking.tray));
  }
}

static void test_notes_fit_every_size(void) {
  Example example;
  for (int length = RK_CODE_MIN_LENGTH; length <= RK_CODE_MAX_LENGTH; length++) {
    for (int symbols = RK_CODE_MIN_SYMBOLS; symbols <= RK_CODE_MAX_SYMBOLS; symbols++) {
      set_up(&example, (RkCodeSize){length, symbols, true}, 14);
      assert_fits_everywhere(&example);
      add_counts(&example.board.notes, symbols % (RK_MAX_COUNT_NOTES + 1));
      assert_fits_everywhere(&example);
      example.scene.n_players = 2;
      example.scene.players[0].is_editable = example.scene.players[1].is_editable = TRUE;
      assert_fits_everywhere(&example);
    }
  }
}

static void test_grid_comes_when_needed(void) {
  Example example;
  set_up(&example, RK_CODE_SIZE_DEFAULT, 1);
  RkNotes *notes = &example.board.notes;
  notes->digits[7] = RK_MARK_CERTAIN;
  g_assert_false(rk_shown_notes_need_grid(&example.scene, true));
  notes->places[0][0] = RK_MARK_RULED_OUT; /* a peg of row 1 shows this */
  g_assert_true(rk_shown_notes_need_grid(&example.scene, true));
  g_assert_false(rk_shown_notes_need_grid(&example.scene, false));
  notes->places[0][7] = RK_MARK_RULED_OUT;
  g_assert_true(rk_shown_notes_need_grid(&example.scene, false));

  add_counts(notes, RK_MAX_COUNT_NOTES);
  example.scene.tool_on = true;
  g_autoptr(RkCanvas) canvas = compose(&example.scene, WIDTH, HEIGHT);
  rk_test_assert_spots(canvas, 44);
}

static void test_notes_in_every_state(void) {
  Example example;
  RkCodeScene *scene = &example.scene;
  set_up(&example, RK_CODE_SIZE_DEFAULT, 5);
  scene->is_puzzle = scene->lit[0] = scene->lit[2] = scene->flagged[3] = true;
  example.board.notes =
      (RkNotes){.digits = {[1] = RK_MARK_RULED_OUT, [2] = RK_MARK_CERTAIN, [6] = RK_MARK_RULED_OUT},
                .places = {[0][3] = RK_MARK_CERTAIN, [2][2] = RK_MARK_RULED_OUT}};
  add_counts(&example.board.notes, 2);
  scene->check.wrong.digits[6] = scene->check.unproved.places[2][2] = RK_MARK_RULED_OUT;
  scene->check.wrong.digits[2] = RK_MARK_RULED_OUT; /* the player has changed it since */
  scene->supposed.places[1][0] = scene->concluded.places[0][3] = RK_MARK_CERTAIN;
  scene->supposed.digits[8] = RK_MARK_RULED_OUT;
  add_counts(&scene->supposed, 3);
  add_counts(&scene->concluded, 1);

  g_assert_cmpint(rk_shown_note(scene, 6, RK_ANY_PLACE).doubt, ==, RK_DOUBT_WRONG);
  g_assert_cmpint(rk_shown_note(scene, 2, 2).doubt, ==, RK_DOUBT_UNPROVED);
  g_assert_cmpint(rk_shown_note(scene, 2, RK_ANY_PLACE).doubt, ==, RK_DOUBT_NONE);
  g_assert_true(rk_shown_note(scene, 1, 1).is_implied);
  g_assert_true(rk_shown_note(scene, 5, 1).is_supposed);
  g_assert_true(rk_shown_note(scene, 3, 0).is_new);
  RkShownCount counts[RK_MAX_SHOWN_COUNTS];
  g_assert_cmpint(rk_shown_counts(scene, counts), ==, 3);
  g_assert_true(counts[2].note.is_supposed);
  for (int index = 0; index < RK_TEST_N_PALETTES; index++) {
    const RkPalette palette = rk_test_palette(index);
    const RkPoint size = index == 0   ? (RkPoint){WIDTH, HEIGHT}
                         : index == 1 ? (RkPoint){PHONE_WIDTH, PHONE_HEIGHT}
                                      : (RkPoint){COACH_WIDTH, HEIGHT};
    g_autofree char *name = g_strdup_printf("notes-%d", index);
    g_autoptr(RkCanvas) canvas = compose(scene, size.x, size.y);
    cairo_surface_destroy(rk_test_paint(canvas, &palette, name));
  }

  solve(&example);
  g_assert_cmpint(rk_shown_note(scene, 1, RK_ANY_PLACE).mark, ==, RK_MARK_NONE);
  scene->shown_notes = &example.board.notes;
  g_assert_cmpint(rk_shown_note(scene, 1, RK_ANY_PLACE).mark, ==, RK_MARK_RULED_OUT);
}

static void test_lit_and_flagged_differ_without_colour(void) {
  Example example;
  set_up(&example, RK_CODE_SIZE_DEFAULT, 2);
  const RkRect row = spot_bounds(&example.scene, RK_CODE_SPOT_ROW + 1);
  RkPicture *pictures[3];
  for (int i = 0; i < 3; i++) {
    example.scene.lit[1] = i == 1;
    example.scene.flagged[1] = i == 2;
    pictures[i] = paint(&example.scene, NULL);
  }
  for (int i = 0; i < 3; i++) {
    int count = 0;
    for (int y = (int)row.y; y < row.y + row.height; y++)
      for (int x = (int)row.x; x < row.x + row.width; x++)
        count += rk_color_contrast(rk_test_pixel(pictures[i], x, y),
                                   rk_test_pixel(pictures[(i + 1) % 3], x, y)) >= 3;
    g_assert_cmpint(count, >, 200);
  }
  for (int i = 0; i < 3; i++)
    cairo_surface_destroy(pictures[i]);
}

static void test_tray_has_no_gap_without_a_tool(void) {
  Example example;
  set_up(&example, RK_CODE_SIZE_DEFAULT, 0);
  example.scene.tool = RK_TOOL_NONE;
  const RkCodeLayout layout = rk_code_layout(&example.scene, WIDTH, HEIGHT);
  const double ends =
      rk_code_layout_tray_cell(&layout, 0).x + rk_code_layout_tray_button(&layout, 0).x;
  g_assert_cmpfloat_with_epsilon(ends / 2, rk_rect_center_x(layout.tray), 1.5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/code-rows/twelve-clues-stay-in-view", test_twelve_clues_stay_in_view);
  g_test_add_func("/code-rows/limit-shows-and-endless-trails-off",
                  test_limit_shows_and_endless_trails_off);
  g_test_add_func("/code-rows/puzzle-has-its-clues-and-one-answer",
                  test_puzzle_has_its_clues_and_one_answer);
  g_test_add_func("/code-rows/notes-in-every-state", test_notes_in_every_state);
  g_test_add_func("/code-rows/grid-comes-when-needed", test_grid_comes_when_needed);
  g_test_add_func("/code-rows/lit-and-flagged-differ-without-colour",
                  test_lit_and_flagged_differ_without_colour);
  g_test_add_func("/code-rows/tray-has-no-gap-without-a-tool", test_tray_has_no_gap_without_a_tool);
  g_test_add_func("/code-rows/notes-fit-every-size", test_notes_fit_every_size);
  return g_test_run();
}
