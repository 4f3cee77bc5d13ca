/* The Show's props: what must hold of them however they are redrawn. */
#include "draw/props/machines.h"
#include "draw/props/prizes.h"
#include "draw/props/question-pictures.h"
#include "support/picture.h"

#define MARGIN 12
#define N_FACES (RK_FACE_SAD + 1)

/* The machines, the trophy, the prizes and the car. */
enum {
  TROPHY = RK_N_MACHINES,
  CAR = TROPHY + RK_PRIZE_HALF_CAR + 1,
  N_PROPS,
};

typedef struct {
  int index;
  RkFace face;
  double side;
} Prop;

static void paint_prop(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Prop *prop = data;
  const RkRect square = {MARGIN, MARGIN, prop->side, prop->side};
  if (prop->index < TROPHY)
    rk_paint_machine(cr, palette, (RkMachine)prop->index, prop->face, square);
  else if (prop->index == TROPHY)
    rk_paint_trophy(cr, palette, square);
  else if (prop->index < CAR)
    rk_paint_prize(cr, palette, (RkPrize)(prop->index - TROPHY), square);
  else
    rk_paint_car(cr, palette, square);
}

static RkPicture *picture_of(Prop prop, int palette_index) {
  const RkPalette palette = rk_test_palette(palette_index);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(prop.side + 2 * MARGIN, prop.side + 2 * MARGIN);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_prop, &prop);
  return rk_test_paint(canvas, &palette, NULL);
}

static int count_painted(RkPicture *picture, RkRect area, double least_alpha) {
  int count = 0;
  for (int y = (int)area.y; y < area.y + area.height; y++)
    for (int x = (int)area.x; x < area.x + area.width; x++)
      count += rk_test_pixel(picture, x, y).alpha >= least_alpha;
  return count;
}

static void assert_stays_inside(RkPicture *picture, RkRect rect) {
  const RkRect all = {0, 0, cairo_image_surface_get_width(picture),
                      cairo_image_surface_get_height(picture)};
  g_assert_cmpint(count_painted(picture, all, 0.02), ==, count_painted(picture, rect, 0.02));
}

/* The share of the square in which they plainly differ. */
static double difference(RkPicture *a, RkPicture *b, int side) {
  int count = 0;
  for (int y = MARGIN; y < MARGIN + side; y++)
    for (int x = MARGIN; x < MARGIN + side; x++)
      count += rk_test_color_distance(rk_test_pixel(a, x, y), rk_test_pixel(b, x, y)) > 0.15;
  return (double)count / (side * side);
}

static void assert_fits(Prop prop, int palette) {
  const double side = prop.side;
  const RkRect square = {MARGIN, MARGIN, side, side};
  g_autoptr(RkPicture) picture = picture_of(prop, palette);
  g_test_message("prop %d, face %d, %g px, palette %d", prop.index, prop.face, side, palette);
  assert_stays_inside(picture, square);
  g_assert_cmpfloat(count_painted(picture, square, 0.5), >, side * side / 4);
  if (prop.index <= TROPHY)
    g_assert_cmpint(count_painted(picture, (RkRect){MARGIN, MARGIN + side - 2, side, 2}, 0.5), >,
                    0);
}

static void test_props_fit(void) {
  static const int sides[] = {28, 64, 200};
  for (int index = 0; index < N_PROPS; index++)
    for (int face = 0; face < (index < TROPHY ? N_FACES : 1); face++)
      for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        for (int palette = 0; palette < RK_TEST_N_PALETTES; palette += 2)
          assert_fits((Prop){index, (RkFace)face, sides[i]}, palette);
}

static void test_props_differ(void) {
  for (int i = 0; i < N_PROPS; i++) {
    g_autoptr(RkPicture) one = picture_of((Prop){i, RK_FACE_CALM, 28}, 0);
    for (int j = 0; j < i; j++) {
      g_autoptr(RkPicture) other = picture_of((Prop){j, RK_FACE_CALM, 28}, 0);
      g_assert_cmpfloat(difference(one, other, 28), >, 0.15);
    }
  }
}

static void test_faces_differ(void) {
  for (int machine = 0; machine < RK_N_MACHINES; machine++)
    for (int i = 0; i < N_FACES; i++) {
      g_autoptr(RkPicture) one = picture_of((Prop){machine, (RkFace)i, 40}, 0);
      for (int j = 0; j < i; j++) {
        g_autoptr(RkPicture) other = picture_of((Prop){machine, (RkFace)j, 40}, 0);
        g_assert_cmpfloat(difference(one, other, 40), >, 0.015);
      }
    }
}

static double contrast_on(RkColor premultiplied, RkColor background) {
  const double rest = 1 - premultiplied.alpha;
  const RkColor seen = {premultiplied.red + rest * background.red,
                        premultiplied.green + rest * background.green,
                        premultiplied.blue + rest * background.blue, 1};
  return rk_color_contrast(seen, background);
}

static void test_props_show_on_any_background(void) {
  static const unsigned backgrounds[] = {0xffffff, 0x303030, 0x2b1f6a, 0x9e181c, 0xf9c552};
  for (int index = 0; index < N_PROPS; index++) {
    g_autoptr(RkPicture) picture = picture_of((Prop){index, RK_FACE_CALM, 32}, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(backgrounds); i++) {
      int count = 0;
      for (int y = MARGIN; y < MARGIN + 32; y++)
        for (int x = MARGIN; x < MARGIN + 32; x++)
          count += contrast_on(rk_test_pixel(picture, x, y), rk_rgb(backgrounds[i])) >= 3;
      g_test_message("prop %d on #%06x", index, backgrounds[i]);
      g_assert_cmpint(count, >=, 64);
    }
  }
}

typedef enum {
  PANS,
  CLUES,
  BOARDS,
  N_KINDS,
} Kind;

typedef struct {
  int weights[2][RK_PAN_WEIGHTS];
  double tilt;
  RkPictureClue clues[RK_PICTURE_CLUES];
  RkTiles boards[RK_N_ANSWERS];
} Question;

static const Question sample = {
    .weights = {{188, 47, 199}, {126, 8, 0}},
    .clues = {{{1, 4, 7}, 1, 1}, {{0, 9, 3}, 0, 1}},
    .boards = {0x1b5, 0x04e, 0x1ff},
};

static const RkRect question_rects[] = {
    {MARGIN, MARGIN, 370, 250}, {MARGIN, MARGIN, 300, 130}, {MARGIN, MARGIN, 800, 540}};

static RkCanvas *compose(Kind kind, const Question *question, RkRect rect) {
  RkCanvas *canvas = rk_canvas_new(rect.width + 2 * MARGIN, rect.height + 2 * MARGIN);
  if (kind == PANS)
    rk_compose_pans_picture(canvas, question->weights, question->tilt, rect);
  else if (kind == CLUES)
    rk_compose_clues_picture(canvas, question->clues, rect);
  else
    rk_compose_boards_picture(canvas, question->boards, rect);
  return canvas;
}

static RkPicture *question_picture(Kind kind, const Question *question, RkRect rect,
                                   int palette_index) {
  const RkPalette palette = rk_test_palette(palette_index);
  g_autoptr(RkCanvas) canvas = compose(kind, question, rect);
  g_assert_cmpuint(canvas->spots->len, ==, 0);
  return rk_test_paint(canvas, &palette, NULL);
}

static void test_questions_fill_their_rect(void) {
  for (Kind kind = 0; kind < N_KINDS; kind++)
    for (size_t i = 0; i < G_N_ELEMENTS(question_rects); i++)
      for (int tilt = -1; tilt <= (kind == PANS ? 1 : -1); tilt++) {
        const RkRect rect = question_rects[i];
        Question question = sample;
        question.tilt = tilt;
        g_autoptr(RkPicture) picture = question_picture(kind, &question, rect, 0);
        assert_stays_inside(picture, rect);
        g_assert_cmpfloat(count_painted(picture, rect, 1), >, 0.99 * rect.width * rect.height);
        g_assert_cmpfloat(rk_test_pixel(picture, rect.x, rect.y).alpha, ==, 0);
      }
}

static void paint_studio(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  rk_set_color(cr, rk_rgb(0x2b1f6a));
  cairo_paint(cr);
}

/* A backdrop's way to round its corners would erase the studio behind them in an export. */
static void test_questions_leave_no_holes(void) {
  const RkPalette palette = rk_test_palette(0);
  const RkRect rect = question_rects[1];
  for (Kind kind = 0; kind < N_KINDS; kind++) {
    g_autoptr(RkCanvas) canvas = compose(kind, &sample, rect);
    const RkLayer studio = {rk_canvas_bounds(canvas), canvas->clip, paint_studio};
    g_array_prepend_val(canvas->layers, studio);
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    g_assert_cmpfloat(count_painted(picture, rect, 1), ==, rect.width * rect.height);
  }
}

static void assert_change_shows(Kind kind, const Question *changed) {
  const RkRect rect = question_rects[1];
  g_autoptr(RkCanvas) first = compose(kind, changed, rect);
  g_autoptr(RkCanvas) again = compose(kind, changed, rect);
  g_assert_true(rk_canvases_look_alike(first, again));
  g_autoptr(RkPicture) before = question_picture(kind, &sample, rect, 0);
  g_autoptr(RkPicture) after = question_picture(kind, changed, rect, 0);
  g_assert_cmpint(rk_test_count_differences(before, after, rect), >, 20);
}

#define ASSERT_SHOWS(kind, change)                                                                 \
  G_STMT_START {                                                                                   \
    Question changed = sample;                                                                     \
    changed.change;                                                                                \
    assert_change_shows((kind), &changed);                                                         \
  }                                                                                                \
  G_STMT_END

static void test_questions_show_their_data(void) {
  for (int side = 0; side < 2; side++)
    for (int i = 0; i < RK_PAN_WEIGHTS; i++)
      ASSERT_SHOWS(PANS, weights[side][i] = 55);
  ASSERT_SHOWS(PANS, tilt = 0.3);
  for (int row = 0; row < RK_PICTURE_CLUES; row++) {
    for (int i = 0; i < RK_PICTURE_PEGS; i++)
      ASSERT_SHOWS(CLUES, clues[row].digits[i] = 5);
    ASSERT_SHOWS(CLUES, clues[row].bulls++);
    ASSERT_SHOWS(CLUES, clues[row].hits++);
  }
  for (int board = 0; board < RK_N_ANSWERS; board++)
    for (int number = 1; number <= RK_BOARD_TILES; number++)
      ASSERT_SHOWS(BOARDS, boards[board] ^= rk_tile(number));
}

/* The last layer is the number on the last weight. */
static double last_weight_y(double tilt) {
  Question question = sample;
  question.tilt = tilt;
  g_autoptr(RkCanvas) canvas = compose(PANS, &question, question_rects[0]);
  return g_array_index(canvas->layers, RkLayer, canvas->layers->len - 1).bounds.y;
}

static void test_positive_tilt_lowers_the_right_pan(void) {
  g_assert_cmpfloat(last_weight_y(1), >, last_weight_y(0));
  g_assert_cmpfloat(last_weight_y(-1), <, last_weight_y(0));
}

static void test_legend_is_dark(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(question_rects); i++)
    for (int palette = 0; palette < RK_TEST_N_PALETTES; palette++) {
      const RkRect rect = question_rects[i];
      const RkRect legend = rk_rect_part(rect, 0.05, 1 - RK_CLUES_LEGEND_SHARE, 0.95, 1);
      g_autoptr(RkPicture) picture = question_picture(CLUES, &sample, rect, palette);
      for (int y = (int)legend.y + 1; y < MARGIN + rect.height; y++)
        for (int x = (int)legend.x; x < legend.x + legend.width; x += 3)
          g_assert_cmpfloat(rk_color_contrast(rk_rgb(0xffffff), rk_test_pixel(picture, x, y)), >,
                            10);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/props/fit", test_props_fit);
  g_test_add_func("/props/differ", test_props_differ);
  g_test_add_func("/props/faces-differ", test_faces_differ);
  g_test_add_func("/props/show-on-any-background", test_props_show_on_any_background);
  g_test_add_func("/props/questions/fill-their-rect", test_questions_fill_their_rect);
  g_test_add_func("/props/questions/leave-no-holes", test_questions_leave_no_holes);
  g_test_add_func("/props/questions/show-their-data", test_questions_show_their_data);
  g_test_add_func("/props/questions/tilt", test_positive_tilt_lowers_the_right_pan);
  g_test_add_func("/props/questions/legend-is-dark", test_legend_is_dark);
  return g_test_run();
}
