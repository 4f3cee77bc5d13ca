#include "draw/rollers/die.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/shapes.h"

#define CAMERA_TILT 0.3
#define SHADE 0x3d1a05
#define ROUNDING 0.3 /* of the edges, on a cube that reaches from -1 to 1 */
#define REACH 1.68   /* of the farthest corner */

/* To the right, down the screen, and towards the eye. */
typedef struct {
  double x, y, z;
} Vector;

static Vector scaled(Vector v, double factor) {
  return (Vector){v.x * factor, v.y * factor, v.z * factor};
}

static Vector about_z(Vector v, double angle) {
  return (Vector){v.x * cos(angle) - v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle), v.z};
}

static Vector about_x(Vector v, double angle) {
  return (Vector){v.x, v.y * cos(angle) - v.z * sin(angle), v.y * sin(angle) + v.z * cos(angle)};
}

static Vector turned(const RkDie *die, Vector v) {
  const double axis = die->heading - G_PI_2;
  v = about_z(about_x(about_z(v, die->yaw - axis), die->roll), axis);
  return about_x(v, CAMERA_TILT);
}

static RkColor lit(RkColor body, Vector normal) {
  const double light = -0.25 * normal.x - 0.5 * normal.y + 0.83 * normal.z;
  return rk_color_mix(body, rk_rgb(SHADE), fmax(0, 0.9 - light) * 0.42);
}

/* Makes a face's own square, from -1 to 1, the user space. */
static void enter_face(cairo_t *cr, Vector normal, Vector across, Vector down) {
  const cairo_matrix_t matrix = {across.x, across.y, down.x, down.y, normal.x, normal.y};
  cairo_save(cr);
  cairo_transform(cr, &matrix);
}

static void paint_pips(cairo_t *cr, int value, RkColor color) {
  static const unsigned patterns[] = {0, 0x010, 0x101, 0x111, 0x145, 0x155, 0x16d};
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (((patterns[value] >> (row * 3 + column)) & 1) != 0)
        rk_path_circle(cr, (column - 1) * 0.5, (row - 1) * 0.5, value == 1 ? 0.25 : 0.18);
  rk_fill(cr, color);
}

static int compare_angles(const void *a, const void *b) {
  const double first = atan2(((const Vector *)a)->y, ((const Vector *)a)->x);
  const double second = atan2(((const Vector *)b)->y, ((const Vector *)b)->x);
  return (first > second) - (first < second);
}

/* A cube's outline takes its three edges in the order of their slopes, and then again backwards. */
static void paint_body(cairo_t *cr, const Vector axes[3], RkColor color) {
  Vector edges[6];
  for (int i = 0; i < 6; i++)
    edges[i] = scaled(axes[i % 3], i < 3 ? 1 - ROUNDING : ROUNDING - 1);
  qsort(edges, 6, sizeof edges[0], compare_angles);
  for (int i = 0; i < 6; i++) {
    const Vector from = edges[i];
    const Vector to = edges[(i + 1) % 6];
    const Vector next = edges[(i + 2) % 6];
    const double start = atan2(from.y, from.x) - G_PI_2;
    cairo_arc(cr, from.x - to.x - next.x, from.y - to.y - next.y, ROUNDING, start,
              atan2(to.y, to.x) - G_PI_2);
  }
  rk_fill(cr, color);
}

static void paint_die(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  /* For each top face, those along x and y. Opposite faces add up to 7. */
  static const int sides[][2] = {{0, 0}, {2, 3}, {3, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 2}};
  const RkDie *die = data;
  const RkColor body = rk_rgb(die->ivory ? 0xfbf5e6 : palette->high_contrast ? 0xc40d1e : 0xdc2636);
  const RkColor pips = rk_rgb(die->ivory ? 0x20140c : 0xffffff);
  const int values[] = {sides[die->value][0], sides[die->value][1], die->value};
  const Vector axes[] = {turned(die, (Vector){1, 0, 0}), turned(die, (Vector){0, 1, 0}),
                         turned(die, (Vector){0, 0, 1})};

  cairo_translate(cr, width / 2, height / 2);
  cairo_scale(cr, width / 2 / REACH, height / 2 / REACH);
  paint_body(cr, axes,
             palette->high_contrast && !die->ivory ? pips : rk_color_mix(body, rk_rgb(SHADE), 0.2));
  for (int i = 0; i < 3; i++) {
    if (fabs(axes[i].z) < 0.04)
      continue;
    const Vector normal = scaled(axes[i], copysign(1, axes[i].z));
    const RkColor color = lit(body, normal);
    enter_face(cr, scaled(normal, 0.97), axes[(i + 1) % 3], axes[(i + 2) % 3]);
    rk_path_rounded(cr, rk_rect_around(0, 0, 1.76, 1.76), 0.4);
    rk_set_linear(
        cr, -1, -1, 1, 1,
        (const RkColor[]){rk_color_shade(color, 0.14), color, rk_color_shade(color, -0.06)}, 3);
    cairo_fill(cr);
    paint_pips(cr, axes[i].z > 0 ? values[i] : 7 - values[i],
               rk_color_mix(color, pips, fmin(1, normal.z * 1.25)));
    cairo_restore(cr);
  }
}

static void paint_shadow(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  rk_paint_blob(cr, (RkRect){0, 0, width, height}, rk_rgba(0, 0.6));
}

void rk_compose_die(RkCanvas *canvas, const RkDie *die, double x, double y, double size) {
  g_return_if_fail(die->value >= 1 && die->value <= 6);
  const RkRect shadow =
      rk_rect_around(x + size * (0.08 + die->lift * 0.2), y + size * 0.22, size * 1.65, size * 1.4);
  rk_canvas_add(canvas, rk_rect_snap(shadow), paint_shadow, NULL, 0);

  RkDie pose;
  memset(&pose, 0, sizeof pose);
  pose.value = die->value;
  pose.ivory = die->ivory;
  pose.yaw = die->yaw;
  pose.roll = die->roll;
  pose.heading = die->heading;
  const double reach = size * REACH * (1 + die->lift * 0.22);
  RK_CANVAS_ADD(canvas, rk_rect_snap(rk_rect_around(x, y - die->lift * size, reach, reach)),
                paint_die, &pose);
}
