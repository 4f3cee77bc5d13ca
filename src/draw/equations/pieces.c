#include "draw/equations/pieces.h"

#include <math.h>

#include "draw/balance/materials.h"
#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

static const struct {
  RkHandful worth;
  RkPoint size;
  const char *label;
} kinds[RK_N_PIECE_KINDS] = {
    [RK_PIECE_X] = {{RK_TERM_X, 1}, {1, 0.96}, "x"},
    [RK_PIECE_Y] = {{RK_TERM_Y, 1}, {1, 0.96}, "y"},
    [RK_PIECE_TEN] = {{RK_TERM_UNITS, 10}, {1, 0.8}, "10"},
    [RK_PIECE_FIVE] = {{RK_TERM_UNITS, 5}, {0.8, 0.66}, "5"},
    [RK_PIECE_ONE] = {{RK_TERM_UNITS, 1}, {0.6, 0.52}, "1"},
    [RK_PIECE_BALLOON] = {{RK_TERM_UNITS, -1}, {0.66, 0.84}, "−1"},
};

RkHandful rk_piece_worth(RkPieceKind kind) {
  g_return_val_if_fail((unsigned)kind < RK_N_PIECE_KINDS, (RkHandful){0});
  return kinds[kind].worth;
}

int rk_piece_count(RkPieceKind kind, const RkExpression *expression) {
  const RkHandful worth = rk_piece_worth(kind);
  const int held = expression->terms[worth.term];
  const int rest = kind == RK_PIECE_FIVE ? held % 10 : kind == RK_PIECE_ONE ? held % 5 : held;
  return MAX(0, rest / worth.amount);
}

RkPoint rk_piece_size(RkPieceKind kind, double size) {
  g_return_val_if_fail((unsigned)kind < RK_N_PIECE_KINDS, (RkPoint){0});
  return (RkPoint){floor(kinds[kind].size.x * size), floor(kinds[kind].size.y * size)};
}

static RkMetalColors colors_of(const RkPalette *palette, RkPieceKind kind) {
  if (kind != RK_PIECE_Y && kind != RK_PIECE_BALLOON)
    return rk_metal_colors(palette, kind == RK_PIECE_X ? RK_METAL_RUBY : RK_METAL_STEEL, 0);
  static const unsigned shades[2][6] = {
      {0x06301f, 0x0b4d34, 0x14704d, 0x1d8660, 0x9fe3c4, 0xffffff},
      {0x1c4f86, 0x4f9be0, 0x86c3f5, 0xb5ddfc, 0xffffff, 0x0a2540},
  };
  const unsigned *shade = shades[kind == RK_PIECE_BALLOON];
  return (RkMetalColors){palette->high_contrast ? palette->text : rk_rgb(shade[0]),
                         rk_rgb(shade[1]),
                         rk_rgb(shade[2]),
                         rk_rgb(shade[3]),
                         rk_rgb(shade[4]),
                         rk_rgb(shade[5])};
}

static void engrave(cairo_t *cr, const RkPalette *palette, const char *text, RkRect box,
                    RkColor ink) {
  if (box.height >= 4)
    rk_paint_label(cr, palette, text, box, (RkLabelStyle){box.height * 0.74, ink, RK_WEIGHT_HEAVY});
}

/* A lacquered box with a brass inlay. That of y is rounder, to differ by more than colour. */
static void paint_box_body(cairo_t *cr, const RkPalette *palette, RkPieceKind kind, RkRect box) {
  const RkMetalColors lacquer = colors_of(palette, kind);
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const RkRect body = rk_rect_part(box, 0.04, 0.16, 0.96, 1);
  rk_path_rounded(cr, body, box.width * (kind == RK_PIECE_Y ? 0.2 : 0.05));
  rk_set_vertical(cr, body, lacquer.light, lacquer.dark);
  rk_finish_metal(cr, palette, &lacquer);
  rk_path_rounded(cr, rk_rect_part(box, 0.12, 0.3, 0.88, 0.92),
                  box.width * (kind == RK_PIECE_Y ? 0.14 : 0.02));
  rk_stroke(cr, rk_color_fade(brass.light, 0.75), box.width / 45);
  engrave(cr, palette, kinds[kind].label,
          rk_rect_part(box, 0.1, kind == RK_PIECE_Y ? 0.17 : 0.18, 0.9,
                       kind == RK_PIECE_Y ? 0.9 : 0.96),
          lacquer.ink);
}

static void paint_lid(cairo_t *cr, const RkPalette *palette, RkPieceKind kind, RkRect box) {
  const RkMetalColors lacquer = colors_of(palette, kind);
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const RkRect lid = rk_rect_part(box, 0, 0, 1, 0.22);
  rk_path_rounded(cr, lid, box.width * 0.06);
  rk_set_vertical(cr, lid, rk_color_mix(lacquer.light, lacquer.shine, 0.3), lacquer.body);
  rk_finish_metal(cr, palette, &lacquer);
  const RkRect clasp = rk_rect_part(box, 0.42, 0.1, 0.58, 0.29);
  rk_path_rounded(cr, clasp, box.width * 0.03);
  rk_set_vertical(cr, clasp, brass.shine, brass.body);
  rk_finish_metal(cr, palette, &brass);
}

/* A six-sided iron weight, which is flat on top so that it stacks. */
static void paint_weight(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal,
                         RkRect box, const char *label) {
  const double taper = box.width * 0.13;
  cairo_move_to(cr, box.x, box.y + box.height);
  cairo_rel_line_to(cr, taper, -box.height);
  cairo_rel_line_to(cr, box.width - 2 * taper, 0);
  cairo_rel_line_to(cr, taper, box.height);
  cairo_close_path(cr);
  const RkColor bands[] = {metal->body, metal->shine, metal->light, metal->light, metal->body,
                           metal->body, metal->body,  metal->body,  metal->dark,  metal->dark};
  rk_set_linear(cr, box.x, 0, box.x + box.width, 0, bands, G_N_ELEMENTS(bands));
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  rk_finish_metal(cr, palette, metal);
  rk_path_rounded(cr, rk_rect_part(box, 0.14, 0.03, 0.86, 0.11), 0);
  rk_fill(cr, rk_color_fade(metal->shine, 0.55));
  engrave(cr, palette, label, rk_rect_part(box, 0.14, 0.08, 0.86, 1), metal->ink);
}

static void paint_balloon(cairo_t *cr, const RkPalette *palette, RkRect box) {
  const RkMetalColors rubber = colors_of(palette, RK_PIECE_BALLOON);
  const RkRect body = rk_rect_part(box, 0, 0, 1, 0.9);
  cairo_move_to(cr, rk_rect_center_x(box), box.y + box.height * 0.84);
  cairo_rel_line_to(cr, box.width * 0.11, box.height * 0.16);
  cairo_rel_line_to(cr, box.width * -0.22, 0);
  cairo_close_path(cr);
  rk_set_color(cr, rubber.dark);
  rk_finish_metal(cr, palette, &rubber);
  rk_path_ellipse(cr, body);
  rk_set_radial(
      cr, box.x + box.width * 0.33, box.y + box.height * 0.25, box.width * 0.95,
      (const RkColor[]){rubber.shine, rubber.light, rubber.body, rubber.body, rubber.dark}, 5);
  rk_finish_metal(cr, palette, &rubber);
  engrave(cr, palette, kinds[RK_PIECE_BALLOON].label, rk_rect_part(body, 0.08, 0.18, 0.92, 0.82),
          rubber.ink);
}

typedef struct {
  RkPieceKind kind;
  int weight;    /* inside a box that opens */
  double amount; /* its opacity, or how far it is open */
} Piece;

static void paint_piece(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Piece *piece = data;
  const RkMetalColors metal = colors_of(palette, piece->kind);
  const RkRect box = {0.9, 0.6, width - 1.8, height - 1.2};
  if (piece->amount < 1)
    cairo_push_group(cr);
  if (piece->kind == RK_PIECE_BALLOON) {
    paint_balloon(cr, palette, box);
  } else if (kinds[piece->kind].worth.term == RK_TERM_UNITS) {
    paint_weight(cr, palette, &metal, box, kinds[piece->kind].label);
  } else {
    paint_box_body(cr, palette, piece->kind, box);
    paint_lid(cr, palette, piece->kind, box);
  }
  if (piece->amount < 1) {
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, piece->amount);
  }
}

void rk_compose_piece(RkCanvas *canvas, RkPieceKind kind, RkRect bounds, double opacity) {
  g_return_if_fail((unsigned)kind < RK_N_PIECE_KINDS);
  if (bounds.height >= 4 && opacity > 0)
    RK_CANVAS_ADD(canvas, rk_rect_snap(bounds), paint_piece, (&(Piece){kind, 0, opacity}));
}

static void paint_opening_box(cairo_t *cr, double width, double height, const RkPalette *palette,
                              const void *data) {
  const Piece *piece = data;
  const RkMetalColors gold = rk_metal_colors(palette, RK_METAL_GOLD, 0);
  const RkRect box = {width / 4 + 0.9, height / 2 + 0.6, width / 2 - 1.8, height / 2 - 1.2};
  const double lift = rk_ease_out(rk_phase(piece->amount, 0, 0.5));
  const double rise = rk_ease_overshoot(rk_phase(piece->amount, 0.35, 1));
  rk_paint_blob(cr, (RkRect){0, 0, width, height * 0.95}, rk_rgba(0xffb81f, 0.9 * lift));

  char number[12];
  g_snprintf(number, sizeof number, "%d", piece->weight);
  RkRect weight = rk_rect_part(box, 0.07, 0.2, 0.93, 0.96);
  weight.y -= rise * box.height * 0.79;
  paint_weight(cr, palette, &gold, weight, number);
  paint_box_body(cr, palette, piece->kind, box);

  /* The lid swings up on a hinge at its left end. */
  cairo_translate(cr, box.x, box.y + box.height * 0.18);
  cairo_rotate(cr, -lift * G_PI * 0.57);
  paint_lid(cr, palette, piece->kind, (RkRect){0, -box.height * 0.18, box.width, box.height});
}

void rk_compose_opening_box(RkCanvas *canvas, RkPieceKind kind, RkRect bounds, int weight,
                            double progress) {
  g_return_if_fail(kind == RK_PIECE_X || kind == RK_PIECE_Y);
  RK_CANVAS_ADD(canvas, rk_rect_snap(rk_rect_part(bounds, -0.5, -1, 1.5, 1)), paint_opening_box,
                (&(Piece){kind, weight, progress}));
}

static void paint_string(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const double knot = *(const gboolean *)data ? width - 1 : 1;
  cairo_move_to(cr, knot, 0);
  cairo_curve_to(cr, knot, height * 0.6, width - knot, height * 0.7, width - knot, height);
  rk_stroke(cr, rk_color_fade(rk_room_colors(palette).wall_ink, 0.7), 1);
}

void rk_compose_balloon_string(RkCanvas *canvas, RkRect bounds, RkPoint tied) {
  const RkPoint knot = {rk_rect_center_x(bounds), bounds.y + bounds.height - 1};
  const gboolean from_right = knot.x > tied.x;
  const RkRect area = {fmin(knot.x, tied.x) - 1, knot.y, fabs(knot.x - tied.x) + 2,
                       tied.y - knot.y};
  RK_CANVAS_ADD(canvas, rk_rect_snap(area), paint_string, &from_right);
}
