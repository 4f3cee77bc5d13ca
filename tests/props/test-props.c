/* The Show's props: what must hold of them however they are redrawn. */
#include "draw/props/machines.h"
#include "draw/props/prizes.h"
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/props/fit", test_props_fit);
  g_test_add_func("/props/differ", test_props_differ);
  g_test_add_func("/props/faces-differ", test_faces_differ);
  g_test_add_func("/props/show-on-any-background", test_props_show_on_any_background);
  return g_test_run();
}
